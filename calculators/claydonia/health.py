"""A monster's hit points: the most that it can heal to, and the damage that kills it."""

import math
from enum import StrEnum
from typing import Annotated

from calculators.core import facts
from calculators.core.fields import about
from calculators.core.inputs import Input, between
from calculators.core.working import Working

MOST_HP = 1000
MOST_MISSILE_DICE = 24
MOST_SPLITS = 5
HitPoints = Annotated[int, between(1, MOST_HP)]
Splits = Annotated[
    int,
    between(0, MOST_SPLITS),
    about("Times divided", "For a piece of a divided monster. Its HP at the start are then its own share."),
]


class Maximum(StrEnum):
    STARTING_TOTAL = "starting-total"
    FIFTY_LESS_MISSILES = "fifty-less-missiles"


class Death(StrEnum):
    AT_ZERO = "at-zero"
    BELOW_ZERO = "below-zero"


def usual_hit_points() -> int:
    return facts.number("claydonia.hit-points", "hit_points")


def missile_cost(dice: int) -> int:
    return dice * facts.number("claydonia.missile-cost", "hit_points_per_die")


def plain_hit_points(missile_dice: int, splits: int = 0) -> int:
    """Return the usual total less its missiles, halved for each split, with any spare point."""
    return math.ceil((usual_hit_points() - missile_cost(missile_dice)) / (1 << splits))


def maximum(starting_hp: int, missile_dice: int, working: Working, splits: int = 0) -> int:
    """Return the most that a monster can heal to. For a piece, `missile_dice` are the whole monster's."""
    plain = plain_hit_points(missile_dice, splits)
    is_plain = starting_hp in (plain, plain_hit_points(missile_dice) >> splits)  # With the spare point, or without.
    if is_plain or working.reading("claydonia.dispute.max-hp", Maximum) is Maximum.STARTING_TOTAL:
        return starting_hp
    return plain


def last_gasp(working: Working) -> int:
    """Return the damage beyond its hit points that it takes to kill a monster."""
    return int(working.reading("claydonia.dispute.death", Death) is Death.BELOW_ZERO)


class Health(Input):
    """`starting_hp` is `hp` unless given. It, `missile_dice` and `splits` matter only to a monster that heals."""

    hp: Annotated[HitPoints, about("Hit points", "What it has now.")]
    starting_hp: Annotated[
        HitPoints | None, about("HP at the start", "What it began the game on, if it has been hurt since.")
    ] = None
    missile_dice: Annotated[
        int,
        between(0, MOST_MISSILE_DICE),
        about("Missile dice paid for", "The dice of all the missiles that it began with."),
    ] = 0
    splits: Splits = 0

    def maximum(self, working: Working) -> int:
        return maximum(self.starting_hp or self.hp, self.missile_dice, working, self.splits)
