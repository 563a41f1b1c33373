"""Where a passage lies on its printed page."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz import fuzz

from rules_kb.books.models import Box, Line, Sheet
from rules_kb.books.prose import letters

_PIECE = 16


class Mark(NamedTuple):
    """Part of a printed line, with the whole `line` that it lies in."""

    box: Box
    line: Box
    size: float


class Marked(NamedTuple):
    """`rest` is the end of the sentence, or all of it, that is not on this page."""

    marks: list[Mark]
    rest: str


def _spans(wanted: str, printed: str, near: int, line_starts: list[int]) -> Iterator[tuple[int, int, int]]:
    """Yield where each piece of `wanted` is printed, and where in `wanted` it ends. It may change column."""
    start = 0
    while start < len(wanted):
        stop = len(wanted) if wanted[start:] in printed else start
        while stop < len(wanted) and wanted[start : stop + 1] in printed:
            stop += 1
        piece, at = wanted[start:stop], -1
        if len(piece) >= _PIECE * (1 if start == 0 or stop == len(wanted) else 2):
            at = printed.find(piece, near) if piece in printed[near:] else printed.rfind(piece)
        elif stop == len(wanted) and len(piece) > 2:
            # A few letters could be anywhere. They count just after the last piece, or at the start of a line.
            at = printed.find(piece, near, near + 3 * _PIECE) if start == 0 else -1
            if at < 0:
                at = next((each for each in line_starts if printed.startswith(piece, each)), -1)
        if at >= 0:
            near, start = at + len(piece), stop
            yield at, near, stop
        elif len(wanted) - start < 2 * _PIECE:
            return
        else:
            start += 1


def _width(mark: str) -> float:
    if mark in " iljtfr.,:;'’!()I":
        return 0.5
    return 1.4 if mark in "mw" or mark.isupper() else 1


def _across(line: Line, count: int) -> float:
    """Return how far along a line its first `count` letters reach, by a guess at their widths."""
    widths = [_width(mark) for mark in line.text]
    reached = accumulate(len(letters(mark)) for mark in line.text)
    at = next((at for at, seen in enumerate(reached) if seen > count), len(widths)) if count else 0
    return line.box.left + (line.box.right - line.box.left) * sum(widths[:at]) / sum(widths)


def marks(sheet: Sheet, sentences: list[str]) -> list[Marked]:
    """Return for each of a passage's sentences the parts of this page's lines that print it."""
    lines = [letters(line.text) for line in sheet.lines]
    starts, printed = [0, *accumulate(map(len, lines))], "".join(lines)
    wanted = [letters(sentence) for sentence in sentences]
    whole = fuzz.partial_ratio_alignment("".join(wanted), printed)
    near, found = max(0, whole.dest_start - _PIECE) if whole else 0, []
    for sentence in wanted:
        parts, rest = [], sentence
        for first, last, reached in _spans(sentence, printed, near, starts):
            near, rest = last, sentence[reached:]
            for line, start, stop in zip(sheet.lines, starts, starts[1:], strict=False):
                if max(first, start) < min(last, stop):
                    left, right = _across(line, max(first, start) - start), _across(line, min(last, stop) - start)
                    parts.append(Mark(line.box._replace(left=left, right=right), line.box, line.size))
        found.append(Marked(parts, rest))
    return found
