"""Reading plain text into blocks, whether it has a paragraph on each line or was copied line by line from a PDF."""

import re

from rules_kb.books.models import Block
from rules_kb.books.prose import BULLET, could_head, ends_sentence, joined, runs_on, tidy

_PAGE_MARK = re.compile(r"[#=\-\[ ]+page (\d{1,4})(?: of \d+)?[=\-\] ]*", re.IGNORECASE)
_HASHES = re.compile(r"(#{1,6}) (.{1,120})")
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")
_WIDEST_WRAP = 200


def _lines(text: str) -> list[tuple[str, int | None]]:
    """Return each line with its page, where form feeds or lines such as "--- Page 3 ---" tell it."""
    sheets = re.sub("\ufffe(?:\r?\n)?", "", text).strip().split("\f")
    lines: list[tuple[str, int | None]] = []
    marked = None
    for number, sheet in enumerate(sheets, 1):
        for line in map(tidy, sheet.splitlines()):
            if mark := _PAGE_MARK.fullmatch(line):
                marked, line = int(mark[1]), ""
            page = marked or (number if len(sheets) > 1 else None)
            lines.append((line.replace("**", "") if any(map(str.isalnum, line)) else "", page))
    return lines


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


def read_plain(text: str) -> list[Block]:
    lines = _lines(text)
    texts = ["", *(line for line, _ in lines), ""]
    found: list[tuple[list[str], int | None, int]] = []
    for (line, page), before, after in zip(lines, texts, texts[2:], strict=False):
        if not line:
            continue
        after_heading = bool(found and found[-1][2])
        if hashes := _HASHES.fullmatch(line):
            found.append(([hashes[2]], page, len(hashes[1])))
        elif level := _heading_level(before, line, after, after_heading=after_heading):
            found.append(([line], page, level))
        elif before and found and not after_heading and found[-1][1] == page and _carries_on(found[-1][0], line):
            found[-1][0].append(line)
        else:
            found.append(([line], page, 0))
    return [Block(joined(paragraph), page, level) for paragraph, page, level in found]
