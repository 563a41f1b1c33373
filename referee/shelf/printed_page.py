"""What to draw of a printed page: close-ups of a passage that a phone can read, and then the page whole."""

from functools import reduce
from typing import NamedTuple

from referee.shelf import catalogue
from referee.shelf.catalogue import BookFile
from rules_kb.books.marks import Mark, marks
from rules_kb.books.models import Box, Sheet


class View(NamedTuple):
    """The `shown` part of a page. Each mark says whether it is the deciding sentence's. `size` is that of the type."""

    page: int
    sheet: Sheet
    shown: Box
    marks: list[tuple[Box, bool]]
    size: float


class PrintedPage(NamedTuple):
    close_ups: list[View]
    whole: View


def _together(above: Mark, mark: Mark) -> bool:
    drop = mark.line.top - above.line.top
    beside = mark.line.left > above.line.right or mark.line.right < above.line.left
    return abs(drop) < mark.size / 2 or (0 < drop < 8 * mark.size and not beside)


def _close_ups(found: list[Mark], sheet: Sheet) -> list[tuple[Box, float]]:
    """One for each column that the passage runs through, with a line or two around it."""
    runs: list[list[Mark]] = []
    for mark in found:
        if not runs or not _together(runs[-1][-1], mark):
            runs.append([])
        runs[-1].append(mark)
    views = []
    for run in runs:
        box, size = reduce(Box.around, (mark.line for mark in run)), sorted(mark.size for mark in run)[len(run) // 2]
        side = max(0.6 * size, (22 * size - box.right + box.left) / 2)
        left, top = max(0, box.left - side), max(0, box.top - 2 * size)
        views.append(
            (Box(left, top, min(sheet.width, box.right + side), min(sheet.height, box.bottom + 2 * size)), size)
        )
    return views


def of(file: BookFile, page: int, pages: range, sentences: list[str], deciding: int | None) -> PrintedPage:
    """`sentences` are looked for on `pages`, in turn. With no `deciding` one, all are marked alike."""
    close_ups, wholes, left = [], {}, dict(enumerate(sentences))
    for number, sheet in catalogue.text_of(file).sheets(pages[0], pages[-1]).items():
        found = dict(zip(left, marks(sheet, list(left.values())), strict=True))
        boxes = [(mark.box, deciding in (None, at)) for at, each in found.items() for mark in each.marks]
        wholes[number] = View(number, sheet, Box(0, 0, sheet.width, sheet.height), boxes, 0)
        every = [mark for each in found.values() for mark in each.marks]
        close_ups += [View(number, sheet, box, boxes, size) for box, size in _close_ups(every, sheet)]
        reached = max((at for at, each in found.items() if len(each.marks) > 1), default=0)
        left = {at: each.rest for at, each in found.items() if each.rest and at >= reached}
    return PrintedPage(close_ups, wholes[page])
