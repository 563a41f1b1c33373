"""A page's lines of text, each with its place and its type."""

import re
from collections.abc import Iterator

from rules_kb.books.formats.pdf.letters import Letters
from rules_kb.books.models import Box, Line

_LINE = re.compile(r"[^\s\ufffe\x02][^\r\n\ufffe\x02]*[\ufffe\x02]?")  # PDFium ends a hyphenated line with either.
_WORD = re.compile(r"\S+")
_SMALLEST_TYPE = 3.5


def _runs(letters: Letters) -> Iterator[tuple[int, int, Box]]:
    """Yield the runs of words that stand side by side. PDFium's own lines may wrap, or reach into another column."""
    for line in _LINE.finditer(letters.printed):
        run: tuple[int, int, Box] | None = None
        for word in _WORD.finditer(letters.printed, *line.span()):
            first, last = (letters.text.get_charbox(at, loose=True) for at in (word.start(), word.end() - 1))
            box = letters.placer.box(*map(min, first[:2], last[:2]), *map(max, first[2:], last[2:]))
            box = box._replace(right=max(box.right, letters.reaches.get(word.end() - 1, box.right)))
            if run:
                wraps = box.top > (run[2].top + run[2].bottom) / 2 and box.right < run[2].right
                if not wraps and box.left - run[2].right < 1.5 * (box.bottom - box.top):
                    run = run[0], word.end(), run[2].around(box)
                    continue
                yield run
            run = word.start(), word.end(), box
        if run:
            yield run


def lines_of(letters: Letters, page: Box) -> Iterator[tuple[range, Line]]:
    """Yield each line with its characters' indexes. Text too small to read, or off the page, is part of the art."""
    for start, stop, box in _runs(letters):
        text = letters.words(range(start, stop))
        if any(map(str.isalnum, text)):
            printed = [at for at in range(start, stop) if letters.printed[at].isalnum()] or [start]
            types = sorted(letters.type_at(printed[at]) for at in (0, len(printed) // 2, -1))
            size, font = types[1]
            if max(size, (box.bottom - box.top) / 1.5) >= _SMALLEST_TYPE and box.overlaps(page):
                is_one_font = len({name for _, name in types}) == 1
                yield range(start, stop), Line(text, box, max(size, _SMALLEST_TYPE), font if is_one_font else None)
