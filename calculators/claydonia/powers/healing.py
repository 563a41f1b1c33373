"""Regenerate and Scavenger: dice that heal, and where the healing stops."""

from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Self

from pydantic import StrictBool, model_validator

from calculators.claydonia.powers.bodies import MAX_HP, Build, Piece
from calculators.claydonia.powers.rolls import d6s
from calculators.claydonia.powers.rounding import rounded, rounding_if
from calculators.claydonia.rounded import RoundedOutcome
from calculators.core import facts
from calculators.core.dice import Spread
from calculators.core.fields import about
from calculators.core.inputs import ImpossibleError, between, sized
from calculators.core.wording import as_float, counted, percent
from calculators.core.working import Scenario, Working

REGENERATE = "claydonia.regenerate"
SCAVENGER = "claydonia.scavenger"
MOST_ROUNDS = 20
MOST_PUSHES = 7
MOST_MISSILES = 60
MOST_CORPSES = 8
MOST_MEAL_DICE = 200
MOST_ENDURANCE = 48


class Move(StrEnum):
    WALKED = "walked"
    STILL = "still"
    TELEPORTED = "teleported"


class Moving(StrEnum):
    OWN_MOVEMENT = "own-movement"
    EVERY_TURN = "every-turn"
    FORCED_TOO = "forced-too"


class TeleportHealing(StrEnum):
    HEALS = "heals"
    WALKING_ONLY = "walking-only"


class Cap(StrEnum):
    UNCAPPED = "uncapped"
    CAPPED = "capped"


class EnduringCorpse(StrEnum):
    BONUS_COUNTS = "bonus-counts"
    BASE_ONLY = "base-only"


class DeadHalf(StrEnum):
    HALF_VALUE = "half-value"
    FULL_VALUE = "full-value"


class Rest(Scenario, Piece):
    """In each round you make `move` on your turn, and are moved in `pushes` other players' turns."""

    move: Annotated[Move, about("On your turn you", "Whether you moved, stood still or teleported.")] = Move.WALKED
    pushes: Annotated[
        int,
        between(0, MOST_PUSHES),
        about("Others' turns a round in which you are moved", "One reading lets those heal you too."),
    ] = 0
    rounds: Annotated[int, between(1, MOST_ROUNDS), about("Rounds", "How many such rounds, with no new wounds.")] = 1


class Corpse(Build):
    """`endurance` is the part of `starting_hp` that Endurance gave. For a `half`, describe the whole monster."""

    endurance: Annotated[
        int,
        between(0, MOST_ENDURANCE),
        about("Endurance bonus", "The part of its starting hit points that Endurance gave."),
    ] = 0
    half: Annotated[
        StrictBool, about("A divided half", "Whether it is a half. Describe the whole monster all the same.")
    ] = False

    @model_validator(mode="after")
    def _bonus_within_total(self) -> Self:
        if self.endurance and (self.starting_hp or 0) <= self.endurance:
            raise ValueError(f"starting_hp: must be given, and be more than the {self.endurance} from Endurance")
        return self


class Meal(Scenario, Piece):
    missiles: Annotated[int, between(0, MOST_MISSILES), about("Missiles eaten", "How many missiles are eaten.")] = 0
    corpses: Annotated[
        tuple[Corpse, ...], sized(0, MOST_CORPSES), about("Dead monsters eaten", "How each began the game.")
    ] = ()


class Healing(RoundedOutcome):
    """`full_chance` is that of ending on your maximum, which is 0 if nothing caps the healing."""

    dice: int
    hp: Spread
    mean_healed: float
    full_chance: float


def _healed(hp: int, dice: int, most: int | None, working: Working) -> Healing:
    after = (d6s(dice) + hp).clip(None, None if most is None else max(most, hp))
    spread, full = Spread.of(after), Fraction(0) if most is None else after.probability(">=", most)
    if not dice:
        headline = f"You heal nothing, and stay on {hp:,} HP."
    elif most is not None and hp >= most:
        headline = f"You heal nothing, as you cannot go past your maximum of {most:,} HP."
    else:
        cap = f", stopping at {most:,} ({percent(full)} to get there)" if full else ""
        headline = f"Heal {dice}d6{cap}. On average you go from {hp:,} to {spread.mean:.1f} HP."
    return working.outcome(
        Healing,
        headline,
        dice=dice,
        hp=spread,
        mean_healed=spread.mean - hp,
        full_chance=as_float(full),
    )


def _does_own_turn_heal(move: Move, working: Working) -> bool:
    if move is Move.WALKED:
        return True
    dispute = "claydonia.dispute.regen-move"
    if working.reading(dispute, Moving) is Moving.EVERY_TURN:
        working.step("You heal on each of your turns, moving or not.", dispute)
        return True
    if move is Move.STILL:
        working.step("Standing still heals nothing.", dispute)
        return False
    dispute = "claydonia.dispute.teleport-regen"
    heals = working.reading(dispute, TeleportHealing) is TeleportHealing.HEALS
    working.step(f"A Teleport {'counts' if heals else 'does not count'} as moving.", dispute)
    return heals


def _healing_pushes(pushes: int, working: Working) -> int:
    if not pushes:
        return 0
    dispute = "claydonia.dispute.regen-move"
    heals = working.reading(dispute, Moving) is Moving.FORCED_TOO
    working.step(f"Being moved by others heals {'you once in each of their turns' if heals else 'nothing'}.", dispute)
    return pushes * heals


def regenerate(rest: Rest) -> Healing:
    working, each = Working(rest), facts.number(REGENERATE, "dice")
    working.step(f"Moving heals {each}d6, once a turn, up to your maximum.", REGENERATE)
    dice = each * rest.rounds * (_does_own_turn_heal(rest.move, working) + _healing_pushes(rest.pushes, working))
    if rest.rounds > 1:
        working.step(
            f"Over {rest.rounds} such rounds, with no new wounds, you roll {counted(dice, 'die', 'dice')}.", REGENERATE
        )
    return _healed(rest.hp, dice, rest.maximum(working), working)


def _corpse_worth(corpse: Corpse, working: Working) -> Fraction:
    worth = Fraction(corpse.maximum(working, "The dead monster's"))
    if corpse.endurance and worth != corpse.began_on:
        working.step("Its Endurance bonus is no part of that maximum, so it does not count.", MAX_HP, ours=True)
    elif corpse.endurance:
        dispute = "claydonia.dispute.endurance-scavenger"
        counts = working.reading(dispute, EnduringCorpse) is EnduringCorpse.BONUS_COUNTS
        working.step(f"The {corpse.endurance} from Endurance {'count' if counts else 'are left out'}.", dispute)
        worth -= 0 if counts else corpse.endurance
    if corpse.half:
        dispute = "claydonia.dispute.divide-scavenger"
        halved = working.reading(dispute, DeadHalf) is DeadHalf.HALF_VALUE
        working.step(f"A dead half is worth {'half' if halved else 'all'} of that.", dispute)
        worth /= facts.number("claydonia.divide-self", "halves") if halved else 1
    return worth


def _corpse_dice(corpse: Corpse, working: Working) -> int:
    worth, per_die = _corpse_worth(corpse, working), facts.number(SCAVENGER, "hit_points_per_die")
    dice = rounded(worth / per_die, working)
    working.step(
        f"At a die for every {per_die}, its {float(worth):g} HP give {counted(dice, 'die', 'dice')}.",
        SCAVENGER,
        *rounding_if(worth % per_die),
    )
    return dice


def scavenge(meal: Meal) -> Healing:
    working, dispute = Working(meal), "claydonia.dispute.scavenge-cap"
    dice = meal.missiles * facts.number(SCAVENGER, "missile_dice")
    if meal.missiles:
        working.step(f"Eating {counted(meal.missiles, 'missile')} gives {dice}d6.", SCAVENGER)
    dice += sum(_corpse_dice(corpse, working) for corpse in meal.corpses)
    if dice > MOST_MEAL_DICE:
        raise ImpossibleError(f"corpses: with the missiles, they must come to 0 to {MOST_MEAL_DICE} dice, not {dice}")
    working.step("You must touch what you eat, and it is then gone.", SCAVENGER, dispute)
    capped = working.reading(dispute, Cap) is Cap.CAPPED
    working.step("Anything over your maximum is lost." if capped else "You may go above your maximum.", dispute)
    return _healed(meal.hp, dice, meal.maximum(working) if capped else None, working)
