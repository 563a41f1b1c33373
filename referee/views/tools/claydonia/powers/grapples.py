"""Slam, Toss and Bite."""

from collections.abc import Mapping

from calculators.catalogue import AnyCalculator
from calculators.claydonia.powers import attacking
from referee.views.tool_page import ToolPage
from referee.views.tools.claydonia.powers import controls, pictures


def _grapple(page: ToolPage, calculator: AnyCalculator, damage: str, options: Mapping[str, str]) -> None:
    looks = controls.appearance(damage)
    fields = controls.circumstances({**options, **controls.BORROWED})
    with controls.finer_points("target"):
        target_hp = controls.target_hp()
    if blow := page.run(calculator, appearance=looks, target_hp=target_hp, **fields):
        pictures.roll(blow.hit_chance)
        pictures.spread(blow.damage, "damage", blow.lethal_damage)


def slam(page: ToolPage) -> None:
    _grapple(page, attacking.SLAM, "Damage by appearance", controls.OFF_TABLE)


def toss(page: ToolPage) -> None:
    options = {"target_flies": "Target has Flight"} | controls.OFF_TABLE
    _grapple(page, attacking.TOSS, "Damage by look and sound", options)


def bite(page: ToolPage) -> None:
    _grapple(page, attacking.BITE, "The Clay Master's damage", {"poison": "Teeth, with Poison"})
