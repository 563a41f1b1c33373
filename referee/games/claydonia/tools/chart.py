"""A spread as a bar chart, with its figures written out so that nothing needs a hover."""

from math import ceil

from calculators.core.dice import Spread
from referee.frame import url
from referee.views.tools.tool_page import ToolPage

_MODES = {"at-least": "At least", "exactly": "Exactly"}
_NEGLIGIBLE = 0.0005
_MOST_TICKS = 6
_TOWERING = 3


def _drawn_totals(at_least: dict[int, float], mark: int | None) -> range:
    """Return the totals from the lowest to the last that is worth a bar, or on to the mark if that can come up."""
    last = max(total for total, chance in at_least.items() if chance >= _NEGLIGIBLE or total == mark)
    return range(min(at_least), last + 1)


def _ticks(totals: range) -> list[int]:
    steps = (size * 10**power for power in range(7) for size in (1, 2, 5))
    step = next(step for step in steps if len(totals) <= step * _MOST_TICKS)
    return [total for total in totals if total % step == 0]


def _top(chances: list[float]) -> float:
    """Return the top of the scale. A bar that towers over the rest, as a miss often does, runs off it."""
    highest, *others = sorted((chance for chance in chances if chance), reverse=True)
    if len(others) > 1 and highest > _TOWERING * others[0]:
        highest = others[0] * 1.2
    step = 2 if highest <= 0.2 else 10
    return ceil(round(highest * 100 / step, 6)) * step / 100 or step / 100


def _outline(bars: dict[int, float], totals: range, top: float) -> str:
    """Return these totals' bars as one SVG path, in a plot that is 100 high. Even the least chance shows."""
    heights = {total: min(max(bars[total] / top * 100, 0.6), 100) for total in totals if bars[total]}
    return "".join(f"M{total + 0.08:.2f} 100v-{height:.1f}h.84V100z" for total, height in heights.items())


def chart(page: ToolPage, spread: Spread, noun: str, mark: int | None = None) -> None:
    """Add a chart in which bars from `mark` upwards stand out.

    `noun` says what is counted, and is unique on the page.
    """
    key = "chart-" + "-".join(noun.lower().split())
    mode = url.choice(key, _MODES, "at-least")
    at_least = spread.tail()
    totals = _drawn_totals(at_least, mark)
    source = spread.exactly if mode == "exactly" else at_least
    bars = {total: source.get(total, 0.0) for total in totals}
    top = _top(list(bars.values())) if mode == "exactly" else 1.0
    first_marked = totals.stop if mark is None or mark not in totals else mark
    page.figure(
        "claydonia/tools/chart.html",
        noun=noun,
        mode=mode,
        modes=[(each, label, page.view_href(**{key: each})) for each, label in _MODES.items()],
        bars=bars,
        top=top,
        plain=_outline(bars, range(totals.start, first_marked), top),
        marked=_outline(bars, range(first_marked, totals.stop), top),
        ticks=_ticks(totals),
        totals=totals,
        mark=mark if mark in totals else None,
        exactly=spread.exactly,
        at_least=at_least,
    )
