"""Shape-Shift, Divide Self and Trade Bodies."""

from calculators.claydonia.powers import changing
from referee.games.claydonia.tools.powers import pictures
from referee.games.claydonia.tools.powers.pictures import Bar
from referee.views.tools.tool_page import ToolPage

_HALVES = ("First half", "Second half")


def shape_shift(page: ToolPage) -> None:
    shifted, form = page.run(changing.SHAPE_SHIFT), page.form
    with form.row():
        form.controls("wounds", "form")
    form.control("with")
    if shifted and shifted.hp is not None:
        pictures.health(page, Bar("The new form", shifted.hp, form["form"]))
        pictures.roll(page, shifted.success_chance)


def divide_self(page: ToolPage) -> None:
    split, form = page.run(changing.DIVIDE_SELF), page.form
    form.control("hp")
    with form.fold():
        for pair in (("paid", "start"), ("hurt1", "hurt2"), ("limbs1", "limbs2")):
            with form.row():
                form.controls(*pair)
        form.control("splits")
    if split and split.halves:
        halves = zip(_HALVES, split.halves, strict=True)
        pictures.health(page, *(Bar(name, half.hp, half.maximum) for name, half in halves))


def trade_bodies(page: ToolPage) -> None:
    traded, form = page.run(changing.TRADE_BODIES), page.form
    with form.row():
        form.controls("hp", "target")
    with form.fold():
        form.controls("paid", "start", "splits", "target-paid", "target-start", "target-splits", "with")
    if traded:
        pictures.health(
            page,
            Bar("You, afterwards", traded.own_hp, traded.own_maximum),
            Bar("The target, afterwards", traded.target_hp, traded.target_maximum),
        )
        pictures.roll(page, traded.success_chance)
