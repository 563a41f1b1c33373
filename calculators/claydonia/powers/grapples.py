"""Slam, Toss and Bite, whose damage is judged rather than rolled."""

from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from pydantic import StrictBool

from calculators.claydonia.powers import harm
from calculators.claydonia.powers.circumstances import Borrowed, LeftTheTable
from calculators.claydonia.powers.flight import FLIGHT, fall_dice, soft_fall_chance
from calculators.claydonia.powers.rolls import NOTHING, d6s, either, roll_for, spend_all_attacks, when
from calculators.core import facts
from calculators.core.fields import about
from calculators.core.working import Working

SLAM = "claydonia.slam"
TOSS = "claydonia.toss"
BITE = "claydonia.bite"


class TossedFlyer(StrEnum):
    SUBTRACT_ROLL = "subtract-roll"
    NO_EFFECT = "no-effect"


class BiteWounds(StrEnum):
    CLAY_ONLY = "clay-only"
    CLAY_AND_POINTS = "clay-and-points"


class Slam(harm.Judged):
    borrowed: Borrowed = False
    off_table: LeftTheTable = False


class Toss(Slam):
    target_flies: Annotated[StrictBool, about("Target has Flight", "A flyer may soften the fall.")] = False


class Bite(harm.Judged):
    """`appearance` is the damage that the Clay Master names. `poison` is for a biter whose model has teeth."""

    borrowed: Borrowed = False
    poison: Annotated[
        StrictBool, about("Teeth, with Poison", "Whether the biter has Poison and a model with teeth.")
    ] = False


class Landing(harm.Blow):
    soft_fall_chance: float = 0


class Mouthful(harm.Blow):
    wounds_last: bool


def _dealt(appearance: int | None) -> str:
    return "damage by appearance" if appearance is None else f"{appearance} damage"


def slam(slam: Slam) -> harm.Blow:
    working = Working(slam)
    spend_all_attacks(SLAM, working)
    if slam.off_table:
        return harm.sent_off_the_table(harm.Blow, slam, working)
    chance = roll_for(SLAM, working, slam.borrowed)
    fields = harm.harm(either(chance, NOTHING + harm.judged(slam.appearance, SLAM, working)), slam.target_hp, working)
    headline = f"{when(SLAM, chance)}, the Slam deals {_dealt(slam.appearance)}.{harm.kill_note(fields)}"
    return working.outcome(harm.Blow, headline, hit_chance=float(chance), **fields)


def _softened(working: Working) -> Fraction:
    dispute = "claydonia.dispute.flight-toss"
    if working.reading(dispute, TossedFlyer) is TossedFlyer.NO_EFFECT:
        working.step("Flight takes nothing off a Toss.", dispute)
        return Fraction(0)
    chance = soft_fall_chance(working)
    working.step("Those dice are rolled and taken off the judged damage, stopping at 0.", dispute)
    return chance


def toss(toss: Toss) -> Landing:
    working = Working(toss)
    spend_all_attacks(TOSS, working)
    if toss.off_table:
        return harm.sent_off_the_table(Landing, toss, working)
    chance = roll_for(TOSS, working, toss.borrowed)
    judged = NOTHING + harm.judged(toss.appearance, TOSS, working, "the sound and the target's")
    softened = _softened(working) if toss.target_flies else Fraction(0)
    landing = either(softened, (judged - d6s(fall_dice())).clip(0, None), judged)
    fields = harm.harm(either(chance, landing), toss.target_hp, working)
    less = f", less {fall_dice()}d6" if softened else ""
    save = f" if the flyer rolls {facts.number(FLIGHT, 'to_hit')}+" if 0 < softened < 1 else ""
    headline = f"{when(TOSS, chance)}, the Toss deals {_dealt(toss.appearance)}{less}{save}.{harm.kill_note(fields)}"
    return working.outcome(Landing, headline, hit_chance=float(chance), soft_fall_chance=float(softened), **fields)


def _do_wounds_last(working: Working) -> bool:
    dispute = "claydonia.dispute.bite-lasting"
    last = working.reading(dispute, BiteWounds) is BiteWounds.CLAY_ONLY
    points = "the hit points stay lost" if last else "a victim that lives regains the hit points as the round ends"
    working.step(f"The clay is put back, and {points}.", BITE, dispute)
    return last


def bite(bite: Bite) -> Mouthful:
    working = Working(bite)
    spend_all_attacks(BITE, working)
    chance = roll_for(BITE, working, bite.borrowed)
    working.step(
        f"The Clay Master names the damage, which is likely to be {facts.number(BITE, 'usual_least_damage')} or more. "
        + ("None is entered, so the figures leave it out." if bite.appearance is None else f"It is {bite.appearance}."),
        BITE,
    )
    dice = facts.number("claydonia.poison", "extra_dice") if bite.poison and harm.is_poisoned(working) else 0
    fields = harm.harm(either(chance, d6s(dice) + (bite.appearance or 0)), bite.target_hp, working)
    last = _do_wounds_last(working)
    named = "what the Clay Master says" if bite.appearance is None else _dealt(bite.appearance)
    headline = (
        f"{when(BITE, chance)}, the Bite deals {named}{f' + {dice}d6' if dice else ''}"
        f"{'' if last else ', until the round ends'}.{harm.kill_note(fields)}"
    )
    return working.outcome(Mouthful, headline, hit_chance=float(chance), dice=dice, wounds_last=last, **fields)
