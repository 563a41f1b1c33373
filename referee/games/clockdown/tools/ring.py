"""The circle as a picture, and what a tap on a seat does."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from referee.frame import url
from referee.games.clockdown.addresses import Seats
from referee.games.clockdown.tools.circle import resized
from referee.views.tools.tool_page import ToolPage

MOST_ROOMY_SEATS = 12
"""A larger circle has smaller seats, with room only for short words."""

Marks = Mapping[str, Mapping[str, str]]
"""Style → player → the word under their name. A seat takes every style, and the word of the first."""


@dataclass(frozen=True)
class Spot:
    """A seat as drawn. `x` and `y` run from 0 to 1, or are the column and row of a seat with the style `wide`."""

    name: str
    x: float
    y: float
    styles: list[str]
    words: list[str]


def spots(names: Sequence[str], marks: Marks) -> list[Spot]:
    """Return where to draw each player, clockwise from the top.

    If a name is too long for a round seat, all sit at a long table instead: down its right side and up its left.
    """
    drawn, count = [], len(names)
    is_wide = max(map(len, names)) > (10 if count <= MOST_ROOMY_SEATS else 7)
    for place, name in enumerate(names):
        angle = math.tau * place / count
        styles = [style for style, words in marks.items() if name in words]
        x, y = round((1 + math.sin(angle)) / 2, 4), round((1 - math.cos(angle)) / 2, 4)
        words = [marks[style][name] for style in styles]
        if is_wide:
            x, y = (2, place + 1) if place < count / 2 else (1, count - place)
            styles.append("wide")
        drawn.append(Spot(name, x, y, styles, words))
    return drawn


def standing_marks(broken: Sequence[str], out: str | None) -> Marks:
    return {"broken": dict.fromkeys(broken, "broken"), "out": {out: "out"} if out else {}}


def _toggled(seats: Sequence[str], seat: str) -> list[str]:
    return [each for each in seats if each != seat] if seat in seats else [*seats, seat]


def _tap(page: ToolPage, mode: str, seat: str, seats: Seats) -> str | None:
    hits = page.form["hit"]
    if seat == seats.out or (mode == "hit" and seat == seats.player):
        return None
    if mode == "broken":
        return page.href(broken=_toggled(seats.broken, seat) or None)
    if mode == "hit":
        return page.href(hit=_toggled(hits, seat), order=None)
    return page.href(player=seat, hit=None if hits is None else [hit for hit in hits if hit != seat], order=None)


def show_ring(page: ToolPage, seats: Seats, modes: Mapping[str, str], role: str, marks: Marks) -> None:
    """Lay out the tappable circle. `modes` are the things that a tap can do, with their labels, the usual one first.

    `role` is the word under the chosen player. Until there is one, a tap chooses them.
    """
    mode, count = url.choice("tap", modes, next(iter(modes)) if seats.player else "player"), len(seats.names)
    chosen = {seats.names[seats.player]: role} if seats.player else {}
    standing = standing_marks(seats.named(seats.broken), page.fields.get("out"))
    page.form.add(
        "clockdown/tools/circle.html",
        spots=spots(list(seats.names.values()), {"chosen": chosen, **marks, **standing}),
        taps=[_tap(page, mode, seat, seats) for seat in seats.names],
        modes={label: page.view_href(tap=each) for each, label in modes.items()},
        mode=modes[mode],
        fewer=resized(page, seats, count - 1),
        more=resized(page, seats, count + 1),
    )
