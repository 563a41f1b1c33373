"""ClockDown's screen: the circle, and the taps for the player who is picked."""

from typing import Any

from calculators.clockdown.capture import Side
from calculators.clockdown.tonight import state as events
from calculators.clockdown.tonight.tools import ClockDownNight, adjacent, shown_sides, won_by
from referee.frame import url
from referee.games.clockdown.tools.ring import MOST_ROOMY_SEATS, Marks, spots
from referee.views.tonight.screen import TonightScreen, picked

_MOVES = {"swap": "swap with", "move": "stand to the left of"}


def _marks(night: ClockDownNight) -> Marks:
    ring, names = night.state, night.names
    has_room = len(names) <= MOST_ROOMY_SEATS
    return {
        "chosen": {names[ring.holder]: "has the die" if has_room else "die"},
        "broken": {names[seat]: "broken" for seat in ring.broken},
        "out": {} if ring.out is None else {names[ring.out]: "out"},
        "adjacent": {names[seat]: "adjacent" if has_room else "beside" for seat in adjacent(ring.holder, night)},
    }


def _values(night: ClockDownNight) -> dict[str, Any]:
    ring, names = night.state, night.names
    seat = picked(night, len(names))
    if seat == ring.out:
        seat = -1
    sides = [side for side in Side if side is not Side.PARADOX or len(names) % 2]
    captor_sides = [side for side in sides if side is not Side.PARADOX or ring.out is None]
    if shown := ring.side_of(seat):
        captor_sides = [shown]
    return {
        "ring": ring,
        "events": events,
        "spots": list(zip(ring.circle, spots([names[each] for each in ring.circle], _marks(night)), strict=True)),
        "picked": seat,
        "doing": url.choice("then", _MOVES, "") if seat >= 0 else "",
        "moves": _MOVES,
        "href": url.href,
        "captor_sides": captor_sides,
        "shown_sides": shown_sides(night),
        "sides": [won_by(side).side for side in sides],
    }


SCREEN = TonightScreen(_values)
