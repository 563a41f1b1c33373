"""Where an entry and its neighbours go in a picture as wide as a phone.

Links that point at the entry come from two columns above it, and its own links go to two columns below, so that
every arrow reads downwards and no line crosses a label.
"""

import textwrap
from typing import NamedTuple

from rules_kb.library import Edge, Library
from rules_kb.models import Entry

WIDTH, BOX_WIDTH, BOX_HEIGHT, CENTRE_WIDTH = 358, 154, 58, 250
MOST_NEIGHBOURS = 12
_ROW, _GAP = 64, 26


class Box(NamedTuple):
    entry: Entry
    caption: str
    lines: list[str]
    x: int
    y: int
    arrow: str


class Picture(NamedTuple):
    centre: Box
    neighbours: list[Box]
    height: int
    left_out: int


def in_order(library: Library, entry: Entry) -> list[Edge]:
    """Return an entry's links: those to other rules, then settled points, then disputes with the likeliest first."""

    def rank(edge: Edge) -> tuple[bool, int]:
        other = library[edge.far_end(entry.id)]
        return other.is_point, other.likelihood.rank if other.likelihood else -1

    return sorted(library.edges(entry.id), key=rank)


def _lines(title: str, width: int) -> list[str]:
    return textwrap.wrap(title, width, max_lines=2, placeholder="…")


def _box(other: Entry, caption: str, place: int, centre_y: int, *, above: bool) -> Box:
    row, on_right = divmod(place, 2)
    side = 1 if on_right else -1
    y = centre_y + (_GAP + (row + 1) * _ROW) * (-1 if above else 1)
    edge_x, middle = WIDTH // 2 + side * (WIDTH // 2 - BOX_WIDTH), y + BOX_HEIGHT // 2
    lane = WIDTH // 2 + side * 6
    if above:
        arrow = f"M{edge_x} {middle} Q{lane} {middle} {lane} {middle + 18} V{centre_y - 2}"
    else:
        bend = f"V{middle - 10} Q{lane} {middle} {lane + side * 8} {middle}"
        arrow = f"M{lane} {centre_y + BOX_HEIGHT} {bend} H{edge_x - side}"
    return Box(other, caption, _lines(other.title, 22), WIDTH - BOX_WIDTH if on_right else 0, y, arrow)


def picture(library: Library, entry: Entry) -> Picture:
    edges = in_order(library, entry)
    incoming = [edge for edge in edges[:MOST_NEIGHBOURS] if edge.target == entry.id]
    outgoing = [edge for edge in edges[:MOST_NEIGHBOURS] if edge.source == entry.id]
    above, below = (_GAP + (len(group) + 1) // 2 * _ROW if group else 0 for group in (incoming, outgoing))
    boxes = [_box(library[e.source], f"{e.type} it", place, above, above=True) for place, e in enumerate(incoming)]
    boxes += [_box(library[e.target], f"it {e.type}", place, above, above=False) for place, e in enumerate(outgoing)]
    centre = Box(entry, entry.kind.label, _lines(entry.title, 32), (WIDTH - CENTRE_WIDTH) // 2, above, "")
    return Picture(centre, boxes, above + BOX_HEIGHT + below, len(edges) - len(boxes))
