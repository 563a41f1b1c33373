"""Charge: how far it reaches, its dice, and when it leaves you confused."""

from enum import StrEnum
from typing import Annotated

from pydantic import StrictBool

from calculators.claydonia.limbs import Strike
from calculators.claydonia.powers import harm
from calculators.claydonia.powers.circumstances import Borrowed, Vampiric
from calculators.claydonia.powers.rolls import d6s, either, note_missiles_left, roll_for, when
from calculators.claydonia.powers.rounding import MOST_SPANS, Spans, whole_spans
from calculators.core import facts
from calculators.core.fields import about
from calculators.core.inputs import between
from calculators.core.wording import counted
from calculators.core.working import Working

CHARGE = "claydonia.charge"
MOST_MOVEMENT = 20


class Cost(StrEnum):
    ONE_ATTACK = "one-attack"
    ALL_ATTACKS = "all-attacks"


class FallingShort(StrEnum):
    DISTANCE_ONLY = "distance-only"
    MISS_TOO = "miss-too"


class FlyingCharge(StrEnum):
    FLYING_COUNTS = "flying-counts"
    LEGS_ONLY = "legs-only"


class Doubling(StrEnum):
    DOUBLE_FIRST = "double-first"
    ADD_FIRST = "add-first"


class TeleportedCharge(StrEnum):
    NO_DICE = "no-dice"
    ADDS_DICE = "adds-dice"


class Run(harm.Aimed):
    """`spans` is the straight run to the target, after any Teleport. With no `movement`, the run is taken to reach."""

    spans: Annotated[Spans, about("Hand-spans to the target", "The straight run, after any Teleport.")]
    movement: Annotated[
        Annotated[int, between(0, MOST_MOVEMENT)] | None,
        about("Your usual movement", "In hand-spans. Without it, the run is taken to reach."),
    ] = None
    flying_movement: Annotated[
        int, between(0, MOST_MOVEMENT), about("Flying movement", "In hand-spans, for a monster with Flight.")
    ] = 0
    doubled: Annotated[StrictBool, about("Move doubled", "Whether Movement Mastery doubles the move.")] = False
    teleported_spans: Annotated[
        int, between(0, MOST_SPANS), about("Hand-spans teleported first", "A Teleport made before the run.")
    ] = 0
    charged_last_round: Annotated[StrictBool, about("Charged last round", "A round must pass between Charges.")] = False
    borrowed: Borrowed = False
    poison: Annotated[
        StrictBool, about("Sharp, with Poison", "Whether the charger has Poison and strikes with something sharp.")
    ] = False
    vampiric: Vampiric = False


class Impact(harm.Blow):
    longest_run: int | None = None
    confusion_chance: float = 0
    uses_all_attacks: bool = False


def charge_dice(spans: int) -> int:
    return facts.number(CHARGE, "base_dice") + spans * facts.number(CHARGE, "dice_per_span")


def _speed(on_foot: int, flying: int, working: Working) -> int:
    if flying <= on_foot:
        return on_foot
    dispute = "claydonia.dispute.flight-charge"
    if working.reading(dispute, FlyingCharge) is FlyingCharge.LEGS_ONLY:
        working.step("Only your movement on the ground counts.", dispute)
        return on_foot
    working.step("You charge at your flying speed, and cannot also swoop.", "claydonia.flight", dispute)
    return flying


def _longest_run(run: Run, working: Working) -> int | None:
    if run.movement is None:
        return None
    speed, extra = _speed(run.movement, run.flying_movement, working), facts.number(CHARGE, "extra_spans")
    if not run.doubled:
        working.step(f"You can run {speed} + {extra} = {speed + extra} hand-spans, in a straight line.", CHARGE)
        return speed + extra
    dispute, times = "claydonia.dispute.move-charge", facts.number("claydonia.movement-mastery", "movement_multiplier")
    if working.reading(dispute, Doubling) is Doubling.DOUBLE_FIRST:
        longest, worked = speed * times + extra, f"{speed} × {times} + {extra}"
    else:
        longest, worked = (speed + extra) * times, f"({speed} + {extra}) × {times}"
    working.step(f"With Movement Mastery you can run {worked} = {longest} hand-spans.", CHARGE, dispute)
    return longest


def _teleported(spans: int, working: Working) -> int:
    if not spans:
        return 0
    dispute = "claydonia.dispute.teleport-charge"
    counts = working.reading(dispute, TeleportedCharge) is TeleportedCharge.ADDS_DICE
    working.step(
        f"Teleporting {counted(spans, 'hand-span')} {'adds to the run' if counts else 'adds no dice'}.", dispute
    )
    return spans * counts


def _strike(run: Run, working: Working) -> Strike:
    spans = whole_spans(run.spans, working) + _teleported(run.teleported_spans, working)
    working.step(
        f"A run of {counted(spans, 'hand-span')} adds {charge_dice(spans) - charge_dice(0)} to the base of "
        f"{charge_dice(0)} dice: {charge_dice(spans)}d6.",
        CHARGE,
        "claydonia.settled.charge-distance",
    )
    poisoned = run.poison and harm.is_poisoned(working)
    return Strike(charge_dice(spans), None, poison_dice=facts.number("claydonia.poison", "extra_dice") * poisoned)


def _uses_all_attacks(working: Working) -> bool:
    dispute = "claydonia.dispute.charge-cost"
    uses_all = working.reading(dispute, Cost) is Cost.ALL_ATTACKS
    working.step(f"It uses {_cost(uses_all)}, and its dice replace the limb's.", dispute)
    if uses_all:
        note_missiles_left(working)
    return uses_all


def _cost(uses_all: bool) -> str:
    return "all your attacks" if uses_all else "one attack"


def _does_a_miss_confuse(working: Working) -> bool:
    dispute = "claydonia.dispute.charge-short"
    confuses = working.reading(dispute, FallingShort) is FallingShort.MISS_TOO
    effect = "confuses you: you lose your next turn, but may counterattack" if confuses else "does not confuse you"
    working.step(f"Arriving and missing {effect}.", CHARGE, dispute)
    return confuses


def charge(run: Run) -> Impact:
    working = Working(run)
    if run.charged_last_round:
        working.step("A round must pass between one Charge and the next.", CHARGE)
        headline = "You cannot Charge two rounds running."
        return working.outcome(Impact, headline, allowed=False, **harm.no_harm(run, working))
    longest = _longest_run(run, working)
    if longest is not None and run.spans > longest:
        working.step("Falling short confuses you: for your next action you may only counterattack.", CHARGE)
        headline = (
            f"You fall short, as you can run only {longest} spans. You lose your next turn, but may counterattack."
        )
        return working.outcome(Impact, headline, longest_run=longest, confusion_chance=1, **harm.no_harm(run, working))
    chance, strike = roll_for(CHARGE, working, run.borrowed), _strike(run, working)
    healing = harm.healing_dice(strike, run.vampiric, working)
    fields = harm.harm(either(chance, d6s(strike.damage_dice)), run.target_hp, working)
    harm.note_average(chance, fields, CHARGE, working)
    uses_all, confuses = _uses_all_attacks(working), _does_a_miss_confuse(working)
    reach = f" Range {longest} spans." if longest and (run.doubled or run.flying_movement) else ""
    return working.outcome(
        Impact,
        f"{when(CHARGE, chance)}, deal {strike.damage_dice}d6.{harm.kill_note(fields)}{harm.healing_note(healing)} "
        f"It uses {_cost(uses_all)}{', and a miss confuses you' if confuses else ''}.{reach}",
        hit_chance=float(chance),
        dice=strike.damage_dice,
        healing_dice=healing,
        longest_run=longest,
        confusion_chance=float((1 - chance) * confuses),
        uses_all_attacks=uses_all,
        **fields,
    )
