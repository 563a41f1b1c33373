"""What the Throw and Break pages share: who the die touched, and the circle afterwards."""

from collections.abc import Sequence
from typing import Any

from calculators.clockdown.catalogue import ADJACENCY
from referee.views import inputs, url
from referee.views.tools.clockdown.ring import show_ring
from referee.views.tools.clockdown.seating import Seats, seat_keys, seat_list

_MODES = {"hit": "Who was hit", "player": "Thrower", "broken": "Broken"}


def tap_hits(seats: Seats) -> list[str]:
    """Draws the circle, and returns the seats that the die touched, in order. The example is the seat opposite."""
    playing = list(seats.playing(but=""))
    opposite = playing[playing.index(seats.player) - len(playing) // 2]
    hits = seat_list("hit", seats.playing(but=seats.player), [opposite])
    words = {name: f"hit {turn}" if len(hits) > 1 else "hit" for turn, name in enumerate(seats.named(hits), 1)}
    show_ring(seats, _MODES, {"chosen": {seats.names[seats.player]: "throws"}, "struck": words}, hits)
    return hits


def is_any_set(*keys: str) -> bool:
    """Whether any of these rare controls, or the shared ones, is switched on."""
    return any(url.text(key) not in ("", "0") for key in (*keys, "together", "caught"))


def flight_controls(seats: Seats, hits: Sequence[str]) -> dict[str, Any]:
    """The rare ways to touch a player. Returns the scenario so far."""
    together = len(hits) > 1 and inputs.toggle("It touched them all at the same moment", "together")
    caught = bool(hits) and inputs.toggle("The last player it touched caught it", "caught")
    thrower = seats.names[seats.player]
    return {**seats.scenario(), "thrower": thrower, "together": len(hits) if together else 1, "caught": caught}


def next_turn(seats: Seats, circle: Sequence[str], broken: Sequence[str], next_player: str) -> str:
    """A link to the next player's neighbours, in the circle as it stands when their turn begins."""
    names = list(circle)
    out = seats.names[seats.out] if seats.out else None
    if out and out not in names:
        names.insert(list(seats.names.values()).index(out), out)
    seat = {name: place for place, name in enumerate(names, 1)}
    state = {
        "tool": ADJACENCY.tool,
        "players": len(names),
        "names": names if names != list(seats.names.values()) else url.text("names") or None,
        "player": seat[next_player],
        "broken": [seat[name] for name in broken if name != next_player] or None,
        "out": seat[out] if out else None,
        "face": None,
        "tap": None,
    }
    return url.href(**{**dict.fromkeys(seat_keys()), **state})
