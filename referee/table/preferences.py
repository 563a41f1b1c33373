"""What a table has chosen about each of its games, and when it last used each."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, StrictBool, ValidationError, model_validator

from calculators.core.inputs import between, sized
from referee.table.games import HeldGames
from referee.table.records import Body, RecordKind
from referee.table.rulings import Id, Ruling
from referee.table.store import Table
from rules_kb.books.bookmarks import Bookmark
from rules_kb.books.player_range import MOST_PLAYERS
from rules_kb.models import Game, Players

_Count = Annotated[int, between(1, MOST_PLAYERS)]


class Preferences(BaseModel):
    """One game's. For a book, `players` is the fewest and the most, and `sections` has a bookmark for an essential."""

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)

    hidden: StrictBool = False
    players: tuple[_Count, _Count] | None = None
    sections: Annotated[dict[Id, Bookmark], sized(0, 20)] = {}

    @model_validator(mode="after")
    def _fewest_first(self) -> Self:
        if self.players and self.players[0] > self.players[1]:
            raise ValueError(f"The fewest players, {self.players[0]}, cannot be more than the most, {self.players[1]}.")
        return self


class Habits(NamedTuple):
    """Each game's preferences, and when it was last ruled on, set up or played, by its id."""

    preferences: dict[str, Preferences]
    last_used: dict[str, str]


def with_range(book: Game, chosen: Preferences | None) -> Game:
    """Return a book with the range of players that its table gave it, if it gave one."""
    if chosen is None or chosen.players is None:
        return book
    least, most = chosen.players
    return book.model_copy(update={"players": Players(least=least, most=most)})


def _read(body: Body | None) -> Preferences:
    with suppress(ValidationError):  # What cannot be read counts as nothing chosen, until it is chosen again.
        return Preferences.model_validate(body or {})
    return Preferences.model_construct()


def habits(table: Table, rulings: Iterable[Ruling]) -> Habits:
    """Read a table's habits. `rulings` are those in force, with their trails."""
    with table.to_read() as held:
        preferences = {game: _read(body) for game, body in held.all(RecordKind.PREFERENCES).items()}
        times = [*HeldGames(held).last_played().items(), *held.last_saved(RecordKind.SETUP).items()]
    times += [(ruling.game, ruling.trail.changes[0].at) for ruling in rulings if ruling.trail]
    return Habits(preferences, dict(sorted(times)))


def revise(table: Table, game: str, change: Callable[[Preferences], Body], *, once: str | None = None) -> None:
    """Change some of a game's preferences as they stand now. `change` gives the fields that are to differ."""

    def revised(body: Body | None) -> Body | None:
        now = _read(body)
        new = Preferences.model_validate(now.model_dump() | change(now))
        return new.model_dump(mode="json", exclude_defaults=True) or None

    table.revise(RecordKind.PREFERENCES, game, revised, once=once)
