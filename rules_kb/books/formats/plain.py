"""Reading plain text into blocks, whether it has a paragraph on each line or was copied line by line from a PDF."""

import re
from itertools import groupby

from rules_kb.books.formats.headings import is_numbered, mended
from rules_kb.books.models import Block
from rules_kb.books.prose import BULLET, CONTENTS_LINE, could_head, ends_sentence, joined, label_of, runs_on, tidy
from rules_kb.books.topics import topic_of

_PAGE_MARK = re.compile(r"[#=\-\[ ]+page (\d{1,4})(?: of \d+)?[=\-\] ]*", re.IGNORECASE)
_HASHES = re.compile(r"(#{1,6}) (.{1,120})")
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")
_BRACKETS = re.compile(r"\([^()]*\)")
_UNCAPITALISED = frozenset(["from", "into", "with", "your", "between"])
_STATES_A_FACT = re.compile(r"[^\d\s]: .*[\d,&]")  # As in "City Requires: 3 Ore".
_A_FIGURE_ON_A_CARD = re.compile(r"(?!(?:phase|step|round|part|chapter|age|act|stage|day|level) )\D+ \d+", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{3,}")
_COUNTED = re.compile(r"\d+x? [^\W\d]{3}")
_WIDEST_WRAP, _LONGEST_HEADING, _SHORTEST_PROSE = 200, 60, 28
_WIDER_THAN_A_CARD = 45
_LINES_ON_A_SUBJECT, _ROOT = 8, 4
_CAPITALS, _TITLED = 1, 2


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


def _is_titled(line: str) -> bool:
    """Say whether a line is short, and has a capital on each word that would have one in a title."""
    if not could_head(line) or len(line) > _LONGEST_HEADING or line.endswith("."):
        return False
    title = _BRACKETS.sub("", line)
    words = [word for word in _LONG_WORD.findall(title) if word not in _UNCAPITALISED] or _WORD.findall(title)
    return bool(words) and all(word[0].isupper() for word in words)


def _is_prose(line: str) -> bool:
    """Say whether a line is running text or an item of a list, and not a label on a picture."""
    if BULLET.match(line) or _COUNTED.match(line):
        return True
    if _is_titled(line):
        return bool(_STATES_A_FACT.search(line))
    return len(line) >= _SHORTEST_PROSE or ends_sentence(line) or line.endswith(":")


def _looks_like_a_heading(before: str, line: str, after: str) -> bool:
    if not could_head(line) or len(line) > _LONGEST_HEADING or line.endswith(".") or runs_on(line, after):
        return False
    if before and runs_on(before, line):
        return False
    if (before or after) and _A_FIGURE_ON_A_CARD.fullmatch(line):
        return False
    if line.isupper():
        return True
    if not before and not after:
        return _is_titled(line) or not (ends_sentence(line) or line.endswith(":") or BULLET.match(line))
    if (BULLET.match(line) and not is_numbered(line)) or _COUNTED.match(line):
        return False
    if _STATES_A_FACT.search(line):
        return is_numbered(line) and _is_titled(line)
    is_in_a_sentence = _is_prose(before) and not ends_sentence(before) and not BULLET.match(before)
    is_in_a_sentence = is_in_a_sentence and not (len(after) > 1.5 * len(line) and _is_prose(after) and _is_the_subject(line, [after]))
    is_a_title = _is_titled(line) or (not before and line.count(" ") < 4 and ":" not in line[:-1])
    return is_a_title and not is_in_a_sentence and not (is_numbered(line) and BULLET.match(after) and before.endswith(":"))


def _is_the_subject(title: str, below: list[str]) -> bool:
    """Say whether the prose among these lines has one of a title's words."""
    prose = " ".join(filter(_is_prose, below)).lower()
    return any(word[:_ROOT] in prose for word in _LONG_WORD.findall(title.lower()))


def _headings(lines: list[str]) -> set[int]:
    """Return the places of the lines that are headings.

    The labels on a picture look like headings too. So one is trusted only if it stands between prose and prose, or
    has a word of what follows it, or is one that any rulebook has. Of several in a row, only the last two can be.
    """
    padded = ["", *lines, ""]
    filled = [at for at, line in enumerate(lines) if line]
    found = set()
    for is_likely, group in groupby(filled, key=lambda at: _looks_like_a_heading(*padded[at : at + 3])):
        if not is_likely:
            continue
        run = list(group)
        below = [line for line in lines[run[-1] + 1 : run[-1] + 1 + _LINES_ON_A_SUBJECT] if line]
        for at in reversed(run[-2:]):
            before = padded[at]
            stands_clear = not _WORD.search(before) or _is_prose(before)
            is_under_a_chapter = len(run) == 2 and at == run[1] and not _WORD.search(padded[run[0]])
            if at == run[-1]:
                has_text = bool(below) and (_is_prose(below[0]) or runs_on(*[*below, ""][:2]))
                has_much_text = len(below) > 2 and all(len(line) > _WIDER_THAN_A_CARD for line in below[:2])
                is_trusted = has_text and (stands_clear or is_under_a_chapter or has_much_text)
                is_trusted = is_trusted or (any(map(_is_prose, below[:3])) and _is_the_subject(lines[at], below))
            else:
                is_trusted = run[-1] in found and stands_clear and (is_numbered(lines[at]) or is_numbered(lines[run[-1]]) or not _WORD.search(before))
            if is_trusted or topic_of(lines[at]):
                found.add(at)
    return found


def _levels(lines: list[str], headings: set[int]) -> dict[int, int]:
    """Return the level of each heading. Those in capitals are chapters if the book opens with one and has fewer."""
    in_capitals = [lines[at].isupper() for at in sorted(headings)]
    has_chapters = any(in_capitals[:2]) and sum(in_capitals) <= len(headings) / 2
    levels: dict[int, int] = {}
    last = None
    for at in (at for at, line in enumerate(lines) if line):
        if at in headings:
            levels[at] = _CAPITALS if has_chapters and lines[at].isupper() else _TITLED
            if last in levels:  # One heading straight under another is a part of it.
                levels[at] = max(levels[at], levels[last] + 1)
        last = at
    return levels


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
            return len(last) > 0.9 * len(paragraph[-2]) and _is_prose(line)
        return not ends_sentence(line) and 30 < len(line) < len(last) + 6 < len(line) + 18
    if len(paragraph) > 1:
        return len(last) > 0.7 * min(len(paragraph[-2]), len(line) + 10) and _is_prose(last)
    return len(last) > max(_SHORTEST_PROSE, 0.75 * len(line)) and not _is_titled(last)


def read_plain(text: str) -> list[Block]:
    lines = _lines(text)
    texts = [line for line, _ in lines]
    levels = _levels(texts, _headings(texts))
    found: list[tuple[list[str], int | None, int]] = []
    for at, ((line, page), before) in enumerate(zip(lines, ["", *texts], strict=False)):
        if not line:
            continue
        is_after_text = bool(before and found) and found[-1][1:] == (page, 0)
        if hashes := _HASHES.fullmatch(line):
            found.append(([hashes[2]], page, len(hashes[1])))
        elif at in levels and _STATES_A_FACT.search(line):
            found += [([line.partition(":")[0]], page, levels[at]), ([line], page, 0)]
        elif at in levels and at - 1 in levels and is_numbered(before) and not is_numbered(line):
            found[-1][0].append(line)
        elif at in levels:
            found.append(([line], page, levels[at]))
        elif is_after_text and _carries_on(found[-1][0], line):
            found[-1][0].append(line)
        else:
            found.append(([line], page, 0))
    return mended([Block(joined(paragraph), page, level) for paragraph, page, level in found])
