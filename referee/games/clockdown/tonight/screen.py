"""ClockDown's screen: the circle, and the taps for the player who is picked."""

from typing import Any

from calculators.clockdown.capture import Side
from calculators.clockdown.tonight import state as events
from calculators.clockdown.tonight.state import Ring
from calculators.clockdown.tonight.tools import adjacent, shown_sides, won_by
from calculators.tonight.night import Night
from referee.frame import url
from referee.frame.surface import Action
from referee.games.clockdown.tools.ring import spots

_MOVES = {"swap": "swap with", "move": "stand to the left of"}


def values(night: Night) -> dict[str, Any]:
    ring: Ring = night.state
    names, playing = night.names, night.match.in_play
    picked = url.number("pick", -1, 0, len(names) - 1) if playing else -1
    picked = -1 if picked == ring.out else picked
    doing = url.choice("then", _MOVES, "") if picked >= 0 else ""
    marks = {
        "chosen": {names[ring.holder]: "has the die" if len(names) <= 12 else "die"},
        "broken": {names[seat]: "broken" for seat in ring.broken},
        "out": {} if ring.out is None else {names[ring.out]: "out"},
        "adjacent": {
            names[seat]: "adjacent" if len(names) <= 12 else "beside" for seat in adjacent(ring.holder, night)
        },
    }
    sides = [side for side in Side if side is not Side.PARADOX or len(names) % 2]
    shown = ring.side_of(picked)
    return {
        "ring": ring,
        "events": events,
        "spots": list(zip(ring.circle, spots([names[seat] for seat in ring.circle], marks), strict=True)),
        "picked": picked,
        "doing": doing,
        "moves": _MOVES,
        "href": url.href,
        "captor_sides": [shown] if shown else [side for side in sides if side is not Side.PARADOX or ring.out is None],
        "shown_sides": shown_sides(night),
        "sides": [won_by(side).side for side in sides],
    }


ACTIONS: dict[str, Action] = {}
