"""Someone called Capture: who won?"""

from calculators.clockdown.catalogue import CAPTURE
from referee.games.clockdown.tonight.offers import draw_captor
from referee.views.tools.tool_page import ToolPage


def show(page: ToolPage) -> None:
    """Lay out a capture. Everything that it asks for is public once one has been called."""
    page.run(CAPTURE)
    draw_captor(page)
    page.form.controls("target", "failed")
    with page.form.fold("Was the call allowed?"):
        page.form.controls("apart", "target_broken")
