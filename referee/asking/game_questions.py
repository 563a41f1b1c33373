"""What a game gives Ask: its words, the questions that it can work out, and the pages of its calculators."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from calculators.tonight.night import Night
from referee.asking.calculator_pages import SETUP_PAGE, CalculatorPage, under_tools
from referee.asking.positions.position import Position
from referee.asking.positions.sentence import Sentence
from referee.asking.positions.tidying import Dialect
from referee.asking.tonight.asked import Note, State, Topic
from referee.render.addresses.address import Address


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
    topics: tuple[Topic[State, Note], ...] = ()
    """The questions about the game in progress, in the order that they are tried."""
    named: Callable[[Night[State, Note] | None, Note], Mapping[str, Any]] = nothing_else
    """Gives the things other than players that a topic may be asked about, by name."""
    plainly: tuple[str, ...] = ()
    """The topics' questions put plainly, for the LLM to choose from. `@` stands for a name, and `#` for a number."""
    titles: tuple[str, ...] = ()
    """Names that begin with "The" and keep that capital in mid-sentence."""

    @cached_property
    def _pages(self) -> dict[str, CalculatorPage]:
        return {page.calculator.op: page for page in (*map(under_tools, self.addresses), SETUP_PAGE)}

    def page_of(self, position: Position) -> CalculatorPage | None:
        """Return the calculator that works a position out, with its page. A mere fact has none."""
        return None if position.op is None else self._pages[position.op]


Registry = Mapping[str, Callable[[], GameQuestions[Any, Any]]]
"""Each game's id, with a function that loads its questions. A game that is not listed gets search alone."""
