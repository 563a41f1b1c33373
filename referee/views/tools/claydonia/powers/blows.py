"""Charge, Bowl, Drop, Stomp and the swoop."""

from collections.abc import Sequence

import streamlit as st

from calculators import facts
from calculators.claydonia.limbs import Limb, most_attacks
from calculators.claydonia.powers import attacking
from calculators.claydonia.powers.bowl import bowl_dice
from calculators.claydonia.powers.charge import MOST_MOVEMENT, charge_dice
from calculators.claydonia.powers.rounding import MOST_SPANS
from calculators.claydonia.powers.stomp import MOST_MISSES, STOMP
from referee.views import inputs
from referee.views.tool_page import ToolPage
from referee.views.tools.claydonia import armoury
from referee.views.tools.claydonia.powers import controls, pictures

_CHARGE_FACTS = {
    "charged_last_round": "Charged last round",
    "doubled": "Move doubled",
    "poison": "Sharp, with Poison",
    **controls.VAMPIRIC,
}


def charge(page: ToolPage) -> None:
    spans = controls.ruler("Hand-spans to the target", 4, charge_dice)
    movement = inputs.number("Your usual movement, in hand-spans", "move", 3, 0, MOST_MOVEMENT)
    with controls.finer_points("with", "fly", "jump", "target"):
        fields = controls.circumstances(_CHARGE_FACTS | controls.BORROWED) | {
            "flying_movement": inputs.number("Flying movement", "fly", 0, 0, MOST_MOVEMENT),
            "teleported_spans": inputs.number("Hand-spans teleported first", "jump", 0, 0, MOST_SPANS),
            "target_hp": controls.target_hp(),
        }
    if impact := page.run(attacking.CHARGE, spans=spans, movement=movement, **fields):
        pictures.damage(impact, impact.hit_chance)


def bowl(page: ToolPage) -> None:
    spans, looks = controls.ruler("Hand-spans bowled", 3, bowl_dice), controls.appearance()
    with controls.finer_points("with", "target"):
        fields = controls.circumstances(controls.OFF_TABLE | controls.BORROWED | controls.VAMPIRIC)
        target_hp = controls.target_hp()
    if blow := page.run(attacking.BOWL, spans=spans, appearance=looks, target_hp=target_hp, **fields):
        pictures.damage(blow, blow.hit_chance)


def limbs(page: ToolPage, title: str, example: Sequence[str], poison: bool = False) -> list[Limb]:
    chosen = armoury.read_limbs("limbs", example, most_attacks())
    armoury.edit_limbs("limbs", title, chosen, most_attacks(), poison, page.readings)
    return chosen


def drop(page: ToolPage) -> None:
    limb_list = st.container()
    fields = controls.circumstances(
        {"target_flies": "Target has Flight", "poison": "Poison"}
        | controls.VAMPIRIC
        | controls.OFF_TABLE
        | controls.BORROWED
    )
    with limb_list:
        attacks = limbs(page, "Limbs that try a Drop, with their usual rolls", ["large"], "poison" in fields)
    fields |= {"appearance": controls.appearance("Damage by appearance, each Drop")}
    with controls.finer_points("target"):
        fields["target_hp"] = controls.target_hp()
    if not attacks:
        page.refuse("Add the limb that lifts the target.")
    elif fields.get("off_table") and len(attacks) > 1:
        page.refuse("Keep just the limb whose Drop sent the target off the table.")
    elif fall := page.run(attacking.DROP, attacks=attacks, **fields):
        pictures.damage(fall, fall.drops[0].hit_chance if len(fall.drops) == 1 else None)


def stomp(page: ToolPage) -> None:
    landed = inputs.number_choice("Stomps landed earlier", "landed", range(facts.number(STOMP, "uses") + 1), 0)
    missed = inputs.number("Stomps missed earlier", "missed", 0, 0, MOST_MISSES)
    target_hp, pool = controls.target_hp(), facts.number(STOMP, "dice")
    with controls.finer_points("others", "self", "with", label="Shared damage and other powers"):
        fields = {
            "bystander_dice": inputs.number("Dice given to other monsters", "others", 0, 0, pool),
            "own_dice": inputs.number("Dice given to you", "self", 0, 0, pool),
            **controls.circumstances(controls.BORROWED | controls.VAMPIRIC),
        }
    if fields["bystander_dice"] + fields["own_dice"] > pool:
        page.refuse(f"There are only {pool} dice to share out.")
    elif crush := page.run(attacking.STOMP, landed=landed, missed=missed, target_hp=target_hp, **fields):
        pictures.damage(crush, crush.hit_chance)


def swoop(page: ToolPage) -> None:
    limb_list = st.container()
    with controls.finer_points("with", "target"):
        fields = controls.circumstances({"poison": "Poison"} | controls.VAMPIRIC)
        target_hp = controls.target_hp()
    with limb_list:
        attacks = limbs(page, "Your attacks", ["medium", "medium", "medium"], "poison" in fields)
    if not attacks:
        page.refuse("Add at least one attack.")
    elif dive := page.run(attacking.SWOOP, attacks=attacks, target_hp=target_hp, **fields):
        pictures.damage(dive)
