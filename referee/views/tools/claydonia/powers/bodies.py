"""Shape-Shift, Divide Self and Trade Bodies."""

import streamlit as st

from calculators.claydonia.health import MOST_HP
from calculators.claydonia.powers import changing
from calculators.claydonia.powers.divide import MOST_LIMBS, MOST_SPLITS
from calculators.claydonia.powers.harm import MOST_APPEARANCE
from referee.views import inputs
from referee.views.tool_page import ToolPage
from referee.views.tools.claydonia.powers import controls, pictures
from referee.views.tools.claydonia.powers.pictures import Bar

_HALVES = ("First half", "Second half")


def shape_shift(page: ToolPage) -> None:
    with st.container(horizontal=True):
        wounds = inputs.number("HP lost so far", "wounds", 30, 0, MOST_HP)
        form = controls.hp(42, "New form's full HP", "form")
    fields = controls.circumstances({"failed_this_round": "Failed this round", "traded_body": "In a traded body"})
    shifted = page.run(changing.SHAPE_SHIFT, wounds=wounds, new_form_hp=form, **fields)
    if shifted and shifted.hp is not None:
        pictures.health(Bar("The new form", shifted.hp, form))
        pictures.roll(shifted.success_chance)


def _pair(noun: str, key: str, most: int) -> list[int]:
    with st.container(horizontal=True):
        return [inputs.number(f"{half}'s {noun}", f"{key}{place}", 0, 0, most) for place, half in enumerate(_HALVES, 1)]


def divide_self(page: ToolPage) -> None:
    hp = controls.hp(37)
    with controls.finer_points("paid", "start", "splits", "hurt1", "hurt2", "limbs1", "limbs2"):
        build = controls.build()
        damage, limbs = _pair("damage", "hurt", MOST_APPEARANCE), _pair("limbs", "limbs", MOST_LIMBS)
        splits = inputs.number_choice("Earlier splits", "splits", range(MOST_SPLITS + 1), 0)
    fields = {"earlier_splits": splits, "split_damage": damage, "limbs": limbs if any(limbs) else None}
    split = page.run(changing.DIVIDE_SELF, hp=hp, **fields, **build)
    if split and split.halves:
        pictures.health(*(Bar(name, half.hp, half.maximum) for name, half in zip(_HALVES, split.halves, strict=True)))


def trade_bodies(page: ToolPage) -> None:
    with st.container(horizontal=True):
        own, target = {"hp": controls.hp(12)}, {"hp": controls.hp(44, "Target's HP now", "target")}
    with controls.finer_points("paid", "start", "target-paid", "target-start", "with"):
        own |= controls.build()
        target |= controls.build("Target's", "target-")
        fields = controls.circumstances({"wingless_flyer": "A flyer loses its wings"} | controls.BORROWED)
    if traded := page.run(changing.TRADE_BODIES, own=own, target=target, **fields):
        pictures.health(
            Bar("You, afterwards", traded.own_hp, traded.own_maximum),
            Bar("The target, afterwards", traded.target_hp, traded.target_maximum),
        )
        pictures.roll(traded.success_chance)
