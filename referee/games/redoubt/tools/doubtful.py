"""Someone called "Doubtful"."""

from calculators.redoubt.catalogue import DOUBTFUL
from referee.views.tools.tool_page import ToolPage


def show(page: ToolPage) -> None:
    outcome, form = page.run(DOUBTFUL), page.form
    seats = range(1, len(page.fields["doubters"]) + 1)
    form.controls("action", "proof")
    with form.row():
        form.controls("captain", "final")
    counts = DOUBTFUL.field("player.cards").span[::-1]
    form.add("redoubt/tools/hands.html", form=form, seats=seats, counts=counts, outcome=outcome, href=page.href)
    with form.fold("Jail, or several doubters"):
        form.controls("jailed", "doubters")
