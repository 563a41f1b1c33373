"""Missile Mastery: tearing off, absorbing and catching missiles."""

from enum import StrEnum
from fractions import Fraction
from typing import Annotated

import icepool
from pydantic import StrictBool

from calculators.claydonia.health import HitPoints, missile_cost
from calculators.claydonia.limbs import Dice
from calculators.claydonia.powers.bodies import death_chance
from calculators.claydonia.powers.rolls import NOTHING, d6s, either, needs, roll_for
from calculators.claydonia.rounded import RoundedOutcome
from calculators.core import facts
from calculators.core.dice import Spread
from calculators.core.fields import about
from calculators.core.wording import as_float, percent
from calculators.core.working import Scenario, Working

MASTERY = "claydonia.missile-mastery"


class Act(StrEnum):
    TEAR = "tear"
    ABSORB = "absorb"
    CATCH = "catch"


class Clay(StrEnum):
    OWN = "own"
    ENEMY = "enemy"
    BLOB = "blob"


class Halving(StrEnum):
    ONE_PER_DIE = "one-per-die"
    TWO_PER_DIE = "two-per-die"
    HALF_ROLLED = "half-rolled"


class TornClay(StrEnum):
    LOWERS_MAXIMUM = "lowers-maximum"
    CURRENT_ONLY = "current-only"


class EnemyClay(StrEnum):
    ANY_ORDINARY = "any-ordinary"
    OWN_ONLY = "own-only"


class BlobCatch(StrEnum):
    CATCHABLE = "catchable"
    UNCATCHABLE = "uncatchable"


class Handling(Scenario):
    """`heals` is for a monster that also has Regenerate or Vampiric Regeneration."""

    action: Annotated[Act, about("You want to", "Tear off, absorb or catch a missile.")]
    dice: Annotated[Dice, about("The missile's dice", "The six-sided dice that it deals.")]
    hp: Annotated[HitPoints, about("Your HP now", "The hit points that you have now.")]
    missile: Annotated[Clay, about("The missile is", "Your own clay, an enemy's, or a Blob of Death.")] = Clay.OWN
    heals: Annotated[StrictBool, about("You also have a healing power", "Regenerate or Vampiric Regeneration.")] = False


class Handled(RoundedOutcome):
    """`hp` is yours afterwards. `maximum_follows` says whether your maximum moves with it, if you can heal."""

    allowed: bool = True
    hp: Spread
    catch_chance: float = 0
    death_chance: float = 0
    maximum_follows: bool | None = None


def _refused(handling: Handling, why: str, working: Working, *rules: str) -> Handled:
    working.step(why, MASTERY, *rules)
    return working.outcome(Handled, why, allowed=False, hp=Spread.of(NOTHING + handling.hp))


def _worth(dice: int, working: Working) -> icepool.Die[int]:
    dispute = "claydonia.dispute.missile-halving"
    reading = working.reading(dispute, Halving)
    if reading is Halving.HALF_ROLLED:
        working.step(f"Roll the missile's {dice}d6 and halve the total, rounding down.", MASTERY, dispute)
        return d6s(dice) // 2
    each = missile_cost(1) if reading is Halving.TWO_PER_DIE else missile_cost(1) // 2
    working.step(f"At {each} HP a die, a {dice}d6 missile is worth {each * dice}.", MASTERY, dispute)
    return NOTHING + each * dice


def _does_maximum_follow(working: Working) -> bool:
    dispute = "claydonia.dispute.mastery-healing"
    follows = working.reading(dispute, TornClay) is TornClay.LOWERS_MAXIMUM
    effect = "lowers your maximum too, until you absorb it" if follows else "leaves your maximum alone"
    working.step(f"Torn clay {effect}.", dispute)
    return follows


def _risk(death: Fraction) -> str:
    if death == 1:
        return " That kills you."
    return f" {percent(death)} to die." if death else ""


def _exchange(handling: Handling, working: Working) -> Handled:
    worth, tearing = _worth(handling.dice, working), handling.action is Act.TEAR
    after = handling.hp - worth if tearing else handling.hp + worth
    spread, death = Spread.of(after.clip(0, None)), death_chance(after, working)
    follows = _does_maximum_follow(working) if handling.heals and (tearing or handling.missile is Clay.OWN) else None
    amount = f"{worth.max_outcome()} HP" if len(worth) == 1 else f"half of {handling.dice}d6"
    left = f"{max(spread.exactly):,}" if len(worth) == 1 else f"{spread.mean:.1f} on average"
    verb = f"Tearing off {handling.dice}d6 costs" if tearing else f"Absorbing {handling.dice}d6 gives"
    headline = f"{verb} {amount}, leaving you on {left}.{_risk(death)}"
    if follows:
        headline += f" Your maximum {'falls' if tearing else 'rises'} too."
    return working.outcome(Handled, headline, hp=spread, death_chance=as_float(death), maximum_follows=follows)


def _tear(handling: Handling, working: Working) -> Handled:
    least, most = facts.number(MASTERY, "least_dice"), facts.number(MASTERY, "most_dice")
    if not least <= handling.dice <= most:
        why = f"A torn-off missile is worth {least}d6 to {most}d6, so you cannot make one of {handling.dice}d6."
        return _refused(handling, why, working, "claydonia.settled.missile-sizes")
    working.step("You may tear off a missile at any time. The Clay Master rates it.", MASTERY)
    return _exchange(handling, working)


def _absorb(handling: Handling, working: Working) -> Handled:
    if handling.missile is Clay.BLOB:
        why = "You cannot absorb a Blob of Death, but you may throw it again."
        return _refused(handling, why, working, "claydonia.settled.blobs-mastery")
    if handling.missile is Clay.ENEMY:
        dispute = "claydonia.dispute.mastery-enemy-clay"
        if working.reading(dispute, EnemyClay) is EnemyClay.OWN_ONLY:
            return _refused(handling, "An enemy's missile gives you no hit points.", working, dispute)
        working.step("An enemy's ordinary missile can be absorbed like your own.", dispute)
    working.step("You may absorb a missile only on your own turn.", MASTERY)
    working.step("The rulebook sets no ceiling on this gain, so none is applied.", MASTERY, ours=True)
    return _exchange(handling, working)


def _catch(handling: Handling, working: Working) -> Handled:
    dispute, blob = "claydonia.dispute.blobs-catch", handling.missile is Clay.BLOB
    hit = f"{handling.dice}d6{' and the punch' if blob else ''}"
    if blob and working.reading(dispute, BlobCatch) is BlobCatch.UNCATCHABLE:
        chance, headline = Fraction(0), f"You cannot catch a Blob of Death. You take {hit}."
    else:
        chance = roll_for(MASTERY, working)
        headline = f"On {needs(MASTERY)}, you catch it and take nothing. Otherwise you take {hit}."
    working.step(f"We take it that the missile is on target, so it deals {handling.dice}d6 if not caught.", MASTERY)
    if blob:
        working.step("The punch is judged by appearance, and is left out here.", "claydonia.blobs-of-death", dispute)
    after = handling.hp - either(1 - chance, d6s(handling.dice))
    death = death_chance(after, working)
    return working.outcome(
        Handled,
        headline + _risk(death),
        allowed=chance > 0,
        hp=Spread.of(after.clip(0, None)),
        catch_chance=float(chance),
        death_chance=as_float(death),
    )


def handle_missile(handling: Handling) -> Handled:
    actions = {Act.TEAR: _tear, Act.ABSORB: _absorb, Act.CATCH: _catch}
    return actions[handling.action](handling, Working(handling))
