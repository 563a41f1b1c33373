"""The monster builder, which is one player's private view."""

from collections.abc import Sequence
from typing import Any

from calculators import facts
from calculators.claydonia.catalogue import ATTACK, DUEL, MONSTER
from calculators.claydonia.health import MOST_MISSILE_DICE
from calculators.claydonia.limbs import Limb, Size
from calculators.claydonia.monster import (
    ENDURANCE,
    FLIGHT,
    MOST_LEGS,
    MOST_LIMBS,
    MOST_MISSILES,
    MUTATION,
    POISON,
    REGENERATE,
    VAMPIRIC,
    Flaw,
    Monster,
    endurance_rolls,
)
from calculators.claydonia.tables import all_powers
from referee import links
from referee.views import inputs, surface, url
from referee.views.tool_page import ToolPage
from referee.views.tools.claydonia import armoury
from rules_kb.loading import library

_NONE = "none"
_EXAMPLE = ("medium:sharp", "medium:sharp", "large")
_IN_THE_ODDS = {POISON: "poison", VAMPIRIC: "vampiric", REGENERATE: "regenerate"}


def _power(label: str, key: str, blank: str, but: Sequence[str] = ()) -> list[str]:
    """The chosen power, in a list that is empty until there is one."""
    titles = {power.partition(".")[2]: library()[power].title for power in all_powers() if power not in but}
    chosen = inputs.select(label, key, {_NONE: blank} | titles)
    return [] if chosen == _NONE else [f"claydonia.{chosen}"]


def _powers() -> list[str]:
    """A mutant is offered a third and a fourth power, from Choose Two, once it has filled in those before."""
    powers = _power("Power", "power", "Not chosen yet")
    for place in range(1, 5) if MUTATION in powers else ():
        usual = place <= facts.number(MUTATION, "powers")
        if usual or len(powers) == place:
            label = f"Rolled power {place}" + ("" if usual else ", from a Choose Two")
            powers += _power(label, f"rolled{place}", "Not rolled yet" if usual else "None", [MUTATION])
    return powers


def _power_details(powers: Sequence[str]) -> dict[str, Any]:
    details: dict[str, Any] = {"power": next(iter(powers), None), "rolled_powers": powers[1:]}
    if FLIGHT in powers:
        details["flying_limbs"] = inputs.number("Wings or other flying limbs", "wings", 2, 0, MOST_LIMBS)
    if ENDURANCE in powers and inputs.toggle("Endurance has been rolled", "endured"):
        rolls = endurance_rolls()
        details["endurance_roll"] = inputs.number(
            "Endurance roll", "bonus", rolls[len(rolls) // 2], rolls[0], rolls[-1]
        )
    return details


def _onward_links(monster: Monster, limbs: Sequence[Limb], powers: Sequence[str]) -> dict[str, str]:
    """An Endurance bonus that is still to be rolled goes into the odds at its average."""
    hit_points = monster.hit_points + monster.hit_point_dice_to_roll * 7 // 2
    if hit_points <= 0:
        return {}
    used = armoury.written([limbs[place] for place in monster.limbs_used] or [Limb(size=Size.WHOLE_BODY)])
    extras = [extra for power, extra in _IN_THE_ODDS.items() if power in powers]
    shared = {"limbs": used, "paid": min(monster.missile_dice, MOST_MISSILE_DICE) or None}
    attack = shared | {"start": hit_points, "with": ",".join(extra for extra in extras if extra != "regenerate")}
    duel = {f"first-{key}": value for key, value in (shared | {"hp": hit_points, "with": ",".join(extras)}).items()}
    readings = url.text("r") or None
    return {
        "Its attack odds": links.tool(ATTACK.op, **attack, r=readings),
        "Put it in a duel": links.tool(DUEL.op, **duel, r=readings),
    }


def _draw(monster: Monster, limbs: Sequence[Limb], powers: Sequence[str], waived: Sequence[str]) -> None:
    flaws = [
        (*flaw.warning, flaw in waived, url.href(waived=sorted({*waived} ^ {flaw}) or None))
        for flaw in Flaw
        if flaw in (*monster.warnings, *monster.waived)
    ]
    figures = {
        "Hit points": monster.starts_on,
        "Spans in flight" if monster.flying_movement else "Spans on foot": monster.flying_movement
        or monster.movement
        or "?",
        "Damage dice": f"{monster.damage_dice}d6",
    }
    surface.show(
        "monster",
        "tools/claydonia/monster.html",
        flaws=flaws,
        figures=figures,
        powers=powers,
        unrolled=monster.hit_point_dice_to_roll,
        onward=_onward_links(monster, limbs, powers),
    )


def show(page: ToolPage) -> None:
    limbs = armoury.read_limbs("limbs", _EXAMPLE, MOST_LIMBS)
    missiles = armoury.read_missiles("missiles", ("2",), MOST_MISSILES)
    waived = sorted({*url.choices("waived", list(Flaw))})
    surface.notice("private", "Keep this to yourself: the screen and its link reveal your power.")
    legs = inputs.number("Legs", "legs", 4, 0, MOST_LEGS)
    powers = _powers()
    details = _power_details(powers)
    armoury.edit_limbs("limbs", "Attacking limbs", limbs, MOST_LIMBS, POISON in powers, page.readings)
    armoury.edit_missiles("missiles", "Missiles", missiles, MOST_MISSILES, thrown=False)
    dice = [missile.dice for missile in missiles]
    if monster := page.run(MONSTER, legs=legs, limbs=limbs, missiles=dice, waived=waived, **details):
        _draw(monster, limbs, powers, waived)
