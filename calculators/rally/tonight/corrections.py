"""How two phones' corrections to one round combine."""

from typing import TypeVar

from calculators.rally.modes import Colour
from calculators.rally.seating import Side
from calculators.rally.sheet import Round

Value = TypeVar("Value")


def merged(seen: Round, wanted: Round, now: Round) -> Round:
    """Return the round as it is `now`, with what a phone changed in the one that it had `seen`."""
    points = {
        colour: _merged(
            seen.points.get(colour), wanted.points.get(colour), now.points.get(colour), f"{colour.label}'s points"
        )
        for colour in Colour
    }
    winners, cards_ran_out = _merged(_ending(seen), _ending(wanted), _ending(now), "who took the round")
    scored = {colour: amount for colour, amount in points.items() if amount is not None}
    return Round(points=scored, winners=winners, cards_ran_out=cards_ran_out)


def _ending(played: Round) -> tuple[Side, bool]:
    return tuple(colour for colour in Colour if colour in played.winners), played.cards_ran_out


def _merged(seen: Value, wanted: Value, now: Value, what: str) -> Value:
    if wanted == seen:
        return now
    if now not in (seen, wanted):
        raise ValueError(f"Another phone has just changed {what}. Look at the sheet again.")
    return wanted
