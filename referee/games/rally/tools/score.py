"""Score the round from the dial."""

from calculators.rally.catalogue import SCORE
from calculators.rally.score import MORNING_SHIFT, MorningShift
from referee.games.rally.tools.dial import draw_dial
from referee.views.tools.tool_page import ToolPage


def show(page: ToolPage) -> None:
    scored = page.run(SCORE)
    draw_dial(page, scored.counted_hours if scored else {}, "after the morning shift", advance=True)
    if page.readings.get(MORNING_SHIFT) == MorningShift.OVERSHOT_ONLY:
        page.form.control("overshot")
    if scored and scored.points:
        figures, wanderers = page.fields["figures"], page.fields.get("wanderers", ())
        page.figure("rally/tools/points.html", scored=scored, figures=figures, wanderers=wanderers)
