"""The form that types in or corrects one round of the score sheet."""

import re
from itertools import combinations
from typing import NamedTuple

from calculators.core.inputs import quoted
from calculators.core.wording import listed
from calculators.rally.modes import Colour
from calculators.rally.seating import Seating, Side
from calculators.rally.sheet import MOST_POINTS, Round
from referee.frame.surface import Fields

_RAN_OUT = "out"
_DIGITS_OR_NOTHING = re.compile(r"[0-9]{0,9}")

Called = dict[Side, str]


class RoundForm(NamedTuple):
    """`seen` goes back with the form, so that a correction changes only what was edited."""

    points: list[tuple[Colour, str, int | str]]
    endings: dict[str, str]
    ending: str
    seen: str


def form_for(played: Round, called: Called, on_points: bool) -> RoundForm:
    """Return the form for a round.

    Its own ending stands in for the choice that reads the same, so that leaving that alone changes nothing.
    """
    endings = {_described(each, called, on_points): _encoded(each) for each in (*_endings(called, on_points), played)}
    points = [(colour, name, played.points.get(colour, "")) for colour, name in _owners(called).items() if on_points]
    return RoundForm(points, endings, _encoded(played), played.model_dump_json())


def _owners(called: Called) -> dict[Colour, str]:
    return {colour: colour.label if side[1:] else name for side, name in called.items() for colour in side}


def _endings(called: Called, on_points: bool) -> list[Round]:
    if on_points:
        return [Round(), *(Round(winners=(colour,)) for colour in _owners(called)), Round(cards_ran_out=True)]
    groups = (group for size in range(len(called) + 1) for group in combinations(called, size))
    return [Round(winners=sum(group, ())) for group in groups]


def _described(played: Round, called: Called, on_points: bool) -> str:
    if not on_points:
        sides = [name for side, name in called.items() if set(side) & set(played.winners)]
        return f"Shared: {listed(sides)}" if len(sides) > 1 else listed(sides, empty="Choose")
    if played.cards_ran_out:
        return "Nobody: the cards ran out"
    return listed((_owners(called)[colour] for colour in played.winners), empty="Not noted")


def _encoded(played: Round) -> str:
    return ",".join([*played.winners, *([_RAN_OUT] if played.cards_ran_out else [])])


def submitted(fields: Fields, seating: Seating, on_points: bool, seen: Round) -> Round:
    """Return the round as typed. An empty box is 0 points."""
    ending = [word for word in fields.get("ending", "").split(",") if word]
    typed = {colour: fields.get(colour, "").strip() for colour in seating.owned}
    if on_points and not any(typed.values()):
        raise ValueError("Type the points for at least one colour.")
    if not on_points and not ending:
        raise ValueError("Choose who won the round.")
    return Round.model_validate(
        {
            "points": {colour: _points(colour, text) for colour, text in typed.items()} if on_points else seen.points,
            "winners": [word for word in ending if word != _RAN_OUT],
            "cards_ran_out": _RAN_OUT in ending,
        }
    )


def _points(colour: Colour, text: str) -> int:
    if _DIGITS_OR_NOTHING.fullmatch(text) and int(text or 0) <= MOST_POINTS:
        return int(text or 0)
    raise ValueError(f"{colour.label}'s points must be a whole number from 0 to {MOST_POINTS}, not {quoted(text)}.")
