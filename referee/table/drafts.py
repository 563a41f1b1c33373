"""A game that a table is setting up: who has come, the draw's seed, and the steps that are done."""

import hashlib
import secrets
from collections.abc import Callable
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, StrictBool, StringConstraints, ValidationError

from calculators.core.inputs import between, sized
from referee.table.database import StaleError
from referee.table.games import HeldGames, hours_after
from referee.table.records import Body, RecordKind, Records, Version, timestamp
from referee.table.rulings import Id
from referee.table.store import Table

LARGEST_SEED = 10**18 - 1
MOST_PLAYERS = 999
LONGEST_NAMES = 10_000


def fresh_seed() -> int:
    """Return a seed for a new draw, short enough to read out."""
    return secrets.randbelow(1_000_000)


class Draft(BaseModel):
    """A setup in the making. `names` are as they were typed, so that a list with a fault in it can be mended."""

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)

    players: Annotated[int, between(1, MOST_PLAYERS)]
    seed: Annotated[int, between(0, LARGEST_SEED)]
    names: Annotated[str, StringConstraints(max_length=LONGEST_NAMES)] = ""
    mode: Id | None = None
    in_order: StrictBool = False
    keep_seats: StrictBool = False
    colours: Annotated[tuple[Id, ...], sized(0, 12)] = ()
    done: Annotated[tuple[Id, ...], sized(0, 200)] = ()

    @property
    def draw(self) -> tuple[object, ...]:
        """Return everything but the ticks."""
        return self.players, self.seed, self.names, self.mode, self.in_order, self.keep_seats, self.colours

    @property
    def stamp(self) -> str:
        """Return a name for this draw, so that a tap can say which one the player saw."""
        return hashlib.sha256(ascii(self.draw).encode()).hexdigest()[:12]


class Stored(NamedTuple):
    """A draft in the store. `before` is what Undo would bring back. It `is_recent` if touched this evening."""

    draft: Draft
    before: Draft | None
    is_recent: bool = False


def _read(body: Body | None) -> Draft | None:
    try:
        return Draft.model_validate(body) if body else None
    except ValidationError:
        return None


def _is_recent(version: Version | None) -> bool:
    return bool(version and version.body and version.at and hours_after(version.at) > timestamp())


def _last_two(held: Records, game: str) -> tuple[Body | None, Body | None]:
    """Return a game's draft as it stands, and what Undo would bring back."""
    now, before, *_ = [*held.history(RecordKind.SETUP, game), None, None]
    return now, before


def _stored(held: Records, game: str) -> Stored | None:
    now, before = map(_read, _last_two(held, game))
    return Stored(now, before, _is_recent(held.latest(RecordKind.SETUP, game))) if now else None


def _last_started(held: Records, game: str) -> Draft | None:
    now, before = _last_two(held, game)
    return None if now else _read(before)


def _save(held: Records, game: str, old: Draft | None, new: Draft) -> None:
    """Save a draft. Another draw is a step to undo, and a tick is not."""
    save = held.overwrite if old and old.draw == new.draw else held.put
    save(RecordKind.SETUP, game, new.model_dump(mode="json", exclude_defaults=True))


def of(table: Table, game: str) -> Stored | None:
    with table.to_read() as held:
        return _stored(held, game)


def revise(table: Table, game: str, change: Callable[[Draft | None], Draft], *, once: str | None = None) -> None:
    """Change the draft as it stands now."""
    with table.to_write() as held:
        if held.first_time(once):
            old = _read(held.get(RecordKind.SETUP, game))
            _save(held, game, old, change(old))


def begin(table: Table, game: str, make: Callable[[Draft | None], Draft], may_replace: Callable[[Draft], bool]) -> bool:
    """Save what `make` makes of the table's draft, if any. One from this evening stays, unless `may_replace` says so.

    Returns False if the table's draft stayed.
    """
    with table.to_write() as held:
        now = _stored(held, game)
        old = now.draft if now else None
        new = make(old)
        if now and now.is_recent:
            if new.draw == now.draft.draw:
                return True
            if not may_replace(now.draft):
                return False
        started = _last_started(held, game)
        is_being_played = started and started.draw == new.draw and game in HeldGames(held).running()
        if not is_being_played:
            _save(held, game, old, new)
        return True


def undo(table: Table, game: str, seen: Callable[[Draft], bool], *, once: str | None = None) -> None:
    with table.to_write() as held:
        if held.first_time(once):
            now = _stored(held, game)
            if not (now and now.before and seen(now.draft)):
                raise StaleError("Nothing was undone, because another phone has just changed the setup.")
            held.undo(RecordKind.SETUP, game)


def start(table: Table, game: str, seen: Callable[[Draft], bool], started: Body, *opening: Body) -> None:
    """Turn the draft into a game, which begins with these events.

    When two phones tap Start, the second finds the draft gone and the game running.
    """
    with table.to_write() as held:
        games, now = HeldGames(held), _stored(held, game)
        if games.get(started["id"]) or (now is None and game in games.running()):
            return
        if not (now and seen(now.draft)):
            raise StaleError("The game was not started, because another phone has just changed the setup.")
        games.append(started["id"], started, *opening)
        held.erase(RecordKind.SETUP, game)
        held.put(RecordKind.SETUP, game, now.draft.model_dump(mode="json", exclude_defaults=True))
        held.put(RecordKind.SETUP, game, None)


def last_started(table: Table, game: str) -> Draft | None:
    """Return the draft that `start` took away, until another is begun."""
    with table.to_read() as held:
        return _last_started(held, game)


def waiting(table: Table) -> list[str]:
    """Return the games that were being set up this evening, after the last Start, the latest last."""
    with table.to_read() as held:
        last = HeldGames(held).current()
        latest = {game: log[-1] for game, log in held.logs(RecordKind.SETUP).items()}
    since = last.started if last else ""
    return [game for game, each in latest.items() if _is_recent(each) and each.at > since]
