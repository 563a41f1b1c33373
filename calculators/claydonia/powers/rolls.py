"""What many powers roll: a roll to hit, and six-sided dice."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction

import icepool

from calculators.claydonia.attack import MissileBudget
from calculators.claydonia.totals import total_of
from calculators.core import facts
from calculators.core.dice import SIDES, hit_chance
from calculators.core.wording import percent
from calculators.core.working import Working

NOTHING = icepool.Die([0])


class BorrowedRoll(StrEnum):
    SAME_HIT = "same-hit"
    ROLL_AGAIN = "roll-again"


def d6s(dice: int) -> icepool.Die[int]:
    return dice @ icepool.d(SIDES)


def either(chance: Fraction, success: icepool.Die[int], failure: icepool.Die[int] = NOTHING) -> icepool.Die[int]:
    return icepool.Die([success, failure], times=[chance.numerator, chance.denominator - chance.numerator])


def rolled(tally: icepool.Die[tuple[int, int]], each_hit: int = 0) -> icepool.Die[int]:
    """Return the damage from a tally of dice and hits. Rolling once at the end is far quicker than adding up damage."""
    by_hits: dict[int, dict[int, int]] = defaultdict(dict)
    for (dice, hits), weight in tally.items():
        by_hits[hits][dice] = weight
    totals = [total_of(icepool.Die(counts), SIDES) + hits * each_hit for hits, counts in by_hits.items()]
    return icepool.Die(totals, times=[sum(counts.values()) for counts in by_hits.values()])


def tallied(tries: Iterable[tuple[Fraction, icepool.Die[int]]]) -> icepool.Die[tuple[int, int]]:
    """Return the dice dealt and the hits scored by some tries, each a chance to hit and a number of dice."""
    tally: icepool.Die[tuple[int, int]] = icepool.Die([(0, 0)])
    for chance, dice in tries:
        tally = icepool.map(
            lambda before, hit, more: (before[0] + hit * more, before[1] + hit),
            tally,
            either(chance, NOTHING + 1),
            dice,
        )
    return tally


def needs(power: str) -> str:
    """Return a power's roll and its chance, as in "7+ (58.3%)"."""
    to_hit = facts.number(power, "to_hit")
    return f"{to_hit}+ ({percent(hit_chance(to_hit))})"


def is_already_rolled(working: Working) -> bool:
    """Say whether the hit that borrowed a power is that power's own roll."""
    dispute = "claydonia.dispute.borrow-reroll"
    same = working.reading(dispute, BorrowedRoll) is BorrowedRoll.SAME_HIT
    text = "The hit that borrowed the power counts as its roll." if same else "A borrowed power makes its own roll."
    working.step(text, "claydonia.borrow-power", dispute)
    return same


def roll_for(power: str, working: Working, borrowed: bool = False) -> Fraction:
    """Return the chance that a power works."""
    if borrowed and is_already_rolled(working):
        return Fraction(1)
    working.step(f"Roll two dice: you need {needs(power)}.", power, "claydonia.settled.hit-numbers")
    return hit_chance(facts.number(power, "to_hit"))


def when(power: str, chance: Fraction) -> str:
    """Return the opening of a headline."""
    return "With no new roll" if chance == 1 else f"On {needs(power)}"


def spend_all_attacks(power: str, working: Working) -> None:
    working.step("It takes all your attacks for the round.", power, "claydonia.settled.two-all-attacks")
    note_missiles_left(working)


def note_missiles_left(working: Working) -> None:
    """Note whether a monster that has spent every attack may still throw."""
    dispute = "claydonia.dispute.missile-budget"
    if working.reading(dispute, MissileBudget) is MissileBudget.SEPARATE:
        working.step("You may still throw missiles, as they use no attacks.", dispute)
    else:
        working.step("Missiles use attacks, so you cannot throw any this round.", dispute)
