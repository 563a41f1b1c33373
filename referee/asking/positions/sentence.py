"""What a game declares: the sentences that feed its calculators and tables."""

from collections.abc import Callable
from dataclasses import dataclass

from referee.asking.positions.position import Position
from referee.asking.positions.said import Said

_NOTHING = "(?!)"


@dataclass(frozen=True)
class Sentence:
    """One kind of question, and the function that can `read` its position."""

    read: Callable[[Said], Position]
    about: str
    """A pattern that the message must have for the sentence to be tried."""
    asks: str
    """A pattern that the part of the message that asks must have."""
    unless: str = _NOTHING
    """Names what makes it another kind of question, for which this sentence is not even a guess."""
    ignoring: tuple[str, ...] = ()
    """Patterns for the numbers that cannot change this result."""
    bare: bool = False
    """Whether a position with no question will do."""
    knows: str = ""
    """The words, with spaces between, that cannot change this result although they may change another."""
    anyone: bool = False
    """Whether the result is the same whoever acts, so that the people in the message need not be read."""
