"""The Drop: one or more in a round, against a flyer too."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Self

from pydantic import StrictBool, model_validator

from calculators.claydonia.limbs import Limb, Strike, strikes_of, with_vampirism
from calculators.claydonia.powers import harm
from calculators.claydonia.powers.circumstances import Borrowed, LeftTheTable, Vampiric
from calculators.claydonia.powers.flight import FLIGHT, fall_dice, soft_fall_chance
from calculators.claydonia.powers.rolls import NOTHING, either, is_already_rolled, rolled, tallied
from calculators.core import facts
from calculators.core.dice import Spread
from calculators.core.fields import about
from calculators.core.inputs import sized
from calculators.core.wording import listed, percent
from calculators.core.working import Working
from rules_kb.models import Frozen

DROP = "claydonia.drop"


class DropLimit(StrEnum):
    REPEATABLE = "repeatable"
    ONCE_A_ROUND = "once-a-round"


class DropRoll(StrEnum):
    STANDARD_SEVEN = "standard-seven"
    LIMB_NUMBER = "limb-number"


class Lift(harm.Judged):
    """Each of `attacks` is a limb that tries a Drop, and `appearance` is added to each that lands."""

    attacks: Annotated[tuple[Limb, ...], sized(1, 5), about("Limbs that try a Drop", "Each with its usual roll.")]
    target_flies: Annotated[StrictBool, about("Target has Flight", "A flyer may soften the fall.")] = False
    poison: Annotated[StrictBool, about("Poison", "Whether you have Poison, which adds to sharp attacks.")] = False
    vampiric: Vampiric = False
    borrowed: Borrowed = False
    off_table: LeftTheTable = False

    @model_validator(mode="after")
    def _one_fall(self) -> Self:
        if self.off_table and len(self.attacks) > 1:
            raise ValueError("off_table: keep just the limb whose Drop sent the target off the table")
        return self


class Try(Frozen):
    """`dice` is the limb's and the fall's together, before Flight."""

    hit_chance: float
    dice: int


class Fall(harm.Harm):
    drops: tuple[Try, ...] = ()
    soft_fall_chance: float = 0
    healing: Spread | None = None


def _limbs_used(lift: Lift, working: Working) -> Sequence[Limb]:
    if len(lift.attacks) == 1:
        return lift.attacks
    dispute = "claydonia.dispute.drop-limit"
    if working.reading(dispute, DropLimit) is DropLimit.ONCE_A_ROUND:
        working.step("You get one Drop a round, so only the first limb is counted.", DROP, dispute)
        return lift.attacks[:1]
    working.step("Each Drop uses one attack. We take it that you can reach the target each time.", DROP, dispute)
    return lift.attacks


def _tries(lift: Lift, working: Working) -> list[Strike]:
    strikes = strikes_of(_limbs_used(lift, working), lift.poison, working, "the attacker")
    standard, dispute = facts.number(DROP, "to_hit"), "claydonia.dispute.drop-roll"
    sure = [replace(strikes.pop(0), to_hit=None)] if lift.borrowed and is_already_rolled(working) else []
    if not strikes:
        return sure
    if all(strike.to_hit == standard for strike in strikes):
        working.step(f"Roll two dice: a Drop needs {standard} or more.", DROP, "claydonia.standard-to-hit")
    elif working.reading(dispute, DropRoll) is DropRoll.STANDARD_SEVEN:
        working.step(f"Roll two dice: a Drop needs {standard} or more, whichever limb you use.", DROP, dispute)
        strikes = [replace(strike, to_hit=standard) for strike in strikes]
    else:
        numbers = listed(f"{strike.to_hit}+" for strike in strikes)
        working.step(f"Roll two dice: a Drop needs the limb's own number, {numbers}.", DROP, dispute)
    return sure + strikes


def _healing(tries: Sequence[Strike], fall: int, softened: Fraction, working: Working) -> Spread:
    landings = [replace(strike, dice=strike.dice + dice) for strike in tries for dice in (fall - fall_dice(), fall)]
    fed = [NOTHING + strike.healing_dice for strike in with_vampirism(landings, working, "you")]
    each = (
        either(strike.chance, either(softened, soft, hard))
        for strike, soft, hard in zip(tries, fed[::2], fed[1::2], strict=True)
    )
    return harm.healed(sum(each, NOTHING), working)


def _headline(lift: Lift, tries: Sequence[Strike], fall: int, softened: Fraction, mean: float) -> str:
    if len(tries) > 1:
        return f"{len(tries)} Drops average {mean:.1f} damage{', plus appearance' if lift.appearance is None else ''}."
    strike = tries[0]
    opening = "With no new roll" if strike.to_hit is None else f"On {strike.to_hit}+ ({percent(strike.chance)})"
    dice = strike.damage_dice + fall
    if softened == 1:
        dice -= fall_dice()
    save = f", {fall_dice()}d6 less if the flyer rolls {facts.number(FLIGHT, 'to_hit')}+" if 0 < softened < 1 else ""
    which = "the" if len(lift.attacks) == 1 else "your one"
    return f"{opening}, {which} Drop deals {harm.formula(dice, lift.appearance)}{save}."


def drop(lift: Lift) -> Fall:
    working = Working(lift)
    if lift.off_table:
        return harm.sent_off_the_table(Fall, lift, working)
    tries, fall = _tries(lift, working), facts.number(DROP, "dice")
    limbs = listed(f"{strike.damage_dice}d6" for strike in tries)
    working.step(
        f"{'Each' if len(tries) > 1 else 'The'} fall deals {fall}d6, and the limb adds its own: {limbs}.", DROP
    )
    softened = soft_fall_chance(working) if lift.target_flies else Fraction(0)
    if lift.target_flies:
        working.step("A softened Drop leaves out the fall's dice, with no roll to subtract.", FLIGHT, ours=True)
    fallen = either(softened, NOTHING + fall - fall_dice(), NOTHING + fall)
    tally = tallied((strike.chance, fallen + strike.damage_dice) for strike in tries)
    damage = rolled(tally, harm.judged(lift.appearance, DROP, working))
    fields = harm.harm(damage, lift.target_hp, working)
    healing = _healing(tries, fall, softened, working) if lift.vampiric else None
    headline = _headline(lift, tries, fall, softened, fields["mean_damage"])
    return working.outcome(
        Fall,
        headline + harm.kill_note(fields) + harm.healed_note(healing),
        healing=healing,
        drops=[Try(hit_chance=float(strike.chance), dice=strike.damage_dice + fall) for strike in tries],
        soft_fall_chance=float(softened),
        **fields,
    )
