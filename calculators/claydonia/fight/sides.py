"""One side of a fight, and the odds that come of two."""

from dataclasses import dataclass
from typing import NamedTuple

LARGEST_ERROR = 1e-10
"""How far out a chance of winning may be, unless a caller allows more."""


class Blow(NamedTuple):
    """One attack: its chance to hit, and the dice of damage and of healing that a hit gives."""

    chance: float
    dice: int
    healing_dice: int = 0


@dataclass(frozen=True)
class Side:
    """Dies at 0. Healing stops at `max_hp` (`hp` unless given), and does nothing above it."""

    hp: int
    blows: tuple[Blow, ...]
    regeneration_dice: int = 0
    max_hp: int | None = None
    healing_sides: int = 3

    @property
    def heals(self) -> bool:
        return bool(self.regeneration_dice) or any(blow.healing_dice for blow in self.blows)

    @property
    def ceiling(self) -> int:
        return self.hp if self.max_hp is None else self.max_hp

    @property
    def most_hp(self) -> int:
        return max(self.hp, self.ceiling) if self.heals else self.hp


class Odds(NamedTuple):
    first_wins: float
    second_wins: float
    rounds: float
