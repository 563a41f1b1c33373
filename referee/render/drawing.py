"""Geometry for the pictures that templates draw."""

import math
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float


def on_circle(share: float, radius: float) -> Point:
    """Return the point a share of the way clockwise from the top, around the origin, with y growing downwards."""
    return Point(round(radius * math.sin(math.tau * share), 1), round(-radius * math.cos(math.tau * share), 1))


def towards(start: Point, end: Point, distance: float) -> Point:
    """Return the point this far from `start` on the way to `end`."""
    share = distance / (math.dist(start, end) or 1)
    return Point(round(start.x + (end.x - start.x) * share, 1), round(start.y + (end.y - start.y) * share, 1))
