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
    """Names what would change the result and is not read, so that saying it rules the sentence out."""
    ignoring: tuple[str, ...] = ()
    """Patterns for the numbers that cannot change this result."""
    bare: bool = False
    """Whether a position with no question will do."""
