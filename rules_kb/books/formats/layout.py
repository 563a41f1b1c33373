"""Joining printed lines into paragraphs in reading order, with headings told by their type."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from rules_kb.books.formats.headings import mended
from rules_kb.books.models import Block, Box, Line, Sheet
from rules_kb.books.prose import BULLET, could_head, ends_sentence, joined, label_of, runs_on

_BOLD = re.compile("bold|black|heavy|demi", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"\W*(?:page )?\d{1,4}(?: ?(?:of|/) ?\d+)?\W*", re.IGNORECASE)
_PRINTED_FROM = re.compile(r"\w+://\S+|\d+[/.]\d+[/.]\d+,? \d+:\d+")  # What a browser puts in the margins.
_PROSE = 25
_LARGER, _MUCH_LARGER = 1.18, 1.6
_MARGIN = 0.12
_LINES_LOOKED_BACK = 12


@dataclass
class _Paragraph:
    lines: list[Line]
    box: Box
    heading: bool


def _usual(lines: list[Line]) -> tuple[float, str | None]:
    """Return the size and font of most of the text."""
    sizes: Counter[int] = Counter()
    fonts: Counter[str | None] = Counter()
    for line in lines:
        sizes[round(line.size * 2)] += len(line.text)
        fonts[line.font] += len(line.text) if line.font else 0
    return sizes.most_common(1)[0][0] / 2, fonts.most_common(1)[0][0]


def _decoration(sheets: list[Sheet]) -> Callable[[Line, Sheet], bool]:
    """Return a test for page numbers, and for whatever stands in the same place on many pages."""

    def key(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+", "", line.text)[:24], round(line.box.top / 6)

    repeats = Counter(each for sheet in sheets for each in {key(line) for line in sheet.lines})

    def is_decoration(line: Line, sheet: Sheet) -> bool:
        in_margin = line.box.bottom < _MARGIN * sheet.height or line.box.top > (1 - _MARGIN) * sheet.height
        if _PAGE_NUMBER.fullmatch(line.text) or _PRINTED_FROM.match(line.text):
            return in_margin
        often = max(3, len(sheets) / (4 if in_margin else 2))
        return repeats[key(line)] >= often and (in_margin or len(line.text) < 24) and not ends_sentence(line.text)

    return is_decoration


def _in_one_row(left: Line, right: Line) -> bool:
    return abs(right.box.bottom - left.box.bottom) < 0.4 * left.size and right.box.left > left.box.right


def _with_rows_joined(lines: list[Line], size: float) -> list[Line]:
    """Join a table's cells into one line. Columns of prose that were drawn row by row stay apart, as do headings."""
    pairs = [(a, b) for a, b in pairwise(lines) if _in_one_row(a, b) and min(len(a.text), len(b.text)) >= _PROSE]
    edges = [edge for edge, count in Counter(round(b.box.left / size) for _, b in pairs).items() if count > 1]
    rows: list[Line] = []
    for line in lines:
        apart = line.size >= _LARGER * size or any(abs(line.box.left / size - edge) < 2 for edge in edges)
        if rows and not apart and _in_one_row(rows[-1], line) and abs(line.size - rows[-1].size) < 0.15 * size:
            left = rows.pop()
            line = Line(f"{left.text} {line.text}", left.box.around(line.box), left.size)
        rows.append(line)
    return rows


def _stands_out(line: Line, size: float, font: str | None) -> bool:
    """Say whether a line is set as a heading might be, against the usual size and font."""
    if line.size >= _LARGER * size:
        return True
    other_font = line.font is not None and line.font != font
    bold = other_font and bool(_BOLD.search(line.font or "")) and not _BOLD.search(font or "")
    return line.size >= 0.95 * size and (bold or line.text.isupper() or (other_font and line.size >= 1.06 * size))


def _follows(above: Line, line: Line) -> bool:
    """Say whether the line is set just under the other, or carries it on after an icon."""
    drop, size = line.box.bottom - above.box.bottom, max(line.size, above.size)
    if abs(drop) < 0.4 * size:
        return -size < line.box.left - above.box.right < 1.5 * size
    return 0 < drop < 1.9 * size and line.box.left < above.box.right and line.box.right > above.box.left


def _carries_on(paragraph: _Paragraph, line: Line, stands_out: bool, leading: float) -> bool:
    """Say whether a line belongs to the paragraph above it. `leading` is the usual drop from line to line."""
    last = paragraph.lines[-1]
    same_size = abs(line.size - last.size) < 0.15 * last.size
    if runs_on(last.text, line.text) and (same_size or not (paragraph.heading or stands_out)):
        return True
    if not same_size or (paragraph.heading != stands_out and (paragraph.heading or ends_sentence(last.text))):
        return False
    if line.box.bottom - last.box.bottom < 0.4 * line.size:
        return True
    spaced = line.box.bottom - last.box.bottom > 1.2 * leading * line.size
    first_word = (line.box.right - line.box.left) * (len(line.text.split()[0]) + 2) / len(line.text)
    had_room = last.box.right + first_word < max(paragraph.box.right, line.box.right)
    if paragraph.heading:
        return not spaced and line.font == last.font
    if ends_sentence(last.text) and label_of(line.text):
        return False
    spaced = spaced and (had_room or ends_sentence(last.text) or len(paragraph.lines) == 1)
    return not (
        spaced or BULLET.match(line.text) or (had_room and (ends_sentence(last.text) or len(paragraph.lines) == 1))
    )


def _paragraphs(lines: list[Line], size: float, font: str | None) -> list[_Paragraph]:
    drops = [(b.box.bottom - a.box.bottom) / b.size for a, b in pairwise(lines) if _follows(a, b)]
    leading = median([drop for drop in drops if drop > 0.5] or [1.2])
    found: list[_Paragraph] = []
    for line in lines:
        stands_out = _stands_out(line, size, font)
        above = next((each for each in found[: -_LINES_LOOKED_BACK - 1 : -1] if _follows(each.lines[-1], line)), None)
        if above and _carries_on(above, line, stands_out, leading):
            above.lines.append(line)
            above.box, above.heading = above.box.around(line.box), above.heading and stands_out
        else:
            found.append(_Paragraph([line], line.box, stands_out))
    return found


def _bands(paragraphs: list[_Paragraph], *, across: bool) -> list[list[_Paragraph]]:
    """Split wherever a straight gap runs right through: into columns if `across`, and else into rows."""

    def span(each: _Paragraph) -> tuple[float, float]:
        slack = 0.2 * each.lines[0].size  # The boxes of neighbouring lines overlap a little.
        return (each.box.left, each.box.right) if across else (each.box.top + slack, each.box.bottom - slack)

    bands: list[list[_Paragraph]] = []
    reach = float("-inf")
    for each in sorted(paragraphs, key=span):
        if span(each)[0] >= reach:
            bands.append([])
        bands[-1].append(each)
        reach = max(reach, span(each)[1])
    return bands


def _blocks_of_columns(rows: list[list[_Paragraph]]) -> list[list[_Paragraph]]:
    """Keep together the rows that share their columns, so that a title over both does not mix them."""
    parts: list[list[_Paragraph]] = []
    for row, below in zip(rows, [*rows[1:], []], strict=True):
        in_columns = bool(parts) and len(_bands(parts[-1], across=True)) > 1
        heads = below if all(each.heading for each in row) else []  # A heading goes with what is under it.
        if in_columns and len(_bands(parts[-1] + row + heads, across=True)) > 1:
            parts[-1] += row
        else:
            parts.append(list(row))
    return parts


def _in_reading_order(paragraphs: list[_Paragraph]) -> list[_Paragraph]:
    """Put paragraphs in order column by column, from the left."""
    parts = _bands(paragraphs, across=True)
    if len(parts) == 1:
        parts = _blocks_of_columns(_bands(paragraphs, across=False))
    if len(parts) > 1:
        return [each for part in parts for each in _in_reading_order(part)]
    if len(paragraphs) < 3 or len(paragraphs) > 80:
        return sorted(paragraphs, key=lambda each: each.box.top)
    # Something lies across the gap. The rest are put in order without the widest, which goes back by its height.
    widest = max(paragraphs, key=lambda each: each.box.right - each.box.left)
    rest = _in_reading_order([each for each in paragraphs if each is not widest])
    place = next(
        (at for at, each in enumerate(rest) if each.box.top > widest.box.top and each.box.right > widest.box.left),
        len(rest),
    )
    return [*rest[:place], widest, *rest[place:]]


def _level(ratio: float) -> int:
    """Return the level of a heading whose type is this many times the usual size."""
    if ratio >= _MUCH_LARGER:
        return 1
    return 2 if ratio >= _LARGER else 3


def blocks_of(sheets: list[Sheet]) -> list[Block]:
    """Return the paragraphs and headings of some printed pages, in order."""
    every = [line for sheet in sheets for line in sheet.lines]
    if not every:
        return []
    book_size, book_font = _usual(every)
    is_decoration = _decoration(sheets)
    blocks = []
    for page, sheet in enumerate(sheets, 1):
        lines: list[Line] = []
        for line in dict.fromkeys(sheet.lines):
            if is_decoration(line, sheet):
                blocks.append(Block(line.text, page, decoration=True))
            elif not (lines and line.text == lines[-1].text and abs(line.box.top - lines[-1].box.top) < line.size / 2):
                lines.append(line)  # What is left out is a shadow or an outline: the same words, drawn twice.
        if not lines:
            continue
        size, font = _usual(lines) if sum(len(line.text) for line in lines) > 600 else (book_size, book_font)
        size = max(size, book_size)
        for paragraph in _in_reading_order(_paragraphs(_with_rows_joined(lines, size), size, font)):
            text = joined([line.text for line in paragraph.lines])
            ratio = paragraph.lines[0].size / book_size
            level = _level(ratio)
            heading = paragraph.heading and could_head(text) and not (level == 3 and text.endswith("."))
            blocks.append(Block(text, page, level if heading else 0))
    return mended(blocks)
