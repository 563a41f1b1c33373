"""Charge, Bowl, Drop, Stomp and the swoop."""

from collections.abc import Callable

from calculators.claydonia.powers import attacking
from calculators.claydonia.powers.bowl import bowl_dice
from calculators.claydonia.powers.charge import charge_dice
from referee.games.claydonia.tools.armoury import edit_limbs
from referee.games.claydonia.tools.powers import pictures
from referee.views.tools.tool_page import ToolPage

_SPANS_A_ROW = 7


def _ruler(page: ToolPage, dice: Callable[[int], int]) -> None:
    """Lay out a distance as a row of hand-spans to tap, each showing its dice."""
    control = page.form.query.controls["spans"]
    rows = max((control.value or 0) + 1, _SPANS_A_ROW) // _SPANS_A_ROW + 1
    marks = [(mark, dice(mark), page.href(spans=mark)) for mark in control.span[: rows * _SPANS_A_ROW]]
    page.form.add("claydonia/tools/powers/ruler.html", label=control.label, marks=marks, spans=control.value)
    page.form.control("part")


def charge(page: ToolPage) -> None:
    if impact := page.run(attacking.CHARGE):
        pictures.damage(page, impact, impact.hit_chance)
    _ruler(page, charge_dice)
    page.form.control("move")
    with page.form.fold():
        page.form.controls("with", "fly", "jump", "target")


def bowl(page: ToolPage) -> None:
    if blow := page.run(attacking.BOWL):
        pictures.damage(page, blow, blow.hit_chance)
    _ruler(page, bowl_dice)
    page.form.control("looks")
    with page.form.fold():
        page.form.controls("with", "target")


def drop(page: ToolPage) -> None:
    if fall := page.run(attacking.DROP):
        pictures.damage(page, fall, fall.drops[0].hit_chance if len(fall.drops) == 1 else None)
    edit_limbs(page, poison="poison" in page.form["with"])
    page.form.controls("with", "looks")
    with page.form.fold():
        page.form.control("target")


def stomp(page: ToolPage) -> None:
    if crush := page.run(attacking.STOMP):
        pictures.damage(page, crush, crush.hit_chance)
    page.form.controls("landed", "missed", "target")
    with page.form.fold("Shared damage and other powers"):
        page.form.controls("others", "self", "with")


def swoop(page: ToolPage) -> None:
    if dive := page.run(attacking.SWOOP):
        pictures.damage(page, dive)
    edit_limbs(page, poison="poison" in page.form["with"])
    with page.form.fold():
        page.form.controls("with", "target")
