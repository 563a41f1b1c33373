"""What a game gives Ask: its words, the questions that it can work out, and the pages of its calculators."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from calculators.tonight.night import Night
from referee.asking.positions.sentence import Sentence
from referee.asking.positions.tidying import Dialect
from referee.asking.tonight.asked import Topic
from referee.render.addresses.address import Address

State = TypeVar("State")
Note = TypeVar("Note")


def nothing_else(night: object, note: object) -> Mapping[str, Any]:
    """Name nothing, for a game whose questions name only its players."""
    return {}


@dataclass(frozen=True)
class GameQuestions(Generic[State, Note]):
    """The questions about one game that Ask can work out. `State` and `Note` are those of the game's `Night`."""

    game: str
    dialect: Dialect
    sentences: tuple[Sentence, ...]
    """The positions that can be typed, in the order that they are tried."""
    addresses: tuple[Address, ...]
    """The calculators that sentences and topics use, each with the way to write its input as a link."""
    topics: tuple[Topic, ...] = ()
    """The questions about the game in progress, in the order that they are tried."""
    named: Callable[[Night[State, Note] | None, Note], Mapping[str, Any]] = nothing_else
    """Gives the things other than players that a topic may be asked about, by name."""


Registry = Mapping[str, Callable[[], GameQuestions[Any, Any]]]
"""Each game's id, with a function that loads its questions. A game that is not listed gets search alone."""
