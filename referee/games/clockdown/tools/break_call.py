"""Someone called Break: who breaks?"""

from calculators.clockdown.catalogue import BREAK
from referee.games.clockdown.tools.circle import name_controls, seats_of
from referee.games.clockdown.tools.flight import next_turn, tap_hits
from referee.views.tools.tool_page import ToolPage


def show(page: ToolPage) -> None:
    seats = seats_of(page)
    result, form = page.run(BREAK), page.form
    form.controls(*(f"guess{seat}" for seat in tap_hits(page, seats)))
    with form.fold("Called late, or caught"):
        form.controls("called", "together", "caught")
    name_controls(page, seats)
    if result and result.next_player and not page.is_tonight:
        link = next_turn(seats, page.fields["circle"], result.broken, result.next_player)
        page.figure("clockdown/tools/onward.html", next_player=result.next_player, onward=link)
