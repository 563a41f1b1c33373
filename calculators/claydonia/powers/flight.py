"""Flight: the swoop, and a flyer's softer fall."""

from dataclasses import replace
from enum import StrEnum
from fractions import Fraction
from itertools import accumulate
from typing import Annotated

import icepool
from pydantic import StrictBool

from calculators.claydonia.limbs import Limb, Strike, strikes_of, with_vampirism
from calculators.claydonia.powers import harm
from calculators.claydonia.powers.circumstances import Vampiric
from calculators.claydonia.powers.rolls import NOTHING, d6s, either, needs, roll_for
from calculators.claydonia.totals import total_of
from calculators.core import facts
from calculators.core.dice import SIDES, Spread, hit_chance
from calculators.core.fields import about
from calculators.core.inputs import sized
from calculators.core.wording import counted, listed
from calculators.core.working import Working

FLIGHT = "claydonia.flight"


class SoftFall(StrEnum):
    SAVING_ROLL = "saving-roll"
    AUTOMATIC = "automatic"


class SwoopRolls(StrEnum):
    ROLL_EACH = "roll-each"
    AUTOMATIC = "automatic"


class Swoop(harm.Aimed):
    attacks: Annotated[tuple[Limb, ...], sized(1, 5), about("Your attacks", "The limbs that the flyer attacks with.")]
    poison: Annotated[StrictBool, about("Poison", "Whether the flyer has Poison, which adds to sharp attacks.")] = False
    vampiric: Vampiric = False


class Pass(harm.Harm):
    """`attacks_granted` is for a swoop that succeeds."""

    hit_chance: float
    counter_chance: float
    attacks_granted: Spread
    healing: Spread | None


def fall_dice() -> int:
    return facts.number(FLIGHT, "fall_reduction_dice")


def soft_fall_chance(working: Working) -> Fraction:
    """Return the chance that a flyer takes less from a Drop or a Toss."""
    dispute = "claydonia.dispute.flight-drop"
    if working.reading(dispute, SoftFall) is SoftFall.AUTOMATIC:
        working.step(f"A flyer always takes {fall_dice()}d6 less.", FLIGHT, dispute)
        return Fraction(1)
    working.step(f"The flyer rolls two dice, and takes {fall_dice()}d6 less on {needs(FLIGHT)}.", FLIGHT, dispute)
    return hit_chance(facts.number(FLIGHT, "to_hit"))


def _best_first(swoop: Swoop, automatic: bool, working: Working) -> list[Strike]:
    strikes = strikes_of(swoop.attacks, swoop.poison, working, "the flyer")
    if automatic:
        strikes = [replace(strike, to_hit=None) for strike in strikes]
    strikes.sort(key=lambda strike: strike.mean_damage, reverse=True)
    if len({str(strike) for strike in strikes}) > 1:
        working.step(f"You use the limbs with the best average first: {listed(strikes, 'then')}.", FLIGHT, ours=True)
    return strikes


def swoop(swoop: Swoop) -> Pass:
    working, dispute = Working(swoop), "claydonia.dispute.swoop-rolls"
    chance, dice, most = roll_for(FLIGHT, working), facts.number(FLIGHT, "swoop_attack_dice"), len(swoop.attacks)
    working.step(
        f"A success gives {dice}d6 attacks, up to your usual {most}, and no counterattack. "
        "You must end your move away from the target.",
        FLIGHT,
    )
    automatic = working.reading(dispute, SwoopRolls) is SwoopRolls.AUTOMATIC
    working.step(
        "Those attacks hit with no more rolls. After a failure you make none, and can be counterattacked."
        if automatic
        else f"Each attack still rolls to hit. After a failure you make your {counted(most, 'attack')} as usual, "
        "and can be counterattacked.",
        dispute,
    )
    strikes, granted = _best_first(swoop, automatic, working), d6s(dice).clip(None, most)

    def earned(on_a_hit: list[int]) -> icepool.Die[int]:
        each = (either(strike.chance, NOTHING + count) for strike, count in zip(strikes, on_a_hit, strict=True))
        totals = list(accumulate(each, initial=NOTHING))
        success: icepool.Die[int] = icepool.Die([totals[count] for count in granted], times=granted.quantities())
        return either(chance, success, NOTHING if automatic else totals[-1])

    fields = harm.harm(total_of(earned([strike.damage_dice for strike in strikes]), SIDES), swoop.target_hp, working)
    healing = None
    if swoop.vampiric:
        fed = with_vampirism(strikes, working, "you")
        healing = harm.healed(earned([strike.healing_dice for strike in fed]), working)
    return working.outcome(
        Pass,
        f"On {needs(FLIGHT)}, {dice}d6 {'sure hits' if automatic else 'attacks'} (at most {most}) and no counter. "
        f"Average damage {fields['mean_damage']:.1f}.{harm.kill_note(fields)}{harm.healed_note(healing)}",
        healing=healing,
        hit_chance=float(chance),
        counter_chance=float(1 - chance),
        attacks_granted=Spread.of(granted),
        **fields,
    )
