"""The chances of what one side of a fight does in a turn, as arrays."""

import numpy as np
from numpy.typing import NDArray

from calculators.claydonia.fight.sides import Side
from calculators.core.dice import SIDES

Array = NDArray[np.float64]


def totals(most_dice: int, sides: int) -> Array:
    """Return a table whose row n is the chance of each total on n dice."""
    table = np.zeros((most_dice + 1, most_dice * sides + 1))
    table[0, 0] = 1
    die = np.full(sides, 1 / sides)
    for dice in range(most_dice):
        table[dice + 1, 1 : (dice + 1) * sides + 1] = np.convolve(table[dice, : dice * sides + 1], die)
    return table


def damage_by_healing_dice(side: Side) -> tuple[list[int], Array]:
    """Return each number of healing dice that a turn can give, and a row of its joint chances with each damage."""
    ways = [(1.0, 0, 0)]
    for blow in side.blows:
        hits = [(chance * blow.chance, dice + blow.dice, heal + blow.healing_dice) for chance, dice, heal in ways]
        ways = hits + [(chance * (1 - blow.chance), dice, heal) for chance, dice, heal in ways]
    healing_dice = sorted({heal for _, _, heal in ways})
    most_dice = sum(blow.dice for blow in side.blows)
    chances = np.zeros((len(healing_dice), most_dice + 1))
    for chance, dice, heal in ways:
        chances[healing_dice.index(heal), dice] += chance
    return healing_dice, chances @ totals(most_dice, SIDES)


def exactly_and_at_least(chances: Array, length: int) -> tuple[Array, Array]:
    """Return each row's chance of exactly, and of at least, every total below `length`."""
    padded = np.zeros((len(chances), max(length, chances.shape[1])))
    padded[:, : chances.shape[1]] = chances
    return padded[:, :length], padded[:, ::-1].cumsum(axis=1)[:, ::-1][:, :length]
