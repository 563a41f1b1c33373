"""What the two powers that throw a monster share."""

from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from pydantic import StrictBool

from calculators.claydonia.powers import harm
from calculators.claydonia.powers.rolls import needs
from calculators.core import facts
from calculators.core.dice import Spread, hit_chance
from calculators.core.fields import about
from calculators.core.working import Working

_MASTERY = "claydonia.missile-mastery"


class ThrownMonster(StrEnum):
    NOT_AMMUNITION = "not-ammunition"
    CATCHABLE = "catchable"


class Throw(harm.Judged):
    """The target is the monster aimed at. `off_table` and `thrown_appearance` are about the one that flies."""

    thrown_appearance: Annotated[
        harm.Appearance | None,
        about("The thrown monster's damage by appearance", "Leave it out until somebody has judged it."),
    ] = None
    target_has_missile_mastery: Annotated[
        StrictBool, about("Target has Missile Mastery", "One reading lets it catch a monster.")
    ] = False
    off_table: Annotated[StrictBool, about("Left the table", "Whether the thrown monster left the table.")] = False


class Collision(harm.Harm):
    dice: int = 0
    catch_chance: float = 0
    thrown_damage: Spread = Spread(exactly={0: 1}, mean=0)


def catch_chance(throw: Throw, working: Working) -> Fraction:
    if not throw.target_has_missile_mastery:
        return Fraction(0)
    dispute = "claydonia.dispute.mastery-thrown-monster"
    if working.reading(dispute, ThrownMonster) is ThrownMonster.NOT_AMMUNITION:
        working.step("Missile Mastery cannot catch a monster.", dispute)
        return Fraction(0)
    working.step(f"The target catches the monster on {needs(_MASTERY)}, and then takes nothing.", _MASTERY, dispute)
    return hit_chance(facts.number(_MASTERY, "to_hit"))


def catch_note(chance: Fraction) -> str:
    return f" unless it rolls {facts.number(_MASTERY, 'to_hit')}+" if chance else ""
