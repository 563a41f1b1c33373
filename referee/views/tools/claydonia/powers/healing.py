"""Scavenger, Regenerate, Endurance and Missile Mastery."""

from typing import Any

import streamlit as st

from calculators import facts
from calculators.claydonia.health import MOST_HP, MOST_MISSILE_DICE
from calculators.claydonia.powers import changing
from calculators.claydonia.powers.endurance import ENDURANCE, MOST_VICTORY_BONUS
from calculators.claydonia.powers.healing import MOST_ENDURANCE, MOST_MISSILES, MOST_PUSHES, MOST_ROUNDS, Move
from calculators.claydonia.powers.mastery import MASTERY, Act, Clay
from calculators.dice import SIDES
from referee.views import inputs
from referee.views.tool_page import ToolPage
from referee.views.tools.claydonia.powers import controls, pictures

_CORPSES = {"whole": "A whole one", "half": "A divided half", "none": "None"}
_MOVES = {Move.WALKED.value: "Moved", Move.STILL.value: "Stood still", Move.TELEPORTED.value: "Teleported"}
_ACTS = {Act.TEAR.value: "Tear off", Act.ABSORB.value: "Absorb", Act.CATCH.value: "Catch"}
_ENEMY_CLAY = {Clay.ENEMY.value: "An enemy's", Clay.BLOB.value: "Blob of Death"}


def scavenger(page: ToolPage) -> None:
    with st.container(horizontal=True):
        hp, missiles = controls.hp(30), inputs.number("Missiles eaten", "missiles", 0, 0, MOST_MISSILES)
    corpses: list[dict[str, Any]] = []
    if (kind := inputs.choice("Dead monster eaten", "corpse", _CORPSES)) != "none":
        start = controls.hp(50, "The whole monster's HP at the start", "dead-start")
        corpses.append({"starting_hp": start, "half": kind == "half"})
    with controls.finer_points("dead-paid", "dead-bonus", "paid", "start"):
        for corpse in corpses:
            corpse["missile_dice"] = inputs.number(
                "Its missile dice at the start", "dead-paid", 0, 0, MOST_MISSILE_DICE
            )
            corpse["endurance"] = inputs.number("Its Endurance bonus", "dead-bonus", 0, 0, MOST_ENDURANCE)
        build = controls.build()
    if healing := page.run(changing.SCAVENGER, hp=hp, missiles=missiles, corpses=corpses, **build):
        pictures.spread(healing.hp, "HP afterwards")


def regenerate(page: ToolPage) -> None:
    with st.container(horizontal=True):
        hp, rounds = controls.hp(40), inputs.number("Rounds", "rounds", 1, 1, MOST_ROUNDS)
    move = inputs.choice("On your turn you", "move", _MOVES)
    with controls.finer_points("paid", "start", "pushes", label="Your maximum, and being moved"):
        build = controls.build()
        pushes = inputs.number("Others' turns a round in which you are moved", "pushes", 0, 0, MOST_PUSHES)
    if healing := page.run(changing.REGENERATE, hp=hp, rounds=rounds, move=move, pushes=pushes, **build):
        pictures.spread(healing.hp, "HP afterwards")


def endurance(page: ToolPage) -> None:
    dice = facts.number(ENDURANCE, "dice")
    fields: dict[str, Any] = {}
    if inputs.toggle(f"We have rolled the {dice}d6", "rolled"):
        fields["roll"] = inputs.number("Total rolled", "roll", dice * (SIDES + 1) // 2, dice, dice * SIDES)
    if inputs.toggle("It came from Divide Self", "split"):
        fields["half_hp"] = inputs.number("The half's HP now", "hp", 25, 1, MOST_HP)
    else:
        with st.container(horizontal=True):
            fields["missile_dice"] = inputs.number("Missile dice", "paid", 0, 0, MOST_MISSILE_DICE)
            fields["victory_bonus"] = inputs.number("Winner's bonus", "won", 0, 0, MOST_VICTORY_BONUS)
        fields["mutant"] = inputs.toggle("Mutant", "mutant")
    if toughness := page.run(changing.ENDURANCE, **fields):
        pictures.spread(toughness.hp, "hit points")


def missile_mastery(page: ToolPage) -> None:
    action = inputs.choice("You want to", "act", _ACTS, clears=["clay", "dice"])
    most = facts.number(MASTERY, "most_dice") if action == Act.TEAR else 12
    dice = inputs.number_choice("The missile's dice", "dice", range(1, most + 1), 2)
    fields: dict[str, Any] = {}
    if action != Act.TEAR:
        own = {Clay.OWN.value: "Your own"} if action == Act.ABSORB else {}
        fields["missile"] = inputs.choice("The missile is", "clay", own | _ENEMY_CLAY)
    hp = controls.hp(40)
    if action != Act.CATCH:
        fields["heals"] = inputs.toggle("You also have a healing power", "heals")
    if handled := page.run(changing.MISSILE_MASTERY, action=action, dice=dice, hp=hp, **fields):
        pictures.roll(handled.catch_chance)
        if action != Act.CATCH:
            pictures.spread(handled.hp, "HP afterwards")
