"""A PDF's pages as pictures, and where a passage lies on them."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz import fuzz

from referee.books import catalogue, watching
from referee.books.catalogue import BookFile
from rules_kb.books.models import BookError, Box, Sheet
from rules_kb.books.prose import letters

_KEPT_FOR_A_FILE = 24
_PIECE = 16
_one_at_a_time = threading.Lock()


def picture(file: BookFile, page: int) -> bytes:
    """A JPEG. The last few of each book are kept."""
    if not 1 <= page <= (file.pages or 0):
        raise BookError(f"The book has no page {page}.")
    folder = catalogue.text_of(file)
    with suppress(OSError):
        return folder.picture(page).read_bytes()
    with _one_at_a_time:
        try:
            if not folder.picture(page).exists():
                for old in sorted(folder.path.glob("page-*"), key=lambda path: -path.stat().st_mtime)[
                    _KEPT_FOR_A_FILE:
                ]:
                    old.unlink()
                watching.run("draw", folder, str(page))
            return folder.picture(page).read_bytes()
        except OSError:
            raise BookError("That page is no longer on the shelf.") from None


class Mark(NamedTuple):
    """Part of a printed line, with the whole `line` that it lies in."""

    box: Box
    line: Box
    size: float


def _spans(wanted: str, printed: str, near: int) -> Iterator[tuple[int, int]]:
    """Where the letters are. A sentence that runs on to another column or page is found in pieces."""
    if (at := printed.find(wanted, near)) >= 0 or (at := printed.rfind(wanted)) >= 0:
        yield at, at + len(wanted)
        return
    start = 0
    while start + _PIECE <= len(wanted):
        match = None
        if wanted[start : start + _PIECE] in printed:
            match = max(
                (stop for stop in range(start + _PIECE, len(wanted) + 1) if wanted[start:stop] in printed), default=None
            )
        if match and (start == 0 or match == len(wanted) or match - start > 2 * _PIECE):
            yield (at := printed.find(wanted[start:match])), at + match - start
        start = match or start + 1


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
        placed = len(sentence) >= _PIECE or (sentence and sentence in printed[near : near + 3 * _PIECE])
        for first, near in _spans(sentence, printed, near) if placed else ():  # noqa: B020
            for line, start, stop in zip(sheet.lines, starts, starts[1:], strict=False):
                if max(first, start) < min(near, stop):
                    left, right = (
                        _across(line.text, line.box, at - start) for at in (max(first, start), min(near, stop))
                    )
                    parts.append(Mark(line.box._replace(left=left, right=right), line.box, line.size))
        found.append(parts)
    return found


def _across(text: str, box: Box, count: int) -> float:
    """How far along a line its first `count` letters reach, by a guess at their widths."""
    if not count:
        return box.left
    widths = [0.5 if mark in " iljtfr.,:;'’!()I" else 1.4 if mark in "mwMW" or mark.isupper() else 1 for mark in text]
    seen = 0
    for at, mark in enumerate(text):
        if (seen := seen + len(letters(mark))) > count:
            return box.left + (box.right - box.left) * sum(widths[:at]) / sum(widths)
    return box.right
