"""The 24-hour dial: pick a figure, then tap its hour. As on the table, 13:00 to 24:00 are the inner circle."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from calculators.rally.dial import MIDNIGHT, NOON
from calculators.rally.modes import Colour
from calculators.rally.seating import Seating
from referee.views import surface, url
from referee.views.tools.rally import seating as players
from referee.views.tools.rally import sheet_store

_OUTER_RADIUS, _INNER_RADIUS = 42.6, 27.6  # Per cent of the dial's width; `rally.css` sizes the hours to fit.


class _Hour(NamedTuple):
    hour: int
    left: float
    top: float
    href: str
    standing: list[Colour]
    marked: list[Colour]


def written(figures: Mapping[Colour, int]) -> str:
    return ",".join(str(figures[colour]) for colour in Colour)


def _figures(example: Mapping[str, int]) -> dict[Colour, int]:
    usual = {colour: example[colour] for colour in Colour}
    hours = url.text("at", written(usual)).split(",")
    if len(hours) == len(Colour) and set(hours) <= {str(hour) for hour in range(1, MIDNIGHT + 1)}:
        return dict(zip(Colour, map(int, hours), strict=True))
    url.complain("at", f"five hours from 1 to {MIDNIGHT}, for {', '.join(Colour)}")
    return usual


class TapDial:
    """Making one draws the choice of players and reads the dial from the URL. `draw` then draws the dial."""

    def __init__(self, example: Mapping[str, Any]) -> None:
        self.saved = sheet_store.load()
        players.carry_over(self.saved.sheet if self.saved.ids else None)
        self.seating: Seating = players.choose()
        self.figures = _figures(example["figures"])
        self.picked = Colour(url.choice("pick", players.COLOURS, Colour.RED))

    @property
    def fields(self) -> dict[str, Any]:
        return {**players.fields(self.seating), "figures": self.figures}

    def draw(self, marks: Mapping[Colour, int], marks_mean: str = "", *, advance: bool = False) -> None:
        """`marks` are drawn as outlines. With `advance`, each tap picks the next figure, so five taps set all five."""
        order = list(Colour)
        then = order[(order.index(self.picked) + 1) % len(order)] if advance else self.picked
        marks = {colour: hour for colour, hour in marks.items() if hour != self.figures[colour]}
        surface.show(
            "rally-dial",
            "tools/rally/dial.html",
            hours=[self._hour(hour, marks, then) for hour in range(1, MIDNIGHT + 1)],
            figures=self.figures,
            picks={colour: url.href(pick=colour) for colour in Colour},
            picked=self.picked,
            wanderers=self.seating.wanderers,
            marks_mean=marks_mean if marks else "",
        )

    def _hour(self, hour: int, marks: Mapping[Colour, int], then: Colour) -> _Hour:
        angle, radius = math.tau * hour / NOON, _INNER_RADIUS if hour > NOON else _OUTER_RADIUS
        return _Hour(
            hour,
            left=round(50 + radius * math.sin(angle), 2),
            top=round(50 - radius * math.cos(angle), 2),
            href=url.href(at=written(self.figures | {self.picked: hour}), pick=then),
            standing=[colour for colour, stands in self.figures.items() if stands == hour],
            marked=[colour for colour, marked in marks.items() if marked == hour],
        )
