"""Where a passage lies on its printed page."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz import fuzz

from rules_kb.books.models import Box, Line, Sheet
from rules_kb.books.prose import letters

_PIECE = 16


class Mark(NamedTuple):
    """Part of a printed line, with the whole `line` that it lies in. It `ends` its sentence, or else that runs on."""

    box: Box
    line: Box
    size: float
    ends: bool


def _spans(wanted: str, printed: str, near: int) -> Iterator[tuple[int, int, bool]]:
    """Where the letters are. A sentence that runs on to another column or page is found in pieces."""
    if (at := printed.find(wanted, near)) >= 0 or (at := printed.rfind(wanted)) >= 0:
        yield at, at + len(wanted), True
        return
    start = 0
    while start + _PIECE <= len(wanted):
        stop = start + _PIECE - 1
        while stop < len(wanted) and wanted[start : stop + 1] in printed:
            stop += 1
        if stop - start >= _PIECE * (1 if start == 0 or stop == len(wanted) else 2):
            at = printed.find(wanted[start:stop])
            yield at, at + stop - start, stop > len(wanted) - _PIECE
            start = stop
        else:
            start += 1


def _across(line: Line, count: int) -> float:
    """How far along a line its first `count` letters reach, by a guess at their widths."""
    widths = [
        0.5 if mark in " iljtfr.,:;'’!()I" else 1.4 if mark in "mw" or mark.isupper() else 1 for mark in line.text
    ]
    reached = accumulate(len(letters(mark)) for mark in line.text)
    at = next((at for at, seen in enumerate(reached) if seen > count), len(widths)) if count else 0
    return line.box.left + (line.box.right - line.box.left) * sum(widths[:at]) / sum(widths)


def marks(sheet: Sheet, sentences: list[str]) -> list[list[Mark]]:
    """For each of a passage's sentences, the parts of this page's lines that print it."""
    lines = [letters(line.text) for line in sheet.lines]
    starts, printed = [0, *accumulate(map(len, lines))], "".join(lines)
    wanted = [letters(sentence) for sentence in sentences]
    whole = fuzz.partial_ratio_alignment("".join(wanted), printed)
    near, found = max(0, whole.dest_start - _PIECE) if whole else 0, []
    for sentence in wanted:
        parts = []
        # A few letters could be anywhere, so they count only where they carry on from the sentence before.
        placed = len(sentence) >= _PIECE or (len(sentence) > 2 and sentence in printed[near : near + 3 * _PIECE])
        for first, last, ends in _spans(sentence, printed, near) if placed else ():
            near = last
            for line, start, stop in zip(sheet.lines, starts, starts[1:], strict=False):
                if max(first, start) < min(last, stop):
                    left, right = _across(line, max(first, start) - start), _across(line, min(last, stop) - start)
                    parts.append(Mark(line.box._replace(left=left, right=right), line.box, line.size, ends))
        found.append(parts)
    return found
