"""Use Self As Missile: dice from your hit points, and the recoil."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

import icepool
from pydantic import StrictBool

from calculators.claydonia.health import last_gasp
from calculators.claydonia.powers import harm
from calculators.claydonia.powers.bodies import death_chance
from calculators.claydonia.powers.rolls import NOTHING, d6s, either, rolled
from calculators.claydonia.powers.rounding import rounded, rounding_if
from calculators.claydonia.powers.throws import Collision, Throw, catch_chance, catch_note
from calculators.core import facts
from calculators.core.dice import Spread
from calculators.core.fields import about
from calculators.core.inputs import between, sized
from calculators.core.wording import as_float, percent
from calculators.core.working import Working

THROW_SELF = "claydonia.use-self-as-missile"
MOST_THROWN_HP = 500


class SelfThrows(StrEnum):
    ONE_THROW = "one-throw"
    THREE_THROWS = "three-throws"


class SelfThrow(Throw):
    """`struck` says of each real throw whether it struck the target. `off_table` is about the last."""

    hp: Annotated[int, between(1, MOST_THROWN_HP), about("Your HP before the throw", "They set the damage dice.")]
    struck: Annotated[
        tuple[StrictBool, ...], sized(1, 3), about("The real throws", "Whether each struck the target.")
    ] = (True,)


class SelfCollision(Collision):
    """`dice` is for the first throw."""

    throws: int
    death_chance: float


def _throws_made(throw: SelfThrow, working: Working) -> Sequence[bool]:
    dispute = "claydonia.dispute.self-missile-cost"
    if working.reading(dispute, SelfThrows) is SelfThrows.ONE_THROW:
        rest = " Only the first is counted." if len(throw.struck) > 1 else ""
        working.step(f"One real throw replaces your move and all your attacks.{rest}", dispute)
        return throw.struck[:1]
    working.step("Each real throw counts as one of your missiles for the turn.", dispute, "claydonia.turn")
    return throw.struck


def _dice_at(hp: int, working: Working) -> int:
    per_die = facts.number(THROW_SELF, "hit_points_per_die")
    return facts.number(THROW_SELF, "base_dice") + rounded(Fraction(hp, per_die), working)


def _first_dice(hp: int, working: Working) -> int:
    dice, base = _dice_at(hp, working), _dice_at(0, working)
    per_die = facts.number(THROW_SELF, "hit_points_per_die")
    working.step(
        f"At a die for every {per_die}, your {hp} HP add {dice - base} to the base of {base} dice: {dice}d6.",
        THROW_SELF,
        *rounding_if(hp % per_die),
    )
    return dice


def _volley(
    hp: int, chances: Sequence[Fraction], recoil: icepool.Die[int], working: Working
) -> icepool.Die[tuple[int, int, int]]:
    """Return your hit points, the dice dealt and the throws that hurt, after throws that may each hurt."""
    dead = -last_gasp(working) if hp <= recoil.max_outcome() * len(chances) else 0
    state: icepool.Die[tuple[int, int, int]] = icepool.Die([(hp, 0, 0)])

    def thrown(before: tuple[int, int, int], taken: int, hurts: int) -> tuple[int, int, int]:
        left, dice, hits = before
        if left <= dead:
            return left, dice, hits
        return left - taken, dice + hurts * _dice_at(left, working), hits + hurts

    for chance in chances:
        state = icepool.map(thrown, state, recoil, either(chance, NOTHING + 1))
    return state


def throw_self(throw: SelfThrow) -> SelfCollision:
    working, recoil_dice = Working(throw), facts.number(THROW_SELF, "self_damage_dice")
    struck, dice = _throws_made(throw, working), _first_dice(throw.hp, working)
    if len(struck) > 1:
        working.step("Later throws count their dice from the hit points then left, if you live.", THROW_SELF)
    if not all(struck):
        working.step("A throw that misses does nothing to the target.", "claydonia.dispute.self-missile-cost")
    caught = catch_chance(throw, working) if any(struck) else Fraction(0)
    looks = harm.judged(throw.appearance, THROW_SELF, working) if any(struck) else 0
    working.step(f"You take {recoil_dice}d6 from each throw, hit or miss.", THROW_SELF)
    recoil = d6s(recoil_dice) + harm.judged(throw.thrown_appearance, THROW_SELF, working, "your own")
    out, off_table = False, throw.off_table and len(struck) == len(throw.struck)
    if off_table:
        working.step("Leaving the table spares you nothing.", "claydonia.off-the-table", ours=True)
        out = harm.is_out_of_game(working)
    volley = _volley(throw.hp, [(1 - caught) * hit for hit in struck], recoil, working)
    fields = harm.harm(rolled(volley.marginals[1:], looks), throw.target_hp, working)
    death = death_chance(volley.marginals[0], working)
    kill = harm.kill_note(fields)
    if len(struck) > 1:
        dealt = f"{len(struck)} throws average {fields['mean_damage']:.1f} damage.{kill} Each costs you"
    else:
        taken = harm.formula(dice, throw.appearance) + catch_note(caught) if struck[0] else "nothing"
        dealt = f"The target takes {taken}.{kill} You take"
    risk = f" ({percent(death)} to die)" if death else ""
    if out:
        risk = " and are out of the game"
    return working.outcome(
        SelfCollision,
        f"{dealt} {harm.formula(recoil_dice, throw.thrown_appearance)}{risk}.",
        dice=dice * struck[0],
        throws=len(struck),
        catch_chance=float(caught),
        thrown_damage=Spread.of(throw.hp - volley.marginals[0]),
        death_chance=as_float(death),
        out_of_game=out,
        **fields,
    )
