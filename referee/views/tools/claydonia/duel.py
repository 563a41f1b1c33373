"""A duel of two monsters, edited one at a time."""

from dataclasses import dataclass
from typing import Any

import streamlit as st

from calculators.claydonia.catalogue import DUEL
from calculators.claydonia.health import MOST_HP, MOST_MISSILE_DICE, usual_hit_points
from calculators.claydonia.limbs import Limb, most_attacks
from referee.views import inputs, surface, url
from referee.views.tool_page import ToolPage
from referee.views.tools.claydonia import armoury

_POWERS = {"poison": "Poison", "regenerate": "Regenerate", "vampiric": "Vampiric"}
_EXAMPLES = {
    "first": ("small:sharp", "medium:sharp", "medium", "large"),
    "second": ("medium", "large:sharp", "large", "large"),
}


@dataclass(frozen=True)
class _Corner:
    hp: int
    limbs: list[Limb]
    powers: list[str]
    paid: int

    def fields(self) -> dict[str, Any]:
        return {"hp": self.hp, "attacks": self.limbs, "missile_dice": self.paid, **dict.fromkeys(self.powers, True)}

    def in_url(self, side: str) -> dict[str, object]:
        values = {"hp": self.hp, "limbs": armoury.written(self.limbs), "with": self.powers, "paid": self.paid or None}
        return {f"{side}-{key}": value for key, value in values.items()}


def _read(side: str) -> _Corner:
    return _Corner(
        hp=url.number(f"{side}-hp", usual_hit_points(), 1, MOST_HP),
        limbs=armoury.read_limbs(f"{side}-limbs", _EXAMPLES[side], most_attacks()),
        powers=list(dict.fromkeys(url.choices(f"{side}-with", _POWERS))),
        paid=url.number(f"{side}-paid", 0, 0, MOST_MISSILE_DICE),
    )


def _edit(side: str, page: ToolPage) -> _Corner:
    name = f"{side.capitalize()} monster's"
    hp = inputs.number(f"{name} starting hit points", f"{side}-hp", usual_hit_points(), 1, MOST_HP)
    powers = inputs.choices(f"{name} powers", f"{side}-with", _POWERS)
    limbs = armoury.read_limbs(f"{side}-limbs", _EXAMPLES[side], most_attacks())
    armoury.edit_limbs(f"{side}-limbs", f"{name} attacks", limbs, most_attacks(), "poison" in powers, page.readings)
    if {"regenerate", "vampiric"} & {*powers}:
        paid = inputs.number("Missile dice that it paid for", f"{side}-paid", 0, 0, MOST_MISSILE_DICE)
    else:
        paid = url.number(f"{side}-paid", 0, 0, MOST_MISSILE_DICE)
    return _Corner(hp, limbs, powers, paid)


def show(page: ToolPage) -> None:
    editing = url.choice("edit", _EXAMPLES, "first")
    ring = st.container()
    corners = {side: _edit(side, page) if side == editing else _read(side) for side in _EXAMPLES}
    first, second = corners.values()
    odds = page.run(DUEL, first=first.fields(), second=second.fields())
    with ring:
        surface.show(
            "ring",
            "tools/claydonia/duel.html",
            corners=corners,
            editing=editing,
            edit={side: url.href(edit=side) for side in corners},
            wins={"first": odds.first_wins, "second": odds.second_wins} if odds and not odds.endless else None,
            labels=_POWERS,
            swap=url.href(**first.in_url("second"), **second.in_url("first")),
        )
