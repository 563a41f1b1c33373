"""Scavenger, Regenerate, Endurance and Missile Mastery."""

from calculators.claydonia.powers import changing
from calculators.claydonia.powers.mastery import MASTERY, Act, Clay
from calculators.core import facts
from referee.games.claydonia.tools.powers import pictures
from referee.views.tools.tool_page import ToolPage

_LARGEST_USUAL_MISSILE = 12


def scavenger(page: ToolPage) -> None:
    if healing := page.run(changing.SCAVENGER):
        pictures.spread(page, healing.hp, "HP afterwards")
    form = page.form
    with form.row():
        form.controls("hp", "missiles")
    form.controls("corpse", "dead-start")
    with form.fold():
        form.controls("dead-paid", "dead-bonus", "paid", "start", "splits")
        form.controls(*(key for key in form.query.controls if any(map(str.isdigit, key))))


def regenerate(page: ToolPage) -> None:
    if healing := page.run(changing.REGENERATE):
        pictures.spread(page, healing.hp, "HP afterwards")
    with page.form.row():
        page.form.controls("hp", "rounds")
    page.form.control("move")
    with page.form.fold("Your maximum, and being moved"):
        page.form.controls("paid", "start", "splits", "pushes")


def endurance(page: ToolPage) -> None:
    if toughness := page.run(changing.ENDURANCE):
        pictures.spread(page, toughness.hp, "hit points")
    page.form.controls("rolled", "roll", "split", "hp")
    with page.form.row():
        page.form.controls("paid", "won")
    page.form.control("mutant")


def missile_mastery(page: ToolPage) -> None:
    form, action = page.form, page.form["act"]
    if handled := page.run(changing.MISSILE_MASTERY):
        pictures.roll(page, handled.catch_chance)
        if action != Act.CATCH:
            pictures.spread(page, handled.hp, "HP afterwards")
    form.control("act", clears=["clay"])
    most = facts.number(MASTERY, "most_dice") if action == Act.TEAR else _LARGEST_USUAL_MISSILE
    form.control("dice", among=range(1, most + 1))
    form.control("clay", among=(Clay.ENEMY, Clay.BLOB) if action == Act.CATCH else None)
    form.controls("hp", "heals")
