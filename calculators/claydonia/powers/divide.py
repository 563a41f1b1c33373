"""Divide Self: each half's hit points, maximum and attacks."""

from enum import StrEnum
from typing import Annotated

from calculators.claydonia.health import MOST_SPLITS
from calculators.claydonia.limbs import most_attacks
from calculators.claydonia.powers.bodies import Body, is_dead, note_surplus, out_of
from calculators.claydonia.powers.harm import Appearance
from calculators.claydonia.powers.rounding import ROUNDING, Rounding
from calculators.claydonia.rounded import RoundedOutcome
from calculators.core.fields import about
from calculators.core.inputs import between, sized
from calculators.core.wording import counted
from calculators.core.working import Scenario, Working
from rules_kb.models import Frozen

DIVIDE_SELF = "claydonia.divide-self"
MOST_LIMBS = 30
_AGAIN = "claydonia.dispute.divide-again"


class Splitting(StrEnum):
    ONE_SPLIT = "one-split"
    SPLIT_AGAIN = "split-again"


class SharedAttacks(StrEnum):
    FIVE_EACH = "five-each"
    FIVE_SHARED = "five-shared"


class Split(Scenario, Body):
    """`hp` is the piece's that splits, and `starting_hp` the whole monster's. The pairs give the larger half first."""

    earlier_splits: Annotated[
        int, between(0, MOST_SPLITS), about("Earlier splits", "How often this piece has split before.")
    ] = 0
    split_damage: Annotated[
        tuple[Appearance, ...],
        sized(2, 2),
        about("Damage from the split", "What the Clay Master gives each half, the larger first."),
    ] = (0, 0)
    limbs: Annotated[
        Annotated[tuple[Annotated[int, between(0, MOST_LIMBS)], ...], sized(2, 2)] | None,
        about("Limbs", "Each half's attacking limbs, the larger first."),
    ] = None


class Half(Frozen):
    hp: int
    maximum: int
    alive: bool


class Halves(RoundedOutcome):
    """`attacks` is the most that the two can make in a round between them."""

    allowed: bool = True
    halves: tuple[Half, ...] = ()
    attacks: int | None = None


def _halved(total: int) -> tuple[int, int]:
    return total - total // 2, total // 2


def _maximum(split: Split, working: Working) -> int:
    most = split.maximum(working, "The whole monster's")
    for _ in range(split.earlier_splits):
        most = _halved(most)[0]
    if split.earlier_splits:
        earlier = counted(split.earlier_splits, "split")
        working.step(f"After {earlier} this piece's is {most:,}, if it kept any spare points.", _AGAIN, ours=True)
    return most


def _halves(split: Split, working: Working) -> list[Half]:
    most = _maximum(split, working)
    note_surplus(split, working)
    (larger, smaller), maxima = _halved(split.hp), _halved(most)
    working.step(
        f"Your {split.hp:,} HP split into {larger:,} and {smaller:,}, "
        f"and the maximum into {maxima[0]:,} and {maxima[1]:,}.",
        DIVIDE_SELF,
        _AGAIN,
    )
    if split.hp % 2 or most % 2:
        working.reading(ROUNDING, Rounding)  # The readings agree here, so any is obeyed.
        working.step("One half gets the spare point.", ROUNDING)
    first, second = split.split_damage
    if first or second:
        working.step(f"The Clay Master gives {first} and {second} damage for a painful split.", DIVIDE_SELF)
    return [
        Half(hp=max(hp, 0), maximum=maximum, alive=not is_dead(hp, working))
        for hp, maximum in zip((larger - first, smaller - second), maxima, strict=True)
    ]


def _attacks(limbs: list[int], working: Working) -> int:
    attacks, dispute = sum(min(count, most_attacks()) for count in limbs), "claydonia.dispute.divide-attacks"
    if attacks <= most_attacks():
        return attacks
    shared = working.reading(dispute, SharedAttacks) is SharedAttacks.FIVE_SHARED
    working.step(f"The halves get up to {most_attacks()} attacks {'between them' if shared else 'each'}.", dispute)
    return most_attacks() if shared else attacks


def _headline(halves: list[Half], attacks: int | None) -> str:
    first, second = (out_of(half.hp, half.maximum) if half.alive else "died" for half in halves)
    if not any(half.alive for half in halves):
        return "The split kills both halves."
    sizes = f"Each half has {first}." if first == second else f"One half has {first}, and the other has {second}."
    return sizes + ("" if attacks is None else f" Together they make up to {counted(attacks, 'attack')}.")


def divide(split: Split) -> Halves:
    working = Working(split)
    again = working.reading(_AGAIN, Splitting) is Splitting.SPLIT_AGAIN
    working.step("The halves keep Divide Self, and may split again." if again else "You split only once.", _AGAIN)
    if split.earlier_splits and not again:
        return working.outcome(Halves, "A half cannot split again: the new power replaced Divide Self.", allowed=False)
    halves, attacks = _halves(split, working), None
    if split.limbs:
        attacks = _attacks([count for count, half in zip(split.limbs, halves, strict=True) if half.alive], working)
    working.step(
        "Roll one power for the pair. Only one half may use it in a round. Each moves and attacks as its shape allows.",
        DIVIDE_SELF,
        "claydonia.random-powers-table",
    )
    return working.outcome(Halves, _headline(halves, attacks), halves=halves, attacks=attacks)
