"""Reading plain text into blocks, whether it has a paragraph on each line or was copied line by line from a PDF."""

import re
from itertools import groupby
from typing import NamedTuple

from rules_kb.books.formats.tables import Written, blocks_of_table
from rules_kb.books.models import Block
from rules_kb.books.prose import BULLET, could_head, ends_sentence, joined, runs_on, tidy

_PAGE_MARK = re.compile(r"[#=\-\[ ]+page (\d{1,4})(?: of \d+)?[=\-\] ]*", re.IGNORECASE)
_HASHES = re.compile(r"(#{1,6}) (.{1,120})")
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")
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


def _heading_level(before: str, line: str, after: str, *, after_heading: bool) -> int:
    """Return the level of heading that a line is, going by it and its neighbours, or 0 if it is none."""
    if not could_head(line) or len(line) > 60 or line.endswith(".") or runs_on(line, after):
        return 0
    if before and runs_on(before, line):
        return 0
    if line.isupper():
        return 1
    words = _LONG_WORD.findall(line)
    titled = bool(words) and all(word[0].isupper() for word in words)
    if not before and not after:
        is_prose = ends_sentence(line) or line.endswith(":") or BULLET.match(line)
        return 2 if titled or not is_prose else 0
    opens = not before or after_heading or ends_sentence(before)
    listed = line[0] in "•-*" or ":" in line[:-1]
    is_short = len(after) > len(line) or not after
    looks_like_a_title = titled or (not before and line.count(" ") < 4)
    return 2 if opens and is_short and looks_like_a_title and not listed else 0


def _carries_on(paragraph: list[str], line: str) -> bool:
    """Say whether a line only starts where it does because the one before it was full."""
    last = paragraph[-1]
    if runs_on(last, line):
        return True
    if BULLET.match(line) or len(last) > _WIDEST_WRAP or last.endswith(":"):
        return False
    if len(paragraph) > 1:
        return len(last) > (0.9 if ends_sentence(last) else 0.7) * len(paragraph[-2])
    if ends_sentence(last):
        return not ends_sentence(line) and 30 < len(line) < len(last) + 6 < len(line) + 18
    return len(last) > max(30, 0.75 * len(line))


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
    edge = _Line("", None, "")
    padded = [edge, *(edge if at in tables else line for at, line in enumerate(lines)), edge]
    found: list[tuple[list[str], Block]] = []
    for at, (before, (line, page, _), after) in enumerate(zip(padded, padded[1:], padded[2:], strict=False)):
        found += [([row.text], row) for row in tables.get(at, ())]
        if not line:
            continue
        paragraph, last = found[-1] if found else ([], Block(""))
        if hashes := _HASHES.fullmatch(line):
            found.append(([hashes[2]], Block("", page, len(hashes[1]))))
        elif level := _heading_level(before.text, line, after.text, after_heading=bool(last.level)):
            found.append(([line], Block("", page, _told_level(line, after.typed) or level)))
        elif before.text and not last.level and last.page == page and _carries_on(paragraph, line):
            paragraph.append(line)
        else:
            found.append(([line], Block("", page)))
    return [block._replace(text=joined(paragraph)) for paragraph, block in found]
