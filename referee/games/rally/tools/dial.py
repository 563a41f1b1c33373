"""The 24-hour dial: pick a figure, then tap its hour. As on the table, 13:00 to 24:00 are the inner circle."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from calculators.rally.dial import MIDNIGHT, NOON
from calculators.rally.modes import Colour
from referee.frame import url
from referee.games.rally.addresses import COLOURS, hours_in_url, read_seating
from referee.games.rally.tools import seating as players
from referee.views.tools.tool_page import ToolPage

_OUTER_RADIUS, _INNER_RADIUS = 42.6, 27.6  # Per cent of the dial's width; `style.css` sizes the hours to fit.


class _Hour(NamedTuple):
    hour: int
    left: float
    top: float
    href: str
    standing: list[Colour]
    marked: list[Colour]


def place_on_the_dial(hour: int) -> tuple[float, float]:
    """Return an hour's distance from the left and from the top, in per cent."""
    angle, radius = math.tau * hour / NOON, _INNER_RADIUS if hour > NOON else _OUTER_RADIUS
    return round(50 + radius * math.sin(angle), 2), round(50 - radius * math.cos(angle), 2)


def picked(page: ToolPage) -> Colour:
    """Return the figure that a tap on the dial moves."""
    if "pick" in page.form.query.controls:
        return Colour(page.form["pick"] or Colour.RED)
    return Colour(url.choice("pick", COLOURS, Colour.RED))


def draw_dial(page: ToolPage, marks: Mapping[Colour, int], marks_mean: str = "", *, advance: bool = False) -> None:
    """Lay out the players, and the dial with `marks` as outlines. With `advance`, each tap picks the next figure."""
    seating, moving, order = read_seating(page.form.query), picked(page), list(Colour)
    figures = {colour: page.fields["figures"][colour] for colour in Colour}
    then = order[(order.index(moving) + 1) % len(order)] if advance else moving
    marks = {colour: hour for colour, hour in marks.items() if hour != figures[colour]}

    def cell(hour: int) -> _Hour:
        return _Hour(
            hour,
            *place_on_the_dial(hour),
            href=page.href(at=hours_in_url(figures | {moving: hour}), pick=then),
            standing=[colour for colour, stands in figures.items() if stands == hour],
            marked=[colour for colour, marked in marks.items() if marked == hour],
        )

    page.form.add("rally/tools/seating.html", **players.choices(seating, page.href))
    page.form.add(
        "rally/tools/dial.html",
        hours=[cell(hour) for hour in range(1, MIDNIGHT + 1)],
        figures=figures,
        picks={colour: page.view_href(pick=colour) for colour in Colour},
        picked=moving,
        wanderers=seating.wanderers,
        marks_mean=marks_mean if marks else "",
    )
