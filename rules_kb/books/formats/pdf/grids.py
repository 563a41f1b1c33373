"""Tables that a page draws with a line on every side of each cell."""

from collections.abc import Iterator
from itertools import pairwise

from rules_kb.books.formats.pdf.letters import Letter, Letters
from rules_kb.books.formats.tables import Row, Written, is_mostly_prose
from rules_kb.books.models import Box

_NEAR = 2.5  # Points.
_MOST_STROKES = 1_500
_MOST_CELLS = 2_000
_LONGEST_FIGURE = 12


def _grown(box: Box) -> Box:
    return Box(box.left - _NEAR, box.top - _NEAR, box.right + _NEAR, box.bottom + _NEAR)


def _is_level(stroke: Box) -> bool:
    return stroke.right - stroke.left > stroke.bottom - stroke.top


def _joined(strokes: list[Box]) -> Iterator[list[Box]]:
    """Yield each group of strokes that touch one another."""
    left = list(strokes)
    while left:
        group = [left.pop()]
        for stroke in group:
            reach = _grown(stroke)
            group += [each for each in left if reach.overlaps(each)]
            left = [each for each in left if not reach.overlaps(each)]
        yield group


def _distinct(edges: list[float]) -> list[float]:
    in_order = sorted(edges)
    return in_order[:1] + [edge for before, edge in pairwise(in_order) if edge - before > 2 * _NEAR]


def _cells(strokes: list[Box]) -> list[list[tuple[Box, int, int]]]:
    """Return each row's cells, each with how many columns and rows it covers."""
    level, upright = [each for each in strokes if _is_level(each)], [each for each in strokes if not _is_level(each)]
    xs = _distinct([each.left for each in upright] + [edge for each in level for edge in (each.left, each.right)])
    ys = _distinct([each.top for each in level] + [edge for each in upright for edge in (each.top, each.bottom)])
    if min(len(xs), len(ys)) < 3 or len(xs) * len(ys) > _MOST_CELLS:
        return []

    def is_drawn(walls: list[Box], x: float, y: float) -> bool:
        return any(map(_grown(Box(x, y, x, y)).overlaps, walls))

    covered: set[tuple[int, int]] = set()
    rows: list[list[tuple[Box, int, int]]] = []
    for row, (top, foot) in enumerate(pairwise(ys)):
        rows.append([])
        for column, (left, side) in enumerate(pairwise(xs)):
            if (row, column) in covered:
                continue
            walls = (at for at in range(column + 1, len(xs)) if is_drawn(upright, xs[at], (top + foot) / 2))
            floors = (at for at in range(row + 1, len(ys)) if is_drawn(level, (left + side) / 2, ys[at]))
            right, bottom = next(walls, len(xs) - 1), next(floors, len(ys) - 1)
            covered |= {(down, across) for down in range(row, bottom) for across in range(column, right)}
            rows[-1].append((Box(left, top, xs[right], ys[bottom]), right - column, bottom - row))
    return rows


def _holds_several_rows(row: list[list[Letter]]) -> bool:
    """Say whether a row's cells are each a column of short lines, as when no lines are drawn between rows."""
    counts = [len({round(letter.baseline) for letter in cell}) for cell in row]
    return min(counts) > 1 and any(
        len(cell) <= _LONGEST_FIGURE * count for cell, count in zip(row, counts, strict=True)
    )


def ruled_tables(letters: Letters, strokes: list[Box]) -> Iterator[tuple[list[int], list[Row]]]:
    """Yield each table with its characters' indexes. A grid that is mostly empty is a board or a picture."""
    if len(strokes) > _MOST_STROKES or all(map(_is_level, strokes)):
        return
    for group in _joined(strokes):
        grid = _cells(group)
        held = [[letters.between(box.left, box.right, box.top, box.bottom) for box, _, _ in row] for row in grid]
        filled = [[cell for cell in row if cell] for row in held]
        if sum(len(row) > 1 for row in filled) < max(2, len(grid) / 2) or any(
            len(row) > 1 and _holds_several_rows(row) for row in filled
        ):
            continue
        places = [[letters.with_spaces(each.at for each in cell) for cell in row] for row in held]
        rows = [
            [
                Written(letters.words(own), letters.is_bold(own), across, down)
                for (_, across, down), own in zip(*row, strict=True)
            ]
            for row in zip(grid, places, strict=True)
        ]
        if not is_mostly_prose(rows):
            yield sorted(at for row in places for own in row for at in own), rows
