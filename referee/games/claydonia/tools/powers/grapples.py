"""Slam, Toss and Bite."""

from calculators.core.working import AnyCalculator
from referee.games.claydonia.tools.powers import pictures
from referee.views.tools.tool_page import ToolPage


def show(calculator: AnyCalculator, page: ToolPage) -> None:
    if blow := page.run(calculator):
        pictures.roll(page, blow.hit_chance)
        pictures.spread(page, blow.damage, "damage", blow.lethal_damage)
    page.form.controls("looks", "with")
    with page.form.fold():
        page.form.control("target")
