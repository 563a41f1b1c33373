"""What a game declares: the sentences that feed its calculators and tables."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from referee.asking.positions.said import Said


@dataclass(frozen=True)
class Position:
    """A calculator's input, and how to `say` its outcome as the figure that was asked for."""

    op: str | None
    input: Mapping[str, Any]
    say: Callable[[Any], str]
    rules: tuple[str, ...]


def fact(answer: str, *rules: str) -> Position:
    """A row of a table, or a sum on the rulebook's numbers. One that cites a dispute takes its suggested reading."""
    return Position(None, {}, lambda _: answer, rules)


@dataclass(frozen=True)
class Sentence:
    """One kind of question.

    It is tried when the message has `about`, and the part that asks has `asks`. With `bare`, a position with no
    question will do. `unless` names what would change the result and is not read: saying it rules the sentence out.
    `ignoring` matches numbers that cannot change this result.
    """

    read: Callable[[Said], Position]
    about: str
    asks: str
    unless: str = "(?!)"
    ignoring: tuple[str, ...] = ()
    bare: bool = False
