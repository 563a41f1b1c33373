"""What a game makes of a question, whether it typed a position or asked about the game in progress."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Position:
    """A calculator's `op` and `input`, and how to `say` its outcome as the figure that was asked for.

    `say` is also called under each other reading, to find the open points that would change the sentence. So it words
    the outcome that it is given, and not one of its own.
    """

    op: str | None
    input: Mapping[str, Any]
    say: Callable[[Any], str]
    rules: tuple[str, ...]
    """The entries that the result rests on, the most decisive first."""
    read: str = ""
    """What was taken from tonight's game. What was taken from the question is noted as it is read."""
    players: Mapping[str, object] = field(default_factory=dict)
    """Tells the calculator's page which of tonight's players it is about, under `who` and `whom`."""
    is_shown_on_tonight: bool = False
    """Whether Tonight shows this result, so that the link leads there and not to the calculator."""
    chips: Mapping[str, str] | None = None
    """The paths of the inputs that a guess offers to change, each with its label. With None, it offers them all."""
    again: Callable[[dict[str, Any]], "Position"] | None = None
    """Puts the same question of a changed input. Without it, a change gets the calculator's own headline."""


def fact(answer: str, *rules: str, read: str = "") -> Position:
    """Give an answer that needs no calculator, such as a row of a table, a small sum or who has the die."""
    return Position(None, {}, lambda _: answer, rules, read)


@dataclass
class MissingError(Exception):
    """One input is missing, and `prompt` asks for it. `taps` maps each choice's label to the words that supply it."""

    prompt: str
    taps: Mapping[str, str]
    is_decisive: bool = False
    """Whether it is worth asking for even when the question wants a yes or a no, which a rule might give."""


class UnreadableError(Exception):
    """The question does not hold the position that this sentence is for."""
