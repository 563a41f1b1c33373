"""Endurance: the hit points that a monster starts on, and its maximum."""

from enum import StrEnum
from typing import Annotated

import icepool
from pydantic import StrictBool

from calculators.claydonia.health import HitPoints, Maximum, missile_cost, plain_hit_points, usual_hit_points
from calculators.claydonia.powers.bodies import MAX_HP, MissileDice
from calculators.claydonia.powers.rolls import NOTHING, d6s
from calculators.core import facts
from calculators.core.dice import Spread
from calculators.core.fields import about
from calculators.core.inputs import ImpossibleError, between
from calculators.core.working import Outcome, Scenario, Working

ENDURANCE = "claydonia.endurance"
MOST_VICTORY_BONUS = 500


class LateEndurance(StrEnum):
    REROLL = "reroll"
    WASTED = "wasted"
    ADD_NOW = "add-now"


class Toughening(Scenario):
    """`roll` is the real dice's total. `half_hp` is for Endurance that comes from Divide Self, during the game."""

    roll: Annotated[
        Annotated[int, between(8, 48)] | None, about("Total rolled", "The total of the real dice, once rolled.")
    ] = None
    missile_dice: Annotated[MissileDice, about("Missile dice", "The dice of all the missiles that it begins with.")] = 0
    mutant: Annotated[StrictBool, about("Mutant", "Whether it pays for Mutation.")] = False
    victory_bonus: Annotated[
        int, between(0, MOST_VICTORY_BONUS), about("Winner's bonus", "Hit points from winning an earlier game.")
    ] = 0
    half_hp: Annotated[
        HitPoints | None, about("The half's HP now", "For Endurance that comes from Divide Self, during the game.")
    ] = None


class Toughness(Outcome):
    """`maximum` is None for a half."""

    hp: Spread
    maximum: Spread | None = None
    keeps_power: bool = True


def _bonus(roll: int | None, working: Working) -> icepool.Die[int]:
    dice = facts.number(ENDURANCE, "dice")
    working.step(f"Endurance adds {dice}d6{f', and you rolled {roll}' if roll else ''}.", ENDURANCE)
    return NOTHING + roll if roll else d6s(dice)


def _total(hp: Spread) -> str:
    least, most = min(hp.exactly), max(hp.exactly)
    return f"{most:,} HP" if least == most else f"{least:,} to {most:,} HP, {hp.mean:g} on average"


def _after_a_split(half_hp: int, roll: int | None, working: Working) -> Toughness:
    dispute = "claydonia.dispute.endurance-divide"
    reading = working.reading(dispute, LateEndurance)
    working.step("Endurance is meant to be rolled before play, which has already begun.", ENDURANCE, dispute)
    hp = Spread.of((_bonus(roll, working) if reading is LateEndurance.ADD_NOW else NOTHING) + half_hp)
    headlines = {
        LateEndurance.REROLL: "Roll again for a different power. The halves gain no hit points.",
        LateEndurance.WASTED: "The halves keep Endurance, but gain no hit points.",
        LateEndurance.ADD_NOW: f"The half that you choose goes to {_total(hp)}.",
    }
    return working.outcome(Toughness, headlines[reading], hp=hp, keeps_power=reading is not LateEndurance.REROLL)


def _base(monster: Toughening, working: Working) -> int:
    working.step(f"A monster has {usual_hit_points()} HP.", "claydonia.hit-points")
    mutation = facts.number("claydonia.mutation", "hit_point_cost") if monster.mutant else 0
    if monster.missile_dice:
        cost = missile_cost(monster.missile_dice)
        working.step(f"Missiles worth {monster.missile_dice}d6 cost {cost}.", "claydonia.missile-cost")
    if mutation:
        working.step(f"Mutation costs {mutation}.", "claydonia.mutation", "claydonia.settled.endurance-mutation")
    if monster.victory_bonus:
        working.step(f"Winning added {monster.victory_bonus}.", "claydonia.winner-rewards")
    return plain_hit_points(monster.missile_dice) - mutation + monster.victory_bonus


def endure(monster: Toughening) -> Toughness:
    working = Working(monster)
    if monster.half_hp:
        return _after_a_split(monster.half_hp, monster.roll, working)
    start = _base(monster, working) + _bonus(monster.roll, working)
    if (least := start.min_outcome()) < 1:
        raise ImpossibleError(f"missile_dice: too many for a mutant, which must start on 1 HP or more, not {least}")
    hp, plain = Spread.of(start), plain_hit_points(monster.missile_dice)
    if working.reading(MAX_HP, Maximum) is Maximum.STARTING_TOTAL:
        maximum, limit = hp, "That total is your maximum."
    else:
        maximum, limit = Spread.of(NOTHING + plain), f"Your maximum is still {plain}."
    working.step(limit, MAX_HP)
    return working.outcome(Toughness, f"You start on {_total(hp)}. {limit}", hp=hp, maximum=maximum)
