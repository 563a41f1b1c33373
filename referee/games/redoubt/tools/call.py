"""Who has won Spaceship Redoubt?"""

from calculators.redoubt.call import Engine
from calculators.redoubt.catalogue import CALL
from referee.games.redoubt.tonight.offers import draw_ending
from referee.views.tools.tool_page import ToolPage


def show(page: ToolPage) -> None:
    form = page.form
    if form["event"]:
        page.run(CALL)
    else:
        page.wait("Still needed: what happened.")
    draw_ending(page)
    if form["event"] == "orbit":
        form.add("tools/caption.html", text="Answer as the first player's turn begins, before the crystal is moved.")
    form.controls("orbits", "first", "free")
    form.control("engine", among=(Engine.GREEN, Engine.ORANGE, Engine.OTHER))
    with form.fold("Called from jail, or mid-action"):
        form.control("jailed")
        form.control("during", clears=["free2", "engine2"])
        form.controls("free2", "engine2", "noreds")
