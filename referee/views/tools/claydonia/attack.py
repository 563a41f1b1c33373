"""The odds of a turn's attacks."""

from collections.abc import Collection
from typing import Any

import streamlit as st

from calculators import facts
from calculators.claydonia.attack import MOST_BOWL_SPANS, TurnOdds
from calculators.claydonia.catalogue import ATTACK
from calculators.claydonia.health import MOST_HP, MOST_MISSILE_DICE, usual_hit_points
from calculators.claydonia.limbs import most_attacks
from calculators.wording import percent
from referee.views import inputs, surface, url
from referee.views.tool_page import ToolPage
from referee.views.tools.claydonia import armoury
from referee.views.tools.claydonia.chart import chart

_EXTRAS = {"poison": "Poison", "vampiric": "Vampiric", "criticals": "Critical hits"}
_EXAMPLE = ("small:sharp", "medium:sharp", "large")


def _attacker() -> dict[str, int]:
    with st.container(horizontal=True):
        start = inputs.number("Your starting HP", "start", usual_hit_points(), 1, MOST_HP)
        now = inputs.number("Your HP now", "hp", (start + 1) // 2, 1, MOST_HP)
    return {"hp": now, "starting_hp": start}


def _details(extras: Collection[str]) -> dict[str, Any]:
    """The numbers that only a vampire or a critical hit needs."""
    details: dict[str, Any] = {"attacker": _attacker()} if "vampiric" in extras else {}
    if details or "criticals" in extras:
        with st.expander("Finer points", expanded=url.text("paid", "0") != "0" or url.text("spans", "0") != "0"):
            if details:
                paid = inputs.number("Missile dice that you paid for", "paid", 0, 0, MOST_MISSILE_DICE)
                details["attacker"]["missile_dice"] = paid
            if "criticals" in extras:
                label = "Hand-spans that a critical Bowl would go"
                details["bowl_spans"] = inputs.number(label, "spans", 0, 0, MOST_BOWL_SPANS)
    return details


def _draw(odds: TurnOdds) -> None:
    figures = {
        "Chance to kill": percent(odds.kill_chance),
        "Avg. damage": f"{odds.mean_damage:.1f}",
        "No damage": percent(odds.miss_chance),
    }
    surface.show("figures", "tools/figures.html", figures=figures)
    chart(odds.damage, "damage", odds.lethal_damage)
    if odds.healing:
        chart(odds.healing, "healing")


def show(page: ToolPage) -> None:
    limbs = armoury.read_limbs("limbs", _EXAMPLE, most_attacks())
    most_missiles = facts.number("claydonia.turn", "missiles")
    missiles = armoury.read_missiles("missiles", (), most_missiles)
    target_hp = inputs.number("Target's hit points", "target", 12, 1, MOST_HP)
    limb_list = st.container()
    extras = inputs.choices("With", "with", _EXTRAS)
    with limb_list:
        armoury.edit_limbs(
            "limbs", "Attacks", limbs, most_attacks(), "poison" in extras, page.readings, "criticals" in extras
        )
    fields = _details(extras) | dict.fromkeys(extras, True)
    armoury.edit_missiles("missiles", "Missiles thrown", missiles, most_missiles, thrown=True)
    if odds := page.run(ATTACK, attacks=limbs, target_hp=target_hp, missiles=missiles, **fields):
        _draw(odds)
