"""Reading plain text into blocks, whether it has a paragraph on each line or was copied line by line from a PDF."""

import re
from itertools import groupby
from typing import NamedTuple

from rules_kb.books.formats.headings import is_numbered, mended
from rules_kb.books.formats.plain_headings import SHORTEST_PROSE, STATES_A_FACT, heading_levels, is_prose, is_titled
from rules_kb.books.formats.tables import Written, blocks_of_table
from rules_kb.books.models import Block
from rules_kb.books.prose import BULLET, CONTENTS_LINE, ends_sentence, joined, label_of, runs_on, tidy

_PAGE_MARK = re.compile(r"[#=\-\[ ]+page (\d{1,4})(?: of \d+)?[=\-\] ]*", re.IGNORECASE)
_HASHES = re.compile(r"(#{1,6}) (.{1,120})")
_WIDEST_WRAP = 200
_BOLD_MARKS = re.compile(r"(?<!\d)\*\*|\*\*(?!\d)")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_SECTION_NUMBER = re.compile(r"\d{1,2}((?:\.\d{1,2})+)\.?\s")
_ITEM_MARK = re.compile(r"[\Wo]|\(?\w{1,3}[.)]|\d+(?:\.\d+)+\.?")
_RULED_LINE = re.compile(r"[\s|:+=-]*-[\s|:+=-]*")
_CELL_GAPS = {"|": re.compile(r"\|"), "\t": re.compile(r"\t"), "  ": re.compile(r" {2,}")}
_LONGEST_SPACED_CELL = 30
_DEEPEST = 6


class _Line(NamedTuple):
    """A line's tidied `text`, and the line as it was `typed`."""

    text: str
    page: int | None
    typed: str


def _lines(text: str) -> list[_Line]:
    """Return each line with its page, where form feeds or lines such as "--- Page 3 ---" tell it."""
    sheets = re.sub("\ufffe(?:\r?\n)?", "", text).strip("\r\n\f ").split("\f")
    lines = []
    marked = None
    for number, sheet in enumerate(sheets, 1):
        for typed in _BOLD_MARKS.sub("", sheet).splitlines():
            line = tidy(typed)
            if mark := _PAGE_MARK.fullmatch(line):
                marked, line = int(mark[1]), ""
            page = marked or (number if len(sheets) > 1 else None)
            lines.append(_Line(line if any(map(str.isalnum, line)) else "", page, typed))
    return lines


def _cells(line: _Line) -> tuple[str, list[str]]:
    """Return what parts a line's cells, and those cells. A line that is no row has none."""
    typed = line.typed.strip(" ")
    for gap, pattern in _CELL_GAPS.items():
        cells = [tidy(cell) for cell in pattern.split(typed.removeprefix("|").removesuffix("|"))]
        if len(filled := list(filter(None, cells))) > 1:
            is_item = len(filled) == 2 and _ITEM_MARK.fullmatch(filled[0])
            is_prose = ends_sentence(cells[0]) or (gap == "  " and max(map(len, cells)) > _LONGEST_SPACED_CELL)
            return ("", []) if is_item or is_prose else (gap, cells)
    return "", []


def _tables(lines: list[_Line]) -> dict[int, list[Block]]:
    """Return the blocks for each line of a table: all of its rows for the first, and none for the others.

    A table is a run of lines that have as many cells, parted by bars, by tabs, or in three lines or more, by spaces.
    """
    tables: dict[int, list[Block]] = {}
    rows = ((at, *_cells(line)) for at, line in enumerate(lines) if not _RULED_LINE.fullmatch(line.typed))
    for (gap, _), same in groupby(rows, key=lambda row: (row[1], len(row[2]))):
        run = {at: cells for at, _, cells in same}
        if gap and len(run) > (2 if gap == "  " else 1):
            first, second, *_ = run
            is_ruled_off = second > first + 1
            written = [[Written(cell, heads=is_ruled_off and at == first) for cell in run[at]] for at in run]
            tables |= {at: [] for at in run} | {first: blocks_of_table(written, lines[first].page)}
    return tables


def _carries_on(paragraph: list[str], line: str) -> bool:
    """Say whether a line only starts where it does because the one before it was full."""
    last = paragraph[-1]
    if CONTENTS_LINE.search(last):
        return False
    if runs_on(last, line):
        return True
    if BULLET.match(line) or len(last) > _WIDEST_WRAP or last.endswith(":"):
        return False
    if ends_sentence(last):
        if label_of(line):
            return False
        if len(paragraph) > 1:
            return len(last) > 0.9 * len(paragraph[-2]) and is_prose(line)
        return not ends_sentence(line) and 30 < len(line) < len(last) + 6 < len(line) + 18
    if len(paragraph) > 1:
        return len(last) > 0.7 * min(len(paragraph[-2]), len(line) + 10) and is_prose(last)
    return len(last) > max(SHORTEST_PROSE, 0.75 * len(line)) and not is_titled(last)


def _told_level(line: str, next_typed: str) -> int | None:
    """Return the level that a heading's number or its underline gives it, if it has either."""
    if number := _SECTION_NUMBER.match(line):
        return min(2 + number[1].count("."), _DEEPEST)
    if underline := _UNDERLINE.fullmatch(next_typed.strip()):
        return 1 if underline[0][0] == "=" else 2
    return None


def read_plain(text: str) -> list[Block]:
    lines = _lines(text)
    tables = _tables(lines)
    texts = ["" if at in tables else line.text for at, line in enumerate(lines)]
    levels = heading_levels(texts)
    found: list[tuple[list[str], Block]] = []
    for at, (before, line) in enumerate(zip(["", *texts], texts, strict=False)):
        found += [([row.text], row) for row in tables.get(at, ())]
        if not line:
            continue
        page = lines[at].page
        paragraph, last = found[-1] if found else ([], Block(""))
        if hashes := _HASHES.fullmatch(line):
            found.append(([hashes[2]], Block("", page, len(hashes[1]))))
        elif at in levels and STATES_A_FACT.search(line):
            found += [([line.partition(":")[0]], Block("", page, levels[at])), ([line], Block("", page))]
        elif at in levels and at - 1 in levels and is_numbered(before) and not is_numbered(line):
            paragraph.append(line)
        elif at in levels:
            next_typed = lines[at + 1].typed if at + 1 < len(lines) else ""
            found.append(([line], Block("", page, _told_level(line, next_typed) or levels[at])))
        elif before and not last.level and last.page == page and _carries_on(paragraph, line):
            paragraph.append(line)
        else:
            found.append(([line], Block("", page)))
    return mended([block._replace(text=joined(paragraph)) for paragraph, block in found])
