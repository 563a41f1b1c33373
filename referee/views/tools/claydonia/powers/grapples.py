"""Slam, Toss and Bite."""

from calculators.catalogue import AnyCalculator
from referee.views.tool_page import ToolPage
from referee.views.tools.claydonia.powers import pictures


def show(calculator: AnyCalculator, page: ToolPage) -> None:
    if blow := page.run(calculator):
        pictures.roll(page, blow.hit_chance)
        pictures.spread(page, blow.damage, "damage", blow.lethal_damage)
    page.form.controls("looks", "with")
    with page.form.fold():
        page.form.control("target")
