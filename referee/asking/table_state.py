"""What Ask is told of the table that is asking. It is read before the question, and Ask never goes back for more."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from calculators.tonight.night import AnyNight
from referee.table.rulings import Ruling


@dataclass(frozen=True)
class Tonight:
    """What a table has noted of one game: its latest play, if it has one, and its note on the game's components."""

    game: str
    night: AnyNight | None
    note: Any


@dataclass(frozen=True)
class TableState:
    """One table, as it stands. With no arguments it is no table at all, which is how a caller with no key asks."""

    id: str | None = None
    """Says whose books may be searched, besides the public ones."""
    rulings: Sequence[Ruling] = ()
    tonight: Sequence[Tonight] = ()
    """The game that was started last comes first. Then come any others that the message is about."""

    @property
    def players(self) -> tuple[str, ...]:
        """The names of those who play the game that was started last."""
        latest = self.tonight_in(None)
        return latest.night.names if latest and latest.night else ()

    def tonight_in(self, game: str | None) -> Tonight | None:
        """Return what is noted of this game or, with no game, of the one that was started last."""
        if game is None:
            return next((each for each in self.tonight if each.night), None)
        return next((each for each in self.tonight if each.game == game), None)


NO_TABLE = TableState()
