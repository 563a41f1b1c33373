"""Throwing an opponent, and throwing yourself."""

from typing import Any

from calculators import facts
from calculators.claydonia.limbs import most_attacks
from calculators.claydonia.powers import attacking
from calculators.claydonia.powers.throw_self import MOST_THROWN_HP
from calculators.claydonia.powers.throws import Collision
from calculators.wording import percent
from referee.views import inputs
from referee.views.tool_page import ToolPage
from referee.views.tools.claydonia.powers import controls, pictures
from referee.views.tools.claydonia.powers.blows import limbs

_CATCHER = {"target_has_missile_mastery": "Target has Missile Mastery"}
_AIM = {"hit": "Struck", "miss": "Missed"}


def _appearances(thrown: str) -> dict[str, Any]:
    with controls.finer_points("looks", "own", label="Damage by appearance"):
        return {
            "appearance": controls.appearance("The target's"),
            "thrown_appearance": controls.appearance(thrown, "own"),
        }


def _draw(collision: Collision, thrown: str, **more: str) -> None:
    means = {"Average to the target": collision.mean_damage, f"Average to {thrown}": collision.thrown_damage.mean}
    if shown := {label: f"{mean:.1f}" for label, mean in means.items() if collision.allowed} | more:
        pictures.figures(shown)
    pictures.spread(collision.damage, "damage to the target", collision.lethal_damage)


def throw_opponent(page: ToolPage) -> None:
    counts = range(most_attacks() + 1)
    hits = inputs.number_choice("Ordinary hits so far", "hits", counts, 3)
    struck = inputs.choice("The real throw", "aim", _AIM) == "hit"
    fields = _appearances("The thrown monster's")
    with controls.finer_points("with", "drops", "target"):
        fields |= controls.circumstances({"declined": "Passed up the throw"} | controls.OFF_TABLE | _CATCHER)
        drops = inputs.number_choice("Drops and Bowls landed", "drops", counts, 0)
        fields["target_hp"] = controls.target_hp()
    with controls.finer_points("limbs", label="Odds of enough hits"):
        fields["attacks"] = limbs(page, "Your attacks", [])
    if hits + drops > most_attacks():
        page.refuse(f"Hits, Drops and Bowls cannot come to more than your {most_attacks()} attacks.")
    elif throw := page.run(attacking.THROW_OPPONENT, hits=hits, drops_and_bowls=drops, struck=struck, **fields):
        chance = throw.enough_hits_chance
        _draw(throw, "the thrown", **({} if chance is None else {"Enough hits": percent(chance)}))


def throw_self(page: ToolPage) -> None:
    hp = controls.hp(50, "Your HP before the throw", most=MOST_THROWN_HP)
    aims = [inputs.choice("The real throw", "aim", _AIM)]
    fields = _appearances("Your own")
    with controls.finer_points("with", "aim2", "target"):
        fields |= controls.circumstances({"off_table": "You left the table"} | _CATCHER)
        for number in range(2, facts.number("claydonia.turn", "missiles") + 1):
            aim = inputs.choice(f"Throw {number}, if your table allows it", f"aim{number}", {"none": "None"} | _AIM)
            if aim == "none":
                break
            aims.append(aim)
        fields["target_hp"] = controls.target_hp()
    if throw := page.run(attacking.THROW_SELF, hp=hp, struck=[aim == "hit" for aim in aims], **fields):
        _draw(throw, "you")
