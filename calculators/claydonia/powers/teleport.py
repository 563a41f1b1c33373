"""Teleport: arriving, scattering or staying put."""

from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from pydantic import StrictBool

from calculators.claydonia.powers.rolls import needs, roll_for
from calculators.core import facts
from calculators.core.dice import hit_chance
from calculators.core.fields import about
from calculators.core.inputs import between
from calculators.core.wording import counted, percent
from calculators.core.working import Outcome, Scenario, Working

TELEPORT = "claydonia.teleport"
COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_FAILURE = "claydonia.dispute.teleport-fail"
_LEAST_NEAR_MISS = 5
_LEAST_ROLL = 2


class Purpose(StrEnum):
    TRAVEL = "travel"
    ESCAPE = "escape"


class Failure(StrEnum):
    ALWAYS_SCATTER = "always-scatter"
    NEAR_MISS = "near-miss"


class Jump(Scenario):
    """`roll`, `direction` and `distance` are real dice, if they have been rolled."""

    purpose: Annotated[Purpose, about("You teleport", "To travel, or to escape a counterattack.")] = Purpose.TRAVEL
    roll: Annotated[Annotated[int, between(2, 12)] | None, about("Your two dice", "Their total, once rolled.")] = None
    direction: Annotated[
        Annotated[int, between(1, 8)] | None,
        about("The d8, for direction", "The scatter's direction, once rolled. A 1 is north."),
    ] = None
    distance: Annotated[
        Annotated[int, between(1, 6)] | None, about("The d6, for distance", "The scatter's hand-spans, once rolled.")
    ] = None
    teleported_this_round: Annotated[
        StrictBool, about("Already teleported this round", "There is one Teleport a round.")
    ] = False


class Arrival(Outcome):
    allowed: bool = True
    success_chance: float = 0
    scatter_chance: float = 0
    stay_chance: float = 1
    heading: str | None = None
    spans: int | None = None


def _least_scatter(jump: Jump, working: Working) -> int:
    """Return the lowest roll that moves the monster at all."""
    to_hit = facts.number(TELEPORT, "to_hit")
    if jump.purpose is Purpose.ESCAPE:
        working.reading(_FAILURE, Failure)  # The readings agree here, so either is obeyed.
        working.step("A failed escape leaves you in place, open to counterattacks.", TELEPORT, _FAILURE)
        return to_hit
    if working.reading(_FAILURE, Failure) is Failure.NEAR_MISS:
        working.step(f"It replaces walking. A failure of {_LEAST_NEAR_MISS} or more scatters you.", TELEPORT, _FAILURE)
        return _LEAST_NEAR_MISS
    working.step("It replaces walking, and every failure scatters you.", TELEPORT, _FAILURE)
    return _LEAST_ROLL


def _reaching(least: int, roll: int | None) -> Fraction:
    return hit_chance(least) if roll is None else Fraction(roll >= least)


def _odds(jump: Jump, scatter: Fraction, stay: Fraction) -> str:
    if jump.purpose is Purpose.ESCAPE:
        return f"On {needs(TELEPORT)}, you escape. Otherwise you stay and can be counterattacked."
    stays = f", and stay put {percent(stay)}" if stay else ""
    return f"On {needs(TELEPORT)}, go where you like. You scatter {percent(scatter)} of the time{stays}."


def _scattered(jump: Jump, working: Working) -> Arrival:
    compass, spans = (facts.number(TELEPORT, f"scatter_{die}_sides") for die in ("direction", "distance"))
    working.step(f"The d{compass} gives the direction, and the d{spans} the hand-spans.", TELEPORT, _FAILURE)
    working.step("Agree on north first. A 1 is north, and the numbers run clockwise.", _FAILURE, ours=True)
    heading = COMPASS[jump.direction - 1] if jump.direction else None
    far = counted(jump.distance, "hand-span") if jump.distance else f"1d{spans} hand-spans"
    headline = f"You scatter {far} {heading or f'in the direction that a d{compass} gives'}, from where you stand."
    return working.outcome(Arrival, headline, scatter_chance=1, stay_chance=0, heading=heading, spans=jump.distance)


def teleport(jump: Jump) -> Arrival:
    working = Working(jump)
    if jump.teleported_this_round:
        working.step(f"You get {facts.number(TELEPORT, 'uses_per_round')} Teleport a round.", TELEPORT)
        return working.outcome(Arrival, "You cannot Teleport again this round.", allowed=False)
    roll_for(TELEPORT, working)
    success = _reaching(facts.number(TELEPORT, "to_hit"), jump.roll)
    moves = success if success == 1 else _reaching(_least_scatter(jump, working), jump.roll)
    scatter, stay, escape = moves - success, 1 - moves, jump.purpose is Purpose.ESCAPE
    if jump.roll is None:
        headline = _odds(jump, scatter, stay)
    elif scatter:
        return _scattered(jump, working)
    elif success:
        headline = f"The Teleport works: go where you like{', with no counterattack' if escape else ''}."
    else:
        headline = f"The Teleport fails, and you stay where you are.{' You can be counterattacked.' if escape else ''}"
    return working.outcome(
        Arrival, headline, success_chance=float(success), scatter_chance=float(scatter), stay_chance=float(stay)
    )
