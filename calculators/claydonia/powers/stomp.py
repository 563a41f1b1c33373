"""Stomp: whether one is left, and the target's share of its dice."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import model_validator

from calculators.claydonia.limbs import Strike, VampireDice
from calculators.claydonia.powers import harm
from calculators.claydonia.powers.circumstances import Borrowed, Vampiric
from calculators.claydonia.powers.rolls import d6s, either, roll_for, spend_all_attacks, when
from calculators.core import facts
from calculators.core.fields import about
from calculators.core.inputs import between
from calculators.core.working import Working

STOMP = "claydonia.stomp"
MOST_MISSES = 50


class StompLimit(StrEnum):
    TWO_SUCCESSES = "two-successes"
    TWO_ATTEMPTS = "two-attempts"


class StompHealing(StrEnum):
    ENEMY_DICE = "enemy-dice"
    ALL_TWELVE = "all-twelve"


class Shoe(harm.Aimed):
    """`landed` and `missed` count earlier Stomps. The target takes the dice that nobody else is given."""

    landed: Annotated[int, between(0, 2), about("Stomps landed earlier", "In this game.")] = 0
    missed: Annotated[int, between(0, MOST_MISSES), about("Stomps missed earlier", "In this game.")] = 0
    bystander_dice: Annotated[
        int,
        between(0, 12),
        about("Dice given to other monsters", "The Clay Master shares the dice among those struck."),
    ] = 0
    own_dice: Annotated[int, between(0, 12), about("Dice given to you", "For a stomper whose own clay is struck.")] = 0
    borrowed: Borrowed = False
    vampiric: Vampiric = False

    @model_validator(mode="after")
    def _one_pool(self) -> Self:
        if (shared := self.bystander_dice + self.own_dice) > (pool := facts.number(STOMP, "dice")):
            raise ValueError(f"bystander_dice: with your own they come to {shared}, and there are only {pool} to share")
        return self


class Crush(harm.Blow):
    """`uses_left` includes this one."""

    uses_left: int


def _uses_left(shoe: Shoe, working: Working) -> int:
    dispute, uses = "claydonia.dispute.stomp-limit", facts.number(STOMP, "uses")
    misses_count = working.reading(dispute, StompLimit) is StompLimit.TWO_ATTEMPTS
    left = max(uses - shoe.landed - shoe.missed * misses_count, 0)
    working.step(
        f"You get {uses} a game, and a miss {'uses' if misses_count else 'does not use'} one up. "
        f"You have {left or 'none'} left.",
        STOMP,
        dispute,
    )
    if shoe.borrowed:
        working.assume("claydonia.dispute.borrow-stomp")
    return left


def _healing_dice(shoe: Shoe, pool: int, working: Working) -> int:
    if not shoe.vampiric:
        return 0
    if shoe.own_dice and working.reading("claydonia.dispute.vampire-dice", VampireDice) is VampireDice.PER_DIE:
        dispute = "claydonia.dispute.stomp-vampire"
        feeds = working.reading(dispute, StompHealing) is StompHealing.ALL_TWELVE
        working.step(f"The dice given to you {'heal you too' if feeds else 'heal nothing'}.", dispute)
        pool -= 0 if feeds else shoe.own_dice
    return harm.healing_dice(Strike(pool, None), True, working)


def stomp(shoe: Shoe) -> Crush:
    working = Working(shoe)
    if not (left := _uses_left(shoe, working)):
        headline = "You have no Stomps left this game."
        return working.outcome(Crush, headline, allowed=False, uses_left=0, **harm.no_harm(shoe, working))
    spend_all_attacks(STOMP, working)
    chance, pool = roll_for(STOMP, working, shoe.borrowed), facts.number(STOMP, "dice")
    dice = pool - shoe.bystander_dice - shoe.own_dice
    working.step(
        f"The Clay Master shares {pool}d6 among those struck: "
        + ("all" if dice == pool else f"{shoe.own_dice} to you, {shoe.bystander_dice} to others and {dice}")
        + " to the target, which must be adjacent.",
        STOMP,
        "claydonia.settled.stomp-shared",
    )
    healing = _healing_dice(shoe, pool, working)
    fields = harm.harm(either(chance, d6s(dice)), shoe.target_hp, working)
    harm.note_average(chance, fields, STOMP, working)
    headline = (
        f"{when(STOMP, chance)}, the target takes {harm.formula(dice, 0)}.{harm.kill_note(fields)}"
        f"{harm.healing_note(healing)} Stomps in hand: {left}."
    )
    return working.outcome(
        Crush, headline, hit_chance=float(chance), dice=dice, healing_dice=healing, uses_left=left, **fields
    )
