"""Use Opponent As Missile: the three hits, and what each monster takes."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Self

from pydantic import StrictBool, model_validator

from calculators.claydonia.limbs import Limb, most_attacks, strikes_of
from calculators.claydonia.powers import harm
from calculators.claydonia.powers.rolls import NOTHING, d6s, either
from calculators.claydonia.powers.throws import Collision, Throw, catch_chance, catch_note
from calculators.core import facts
from calculators.core.dice import Spread
from calculators.core.fields import about
from calculators.core.inputs import between, sized
from calculators.core.wording import as_float, counted, listed, percent
from calculators.core.working import Working

THROW_OPPONENT = "claydonia.use-opponent-as-missile"


class ThirdHit(StrEnum):
    CARRY_ON = "carry-on"
    ATTACKS_END = "attacks-end"
    ALWAYS_LANDS = "always-lands"


class DropsAsHits(StrEnum):
    THEY_COUNT = "they-count"
    PLAIN_HITS = "plain-hits"


class OpponentThrow(Throw):
    """`hits` are ordinary ones so far. `attacks` is only for the odds of scoring enough."""

    hits: Annotated[int, between(0, 5), about("Ordinary hits so far", "On the monster to be thrown, this turn.")] = 3
    drops_and_bowls: Annotated[
        int, between(0, 5), about("Drops and Bowls landed", "One reading counts them as hits.")
    ] = 0
    declined: Annotated[StrictBool, about("Passed up the throw", "Whether you attacked on instead of throwing.")] = (
        False
    )
    struck: Annotated[StrictBool, about("The real throw", "Whether it struck the target.")] = True
    attacks: Annotated[
        tuple[Limb, ...], sized(0, 5), about("Your attacks", "Give them for the odds of scoring enough hits.")
    ] = ()

    @model_validator(mode="after")
    def _within_a_round(self) -> Self:
        if (total := self.hits + self.drops_and_bowls) > most_attacks():
            raise ValueError(
                f"hits: with Drops and Bowls they come to {total}, and you have only {most_attacks()} attacks"
            )
        return self


class OpponentCollision(Collision):
    may_attack_on: bool = True
    enough_hits_chance: float | None


def _enough_hits_chance(limbs: Sequence[Limb], needed: int, working: Working) -> float | None:
    if not limbs:
        return None
    strikes = strikes_of(limbs, False, working)
    chance = sum((either(strike.chance, NOTHING + 1) for strike in strikes), NOTHING).probability(">=", needed)
    numbers = listed(f"{strike.to_hit}+" for strike in strikes)
    working.step(f"With attacks on {numbers}, the chance of {needed} hits is {percent(chance)}.", THROW_OPPONENT)
    return as_float(chance)


def _hits_counted(throw: OpponentThrow, needed: int, working: Working) -> int:
    if throw.hits >= needed or not throw.drops_and_bowls:
        return throw.hits
    dispute = "claydonia.dispute.drop-throw"
    count = working.reading(dispute, DropsAsHits) is DropsAsHits.THEY_COUNT
    working.step(f"A Drop or a Bowl {'counts' if count else 'does not count'} as one of the hits.", dispute)
    return throw.hits + throw.drops_and_bowls * count


def _does_it_land(throw: OpponentThrow, working: Working) -> bool:
    if throw.struck:
        return True
    dispute = "claydonia.dispute.throw-opponent"
    lands = working.reading(dispute, ThirdHit) is ThirdHit.ALWAYS_LANDS
    working.step(f"The throw missed, {'but the target is hurt anyway' if lands else 'so the target is safe'}.", dispute)
    return lands


def _opponent_thrown(throw: OpponentThrow, enough: float | None, working: Working) -> OpponentCollision:
    thrown_dice, dice = facts.number(THROW_OPPONENT, "thrown_dice"), facts.number(THROW_OPPONENT, "target_dice")
    working.step(f"A thrown monster takes {thrown_dice}d6, and its target {dice}d6.", THROW_OPPONENT)
    thrown, damage, caught, out = NOTHING, NOTHING, Fraction(0), False
    if throw.off_table:
        out = harm.spare_the_fallen(working)
        first = f"nothing and {harm.fate(out)}"
    else:
        thrown = d6s(thrown_dice) + harm.judged(throw.thrown_appearance, THROW_OPPONENT, working, "the thrown one's")
        first = harm.formula(thrown_dice, throw.thrown_appearance)
    if _does_it_land(throw, working):
        caught = catch_chance(throw, working)
        damage = either(1 - caught, d6s(dice) + harm.judged(throw.appearance, THROW_OPPONENT, working))
    else:
        dice = 0
    second = harm.formula(dice, throw.appearance) + catch_note(caught) if dice else "nothing"
    fields = harm.harm(damage, throw.target_hp, working)
    return working.outcome(
        OpponentCollision,
        f"The thrown monster takes {first}. Its target takes {second}.{harm.kill_note(fields)}",
        dice=dice,
        catch_chance=float(caught),
        thrown_damage=Spread.of(thrown),
        out_of_game=out,
        enough_hits_chance=enough,
        **fields,
    )


def throw_opponent(throw: OpponentThrow) -> OpponentCollision:
    working, needed = Working(throw), facts.number(THROW_OPPONENT, "hits_needed")
    enough, hits = _enough_hits_chance(throw.attacks, needed, working), _hits_counted(throw, needed, working)
    working.step(f"The throw needs {needed} hits, and must come as soon as you have them.", THROW_OPPONENT)
    if hits >= needed and not throw.declined:
        return _opponent_thrown(throw, enough, working)
    may_attack_on = True
    headline = f"You cannot throw yet: you have {counted(hits, 'hit')}, and need {needed}."
    if enough is not None:
        headline += f" A full set of attacks gets there {percent(enough)} of the time."
    if hits >= needed:
        dispute = "claydonia.dispute.throw-opponent"
        may_attack_on = working.reading(dispute, ThirdHit) is not ThirdHit.ATTACKS_END
        rest = "You may use any attacks that are left." if may_attack_on else "Your attacks end for this turn."
        working.step(f"You passed up the throw. {rest}", dispute)
        headline = f"You passed up the throw, so you cannot make it later. {rest}"
    return working.outcome(
        OpponentCollision,
        headline,
        allowed=False,
        may_attack_on=may_attack_on,
        enough_hits_chance=enough,
        **harm.no_harm(throw, working),
    )
