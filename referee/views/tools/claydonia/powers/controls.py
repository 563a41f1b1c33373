"""Controls that several powers' pages share."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

import streamlit as st

from calculators.claydonia.health import MOST_HP, MOST_MISSILE_DICE
from calculators.claydonia.powers.bodies import plain_hit_points
from calculators.claydonia.powers.harm import MOST_APPEARANCE
from calculators.claydonia.powers.rounding import MOST_SPANS
from referee.views import inputs, surface, url

BORROWED = {"borrowed": "Power is borrowed"}
OFF_TABLE = {"off_table": "Left the table"}
VAMPIRIC = {"vampiric": "Vampiric"}
_PARTS = {"0": "None", "25": "¼ span", "50": "½ span", "75": "¾ span"}
_SPANS_A_ROW = 7


def circumstances(options: Mapping[str, str], default: Collection[str] = ()) -> dict[str, Any]:
    """Facts that are true or false, keyed by the scenario's fields."""
    return dict.fromkeys(inputs.choices("Tap any that apply", "with", options, default), True)


def finer_points(*keys: str, label: str = "Finer points") -> Any:
    """An expander that starts open if the link sets one of its controls."""
    return st.expander(label, expanded=any(url.text(key) for key in keys))


def appearance(label: str = "Damage by appearance", key: str = "looks") -> int | None:
    return inputs.number(f"{label} (0 until judged)", key, 0, 0, MOST_APPEARANCE) or None


def target_hp(default: int = 0) -> int | None:
    return inputs.number("Target's HP, for the chance to kill (0 to skip)", "target", default, 0, MOST_HP) or None


def hp(default: int, label: str = "Your HP now", key: str = "hp", most: int = MOST_HP) -> int:
    return inputs.number(label, key, default, 1, most)


def build(whose: str = "Your", prefix: str = "") -> dict[str, int]:
    """What a monster's maximum rests on. Its keys in the URL are `paid` and `start`, after the prefix."""
    dice = inputs.number(f"{whose} missile dice at the start", f"{prefix}paid", 0, 0, MOST_MISSILE_DICE)
    start = inputs.number(f"{whose} HP at the start", f"{prefix}start", plain_hit_points(dice), 1, MOST_HP)
    return {"missile_dice": dice, "starting_hp": start}


def die(label: str, key: str, least: int, most: int) -> int | None:
    """A real roll, or None if it has not been made."""
    faces = {str(face): str(face) for face in range(least, most + 1)}
    chosen = inputs.choice(label, key, {"none": "?", **faces})
    return int(chosen) if chosen in faces else None


def ruler(label: str, default: int, dice: Callable[[int], int]) -> float:
    """A distance, tapped on a row of hand-spans that shows the dice for each."""
    spans = url.number("spans", default, 0, MOST_SPANS - 1)
    rows = max(spans + 1, _SPANS_A_ROW) // _SPANS_A_ROW + 1
    marks = [(mark, dice(mark), url.href(spans=mark)) for mark in range(min(rows * _SPANS_A_ROW, MOST_SPANS))]
    surface.show("ruler", "tools/claydonia/powers/ruler.html", label=label, marks=marks, spans=spans)
    return spans + int(inputs.choice("And a part span", "part", _PARTS)) / 100
