"""Who won Singularity?"""

from calculators.singularity.catalogue import SCORE
from referee.render.addresses.address import names_in
from referee.views.tools.tool_page import ToolPage


def show(page: ToolPage) -> None:
    outcome, form = page.run(SCORE), page.form
    rows = [(seat, name, count) for seat, (name, count) in enumerate(page.fields["collected"].items(), 1)]
    form.control("players", clears=["last"])
    form.add(
        "singularity/tools/score.html",
        rows=rows,
        last=form["last"],
        most=SCORE.field("collected.anyone").most,
        outcome=outcome,
        href=page.href,
    )
    form.control("left", among=SCORE.field("pieces_left").span[::-1])
    if form["left"] == 0:
        form.add("tools/caption.html", text="One move cleared the board, so mark whoever made it as Last.")
    with form.fold("Names", is_open=False):
        form.control("names", placeholder="Ann, Ben, Cy")
        if (typed := len(names_in(form["names"]))) > len(rows):
            form.add("tools/caption.html", text=f"That is {typed} names. Choose more players to use the rest.")
