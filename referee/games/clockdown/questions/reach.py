"""Who is adjacent to a player, and so can be captured or hit. A typed circle and tonight's game both ask it here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from calculators.clockdown.adjacency import Reach
from calculators.core.wording import listed
from referee.asking.positions.position import Position

_CAPTURING = r"captur\w+|grab"
_HITTING = r"hit|hits|throw\w*|aim\w*|target\w*|roll at|off limits"
_BREAKING = r"can (?:\S+ ){0,4}break"
_RULING_OUT = r"not|cant|cannot|off limits"


@dataclass(frozen=True)
class Deeds:
    """What a question asks whether a player can do. With neither a capture nor a hit, it asks only who is adjacent."""

    captures: bool
    hits: bool
    breaks: bool
    rules_out: bool
    """Whether it asks whom the player cannot hit."""

    @classmethod
    def read(cls, asks: Callable[[str], bool]) -> Self:
        """Read a question, given the function that says whether it has a pattern."""
        breaks = asks(_BREAKING)
        return cls(asks(_CAPTURING), asks(_HITTING) or breaks, breaks, asks(_RULING_OUT))

    @property
    def take_a_turn(self) -> bool:
        """Whether they are done on the player's own turn, by when a broken player has recovered."""
        return self.captures or self.hits

    @property
    def rule(self) -> str:
        if self.captures:
            return "clockdown.capture-needs-adjacency"
        return "clockdown.no-hitting-neighbours" if self.hits else "clockdown.adjacency"


def position_of(seating: Mapping[str, Any], player: str, deeds: Deeds, say: Callable[[Reach], str]) -> Position:
    """Put a player's place in a circle to the adjacency calculator."""
    rules = (deeds.rule, "clockdown.broken-not-adjacent") if seating.get("broken") else (deeds.rule,)
    return Position("clockdown.adjacency", {**seating, "player": player}, say, rules)


def reach_of(seating: Mapping[str, Any], player: str, other: str | None, deeds: Deeds) -> Position:
    """Ask whom a player can reach or, with an `other` player, whether they can reach that one."""
    broken = seating.get("broken", ())

    def say(reach: Reach) -> str:
        adjacent = reach.adjacent_on_turn if deeds.take_a_turn else reach.adjacent
        if other:
            return _of_one_other(player, other, deeds, adjacent, is_broken=other in broken)
        if deeds.hits:
            return _of_hitting(player, deeds, adjacent, not_adjacent(seating, player, adjacent))
        if deeds.captures:
            return f"{player} can capture {listed(adjacent, 'or')}."
        return reach.headline if player in broken else f"{player} is adjacent to {listed(adjacent)}."

    return position_of(seating, player, deeds, say)


def not_adjacent(seating: Mapping[str, Any], player: str, adjacent: Iterable[str]) -> list[str]:
    """Return the others in the game who are not adjacent to a player, clockwise."""
    return [name for name in seating["circle"] if name not in (player, seating.get("out"), *adjacent)]


def who_can(able: Iterable[str], deeds: Deeds, player: str) -> str:
    """Name those who can hit a player, if that was asked, or else capture them, as a clause."""
    return f"{listed(able, 'or')} can {'hit' if deeds.hits else 'capture'} {player}"


def _of_one_other(player: str, other: str, deeds: Deeds, adjacent: tuple[str, ...], *, is_broken: bool) -> str:
    if deeds.captures:
        if other in adjacent:
            return f"{player} can capture {other}, as they are adjacent."
        why = "broken" if is_broken else "not adjacent"
        instead = f"; only {listed(adjacent, 'or')} can be captured" if adjacent else ""
        return f"{player} cannot capture {other}, who is {why}{instead}."
    if deeds.hits:
        if other in adjacent:
            return f"{player} cannot hit {other}, as they are adjacent."
        said = f"{player} can hit {other}, {'who is broken' if is_broken else 'as they are not adjacent'}."
        return f"{said} A Break also needs their team and role guessed right." if deeds.breaks else said
    are = "are adjacent" if other in adjacent else "are not adjacent"
    return f"{player} and {other} {are}: {player} is adjacent to {listed(adjacent)}."


def _of_hitting(player: str, deeds: Deeds, adjacent: tuple[str, ...], targets: list[str]) -> str:
    either = listed(adjacent, "or")
    if deeds.rules_out:
        return f"{player} cannot hit {either}, who are adjacent, but can hit anyone else."
    said = f"{player} can hit {listed(targets, 'or')}"
    if deeds.captures:
        return f"{said}, and can capture {either}."
    return f"{said}, but not {either}." if adjacent else f"{said}."
