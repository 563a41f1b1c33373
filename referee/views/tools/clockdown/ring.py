"""The circle as a picture, and what a tap on a seat does."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from calculators.clockdown.circle import player_counts
from referee.views import surface, url
from referee.views.tools.clockdown.seating import Seats, seat_keys

Marks = Mapping[str, Mapping[str, str]]
"""Style → player → the word under their name. A seat takes every style, and the word of the first."""


@dataclass(frozen=True)
class Spot:
    """A seat as drawn. `x` and `y` run from 0 to 1."""

    name: str
    x: float
    y: float
    styles: list[str]
    words: list[str]


def spots(names: Sequence[str], marks: Marks) -> list[Spot]:
    drawn = []
    for place, name in enumerate(names):
        angle = math.tau * place / len(names)
        styles = [style for style, words in marks.items() if name in words]
        x, y = round((1 + math.sin(angle)) / 2, 4), round((1 - math.cos(angle)) / 2, 4)
        drawn.append(Spot(name, x, y, styles, [marks[style][name] for style in styles]))
    return drawn


def standing_marks(broken: Sequence[str], out: str | None) -> Marks:
    return {"broken": dict.fromkeys(broken, "broken"), "out": {out: "out"} if out else {}}


def _toggled(seats: Sequence[str], seat: str) -> list[str]:
    return [each for each in seats if each != seat] if seat in seats else [*seats, seat]


def _tap(mode: str, seat: str, seats: Seats, hits: Sequence[str] | None) -> str | None:
    if seat == seats.out or (mode == "hit" and seat == seats.player):
        return None
    if mode == "broken":
        return url.href(broken=_toggled(seats.broken, seat) or None)
    if mode == "hit":
        return url.href(hit=_toggled(hits or (), seat), order=None)
    return url.href(player=seat, hit=None if hits is None else [hit for hit in hits if hit != seat], order=None)


def _resized(count: int) -> str | None:
    return url.href(**{**dict.fromkeys(seat_keys()), "players": count}) if count in player_counts() else None


def show_ring(seats: Seats, modes: Mapping[str, str], marks: Marks, hits: Sequence[str] | None = None) -> None:
    """The tappable circle. `modes` are the things that a tap can do, with their labels, the usual one first."""
    mode, count, scenario = url.choice("tap", modes, next(iter(modes))), len(seats.names), seats.scenario()
    surface.show(
        "ring",
        "tools/clockdown/circle.html",
        spots=spots(scenario["circle"], {**marks, **standing_marks(scenario["broken"], scenario["out"])}),
        taps=[_tap(mode, seat, seats, hits) for seat in seats.names],
        modes={label: url.href(tap=each) for each, label in modes.items()},
        mode=modes[mode],
        fewer=_resized(count - 1),
        more=_resized(count + 1),
    )
