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
    """`names` are as they were typed, so that a list with a fault in it can be mended."""

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)

    players: Annotated[int, between(1, MOST_PLAYERS)]
    seed: Annotated[int, between(0, LARGEST_SEED)]
    names: Annotated[str, StringConstraints(max_length=LONGEST_NAMES)] = ""
    mode: Id | None = None
    in_order: StrictBool = False
    colours: Annotated[tuple[Id, ...], sized(0, 12)] = ()
    done: Annotated[tuple[Id, ...], sized(0, 200)] = ()

    @property
    def draw(self) -> tuple[object, ...]:
        """Everything but the ticks."""
        return self.players, self.seed, self.names, self.mode, self.in_order, self.colours

    @property
    def stamp(self) -> str:
        """Names this draw, so that a tap can say which one the player saw."""
        return hashlib.sha256(ascii(self.draw).encode()).hexdigest()[:12]


class Held(NamedTuple):
    """`before` is what Undo would bring back. A draft `is_recent` if it was last touched this evening."""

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


def _held(held: Records, game: str) -> Held | None:
    now, before, *_ = [*map(_read, held.history(RecordKind.SETUP, game)[:2]), None, None]
    return Held(now, before, _is_recent(held.latest(RecordKind.SETUP, game))) if now else None


def _last_started(held: Records, game: str) -> Draft | None:
    now, before, *_ = [*held.history(RecordKind.SETUP, game)[:2], None, None]
    return None if now else _read(before)


def _save(held: Records, game: str, old: Draft | None, new: Draft) -> None:
    """Another draw is a step to undo, and a tick is not."""
    save = held.overwrite if old and old.draw == new.draw else held.put
    save(RecordKind.SETUP, game, new.model_dump(mode="json", exclude_defaults=True))


def of(table: Table, game: str) -> Held | None:
    with table.to_read() as held:
        return _held(held, game)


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
        now = _held(held, game)
        old = now.draft if now else None
        new = make(old)
        if now and now.is_recent and (new.draw == now.draft.draw or not may_replace(now.draft)):
            return new.draw == now.draft.draw
        started = _last_started(held, game)
        if not (started and started.draw == new.draw and game in HeldGames(held).running()):
            _save(held, game, old, new)
        return True


def undo(table: Table, game: str, seen: Callable[[Draft], bool], *, once: str | None = None) -> None:
    with table.to_write() as held:
        if held.first_time(once):
            if not ((now := _held(held, game)) and now.before and seen(now.draft)):
                raise StaleError("Nothing was undone, because another phone has just changed the setup.")
            held.undo(RecordKind.SETUP, game)


def start(table: Table, game: str, seen: Callable[[Draft], bool], started: Body) -> None:
    """Turn the draft into a game. When two phones tap Start, the second finds the draft gone and the game running."""
    with table.to_write() as held:
        games, now = HeldGames(held), _held(held, game)
        if games.get(started["id"]) or (now is None and game in games.running()):
            return
        if not (now and seen(now.draft)):
            raise StaleError("The game was not started, because another phone has just changed the setup.")
        games.append(started["id"], started)
        held.erase(RecordKind.SETUP, game)
        held.put(RecordKind.SETUP, game, now.draft.model_dump(mode="json", exclude_defaults=True))
        held.put(RecordKind.SETUP, game, None)


def last_started(table: Table, game: str) -> Draft | None:
    """The draft that `start` took away, until another is begun."""
    with table.to_read() as held:
        return _last_started(held, game)


def waiting(table: Table) -> list[str]:
    """The games that were being set up this evening, after the last Start, the latest last."""
    with table.to_read() as held:
        last = HeldGames(held).current()
        latest = {game: log[-1] for game, log in held.logs(RecordKind.SETUP).items()}
    since = last.started if last else ""
    return [game for game, each in latest.items() if _is_recent(each) and each.at > since]
