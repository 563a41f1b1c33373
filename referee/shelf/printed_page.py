"""What to draw of a printed page: close-ups of a passage that a phone can read, and then the page whole."""

from functools import reduce
from statistics import median_high
from typing import NamedTuple

from referee.shelf import catalogue
from referee.shelf.catalogue import BookFile
from rules_kb.books.marks import Mark, marks
from rules_kb.books.models import Box, Sheet

# In letters' heights.
_WIDEST_ON_A_PHONE, _LEAD_IN, _INDENT = 31, 3, 4


class View(NamedTuple):
    """The `shown` part of a page. Each mark says whether it is the deciding sentence's. `size` is that of the type."""

    page: int
    sheet: Sheet
    shown: Box
    marks: list[tuple[Box, bool]]
    size: float

    @property
    def is_wide(self) -> bool:
        """Whether a phone cannot show it whole in legible type."""
        return self.shown.right - self.shown.left > _WIDEST_ON_A_PHONE * self.size

    @property
    def opens_at(self) -> float:
        """How far across it the deciding sentence starts, less a margin, as a share of its width."""
        start = next((box.left for box, deciding in self.marks if deciding and box.overlaps(self.shown)), 0)
        return max(0, start - self.size - self.shown.left) / (self.shown.right - self.shown.left)


class PrintedPage(NamedTuple):
    close_ups: list[View]
    whole: View


def _together(above: Mark, mark: Mark) -> bool:
    """Return whether a mark is on the line of the one above it, or a little further down the same column."""
    drop = mark.line.top - above.line.top
    beside = mark.line.left > above.line.right or mark.line.right < above.line.left
    return abs(drop) < mark.size / 2 or (0 < drop < 8 * mark.size and not beside)


def _framed(run: list[Mark], sheet: Sheet) -> tuple[Box, float]:
    """Return a box around some lines, with a margin and at least 22 letters' heights wide, and their type size."""
    lines = reduce(Box.around, (mark.line for mark in run))
    size = median_high(mark.size for mark in run)
    side = max(0.6 * size, (22 * size - lines.right + lines.left) / 2)
    left, right = max(0, lines.left - side), min(sheet.width, lines.right + side)
    top, bottom = max(0, lines.top - 2 * size), min(sheet.height, lines.bottom + 2 * size)
    return Box(left, top, right, bottom), size


def _in_its_column(run: list[Mark], deciding: list[Mark]) -> list[Mark]:
    """Return the marks that lie in the same column as the deciding ones, from a line or two above those."""
    lines, size = reduce(Box.around, (mark.line for mark in deciding)), deciding[0].size
    # A sentence's last line may be short, so only a sentence of several lines shows where its column ends.
    right = lines.right + _INDENT * size if deciding[-1].line.top > lines.top + size / 2 else float("inf")
    return [
        mark
        for mark in run
        if mark in deciding
        or (
            mark.line.top > lines.top - _LEAD_IN * size
            and abs(mark.line.left - lines.left) < _INDENT * size
            and mark.line.right < right
        )
    ]


def _close_ups(found: list[Mark], deciding: list[Mark], sheet: Sheet) -> list[tuple[Box, float]]:
    """Return a box and a type size for each column that the deciding marks are in, with a line or two around them."""
    runs: list[list[Mark]] = []
    for mark in found:
        if not runs or not _together(runs[-1][-1], mark):
            runs.append([])
        runs[-1].append(mark)
    own = ([mark for mark in run if mark in deciding] for run in runs)
    return [_framed(_in_its_column(run, each), sheet) for run, each in zip(runs, own, strict=True) if each]


def of(file: BookFile, page: int, pages: range, sentences: list[str], deciding: int | None) -> PrintedPage:
    """Find `sentences` on `pages`, and return what to draw. With no `deciding` one, all are marked alike.

    The close-ups are of the deciding sentence, or of the others if that cannot be found.
    """
    close_ups: list[View] = []
    of_the_rest: list[View] = []
    wholes = {}
    unfound = dict(enumerate(sentences))
    for number, sheet in catalogue.folder_of(file).sheets(pages[0], pages[-1]).items():
        found = dict(zip(unfound, marks(sheet, list(unfound.values())), strict=True))
        boxes = [(mark.box, deciding in (None, at)) for at, each in found.items() for mark in each.marks]
        wholes[number] = View(number, sheet, Box(0, 0, sheet.width, sheet.height), boxes, 0)
        every = [mark for each in found.values() for mark in each.marks]
        strong = [mark for at, each in found.items() for mark in each.marks if deciding in (None, at)]
        close_ups += [View(number, sheet, box, boxes, size) for box, size in _close_ups(every, strong, sheet)]
        of_the_rest += [View(number, sheet, box, boxes, size) for box, size in _close_ups(every, every, sheet)]
        reached = max((at for at, each in found.items() if len(each.marks) > 1), default=0)
        unfound = {at: each.rest for at, each in found.items() if each.rest and at >= reached}
    return PrintedPage(close_ups or of_the_rest, wholes[page])
