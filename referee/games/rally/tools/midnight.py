"""What gets the picked figure to midnight, listed by the cards that each way needs."""

from calculators.core.wording import listed
from calculators.rally.catalogue import MIDNIGHT
from calculators.rally.midnight import Way
from referee.games.rally.tools.dial import draw_dial, picked
from referee.views.tools.tool_page import ToolPage


def show(page: ToolPage) -> None:
    found = page.run(MIDNIGHT)
    draw_dial(page, {})
    known = page.form["boosters"]  # The table's own, which the working lists.
    with page.form.fold("More Time Jumps" if known else "Bigger Boosters, more Time Jumps"):
        if not known:
            page.form.control("up-to")
        page.form.control("jumps")
    if found and found.ways:
        by_cards: dict[str, list[Way]] = {}
        for way in found.ways:
            by_cards.setdefault(f"With {listed(way.extras)}" if way.extras else "Hour card alone", []).append(way)
        page.figure("rally/tools/ways.html", by_cards=by_cards, colour=picked(page))
