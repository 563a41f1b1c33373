"""Whose turn it is, and the event that moves it on."""

from collections.abc import Sequence
from typing import NamedTuple

from calculators.tonight.events import Event
from calculators.tonight.night import AnyNight
from calculators.tonight.seats import TurnGiven


class Turns(NamedTuple):
    """The seat that has the turn, the one that follows, and the event for that. With nobody to follow, it has none."""

    now: int
    following: int
    passing: Event | None


def turns_among(seats: Sequence[int], marker: int, night: AnyNight) -> Turns:
    """Return the turns of some seats. A marker that is with nobody among them counts as with the next who is."""
    now = marker if marker in seats else night.state.after(marker, seats)
    following = night.state.after(now, seats)
    return Turns(now, following, TurnGiven(seat=following) if following != now else None)


def plain_turns(night: AnyNight) -> Turns:
    """Return the turns of a game in which they simply go round."""
    return turns_among(night.state.taking_turns, night.state.turn, night)
