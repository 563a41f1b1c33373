"""The total of a number of dice that is itself uncertain."""

from functools import lru_cache
from itertools import accumulate
from operator import sub

import icepool


@lru_cache(maxsize=8)  # Most other readings roll the same dice again.
def total_of(count: icepool.Die[int], sides: int) -> icepool.Die[int]:
    """Return `count @ d(sides)` by Horner's rule, which is many times quicker on hundreds of dice."""
    ways, scale = [0], 1
    for dice in range(count.max_outcome(), -1, -1):
        running = [0] * sides + list(accumulate([0, *ways] + [0] * (sides - 1)))
        ways = list(map(sub, running[sides:], running))
        ways[0] += count.quantity(dice) * scale
        scale *= sides
    return icepool.Die({total: weight for total, weight in enumerate(ways) if weight})
