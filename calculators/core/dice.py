"""Rolls to hit, and the spread of a total."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import fsum
from typing import TYPE_CHECKING, Self

from calculators.core.wording import share
from rules_kb.models import Frozen

if TYPE_CHECKING:
    import icepool

SIDES = 6
_FACES = range(1, SIDES + 1)
_NEARLY_SURE = 1 - 2**-53


@lru_cache(maxsize=32)
def hit_chance(to_hit: int) -> Fraction:
    """Return the chance that two dice total `to_hit` or more."""
    return Fraction(sum(first + second >= to_hit for first in _FACES for second in _FACES), SIDES**2)


class Spread(Frozen):
    """The chance of each whole number that can come up, lowest first, and their mean."""

    exactly: dict[int, float]
    mean: float

    @classmethod
    def of(cls, die: "icepool.Die[int]") -> Self:
        ways = die.denominator()
        return cls(
            exactly={total: share(weight, ways) for total, weight in die.items() if weight},
            mean=sum(total * weight for total, weight in die.items()) / ways,
        )

    def tail(self) -> dict[int, float]:
        """Return `at_least` for every total from the lowest to the highest."""
        highest_first = range(max(self.exactly), min(self.exactly) - 1, -1)
        sums = accumulate(self.exactly.get(total, 0.0) for total in highest_first)
        chances = {total: min(chance, _NEARLY_SURE) for total, chance in zip(highest_first, sums, strict=True)}
        return dict(reversed((chances | {highest_first[-1]: 1.0}).items()))

    def at_least(self, total: int) -> float:
        """Return the chance of this total or more. It is 1 only if no lower total can come up."""
        if total <= min(self.exactly):
            return 1.0
        return min(fsum(chance for each, chance in self.exactly.items() if each >= total), _NEARLY_SURE)
