"""The odds of a turn's attacks."""

from calculators.claydonia.attack import TurnOdds
from calculators.claydonia.catalogue import ATTACK
from calculators.core.wording import percent
from referee.games.claydonia.tools import armoury
from referee.games.claydonia.tools.chart import chart
from referee.views.tools.tool_page import ToolPage


def _draw(page: ToolPage, odds: TurnOdds) -> None:
    figures = {
        "Chance to kill": percent(odds.kill_chance),
        "Avg. damage": f"{odds.mean_damage:.1f}",
        "No damage": percent(odds.miss_chance),
    }
    page.figure("tools/figures.html", figures=figures)
    chart(page, odds.damage, "damage", odds.lethal_damage)
    if odds.healing:
        chart(page, odds.healing, "healing")


def show(page: ToolPage) -> None:
    odds, form = page.run(ATTACK), page.form
    form.control("target")
    armoury.edit_limbs(page, poison="poison" in form["with"], sharpness="criticals" in form["with"])
    form.control("with")
    with form.row():
        form.controls("start", "hp")
    with form.fold():
        form.controls("paid", "splits", "spans")
    armoury.edit_missiles(page, thrown=True)
    if odds:
        _draw(page, odds)
