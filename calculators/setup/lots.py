"""Seeded draws."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Lots:
    """Python keeps only `random()` the same between versions, so a shared link cannot rely on `shuffle` or `choice`."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def roll(self, dice: int, sides: int = 6) -> int:
        return sum(self.below(sides) + 1 for _ in range(dice))

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]
