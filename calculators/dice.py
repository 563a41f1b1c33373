"""Rolls to hit, and the spread of a total."""

from fractions import Fraction
from functools import lru_cache
from math import fsum
from typing import TYPE_CHECKING, Self

from calculators.wording import share
from rules_kb.models import Frozen

if TYPE_CHECKING:
    import icepool

SIDES = 6
_FACES = range(1, SIDES + 1)


@lru_cache(maxsize=32)
def hit_chance(to_hit: int) -> Fraction:
    """The chance that two dice total `to_hit` or more."""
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

    def at_least(self, total: int) -> float:
        """Is 1 only if no lower total can come up."""
        if total <= min(self.exactly):
            return 1.0
        return min(fsum(chance for each, chance in self.exactly.items() if each >= total), 1 - 2**-53)
