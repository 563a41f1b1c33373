"""Guessing which lines of plain text are headings, among its prose and the labels of its lost pictures."""

import re
from itertools import groupby

from rules_kb.books.formats.headings import is_numbered
from rules_kb.books.prose import BULLET, could_head, ends_sentence, runs_on
from rules_kb.books.topics import topic_of

_LONG_WORD = re.compile(r"[^\W\d_]{4,}")
_BRACKETS = re.compile(r"\([^()]*\)")
_UNCAPITALISED = frozenset(["from", "into", "with", "your", "between"])
STATES_A_FACT = re.compile(r"[^\d\s]: .*[\d,&]")  # As in "City Requires: 3 Ore".
_A_FIGURE_ON_A_CARD = re.compile(
    r"(?!(?:phase|step|round|part|chapter|age|act|stage|day|level) )\D+ \d+", re.IGNORECASE
)
_WORD = re.compile(r"[^\W\d_]{3,}")
_COUNTED = re.compile(r"\d+x? [^\W\d]{3}")
_LONGEST_HEADING, SHORTEST_PROSE = 60, 28
_WIDER_THAN_A_CARD = 45
_LINES_ON_A_SUBJECT, _ROOT = 8, 4
_CAPITALS, _TITLED = 1, 2


def is_titled(line: str) -> bool:
    """Say whether a line is short, and has a capital on each word that would have one in a title."""
    if not could_head(line) or len(line) > _LONGEST_HEADING or line.endswith("."):
        return False
    title = _BRACKETS.sub("", line)
    words = [word for word in _LONG_WORD.findall(title) if word not in _UNCAPITALISED] or _WORD.findall(title)
    return bool(words) and all(word[0].isupper() for word in words)


def is_prose(line: str) -> bool:
    """Say whether a line is running text or an item of a list, and not a label on a picture."""
    if BULLET.match(line) or _COUNTED.match(line):
        return True
    if is_titled(line):
        return bool(STATES_A_FACT.search(line))
    return len(line) >= SHORTEST_PROSE or ends_sentence(line) or line.endswith(":")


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
        return is_titled(line) or not (ends_sentence(line) or line.endswith(":") or BULLET.match(line))
    if (BULLET.match(line) and not is_numbered(line)) or _COUNTED.match(line):
        return False
    if STATES_A_FACT.search(line):
        return is_numbered(line) and is_titled(line)
    is_in_a_sentence = is_prose(before) and not ends_sentence(before) and not BULLET.match(before)
    heads_what_follows = len(after) > 1.5 * len(line) and _is_the_subject(line, [after])
    opens_a_list = is_numbered(line) and BULLET.match(after) and before.endswith(":")
    is_a_title = is_titled(line) or (not before and line.count(" ") < 4 and ":" not in line[:-1])
    return is_a_title and (heads_what_follows or not is_in_a_sentence) and not opens_a_list


def _is_the_subject(title: str, below: list[str]) -> bool:
    """Say whether the prose among these lines has one of a title's words."""
    prose = " ".join(filter(is_prose, below)).lower()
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
            stands_clear = not _WORD.search(before) or is_prose(before)
            is_under_a_chapter = len(run) == 2 and at == run[1] and not _WORD.search(padded[run[0]])
            if at == run[-1]:
                has_text = bool(below) and (is_prose(below[0]) or runs_on(*[*below, ""][:2]))
                has_much_text = len(below) > 2 and all(len(line) > _WIDER_THAN_A_CARD for line in below[:2])
                is_trusted = has_text and (stands_clear or is_under_a_chapter or has_much_text)
                is_trusted = is_trusted or (any(map(is_prose, below[:3])) and _is_the_subject(lines[at], below))
            else:
                is_a_chapter = is_numbered(lines[at]) or is_numbered(lines[run[-1]]) or not _WORD.search(before)
                is_trusted = run[-1] in found and stands_clear and is_a_chapter
            if is_trusted or topic_of(lines[at]):
                found.add(at)
    return found


def heading_levels(lines: list[str]) -> dict[int, int]:
    """Return each heading's level by its place. Capitals mark chapters if the book opens so, and has fewer of them."""
    headings = _headings(lines)
    in_capitals = [lines[at].isupper() for at in sorted(headings)]
    has_chapters = any(in_capitals[:2]) and sum(in_capitals) <= len(headings) / 2
    levels: dict[int, int] = {}
    last = -1
    for at in (at for at, line in enumerate(lines) if line):
        if at in headings:
            levels[at] = _CAPITALS if has_chapters and lines[at].isupper() else _TITLED
            if last in levels:  # One heading straight under another is a part of it.
                levels[at] = max(levels[at], levels[last] + 1)
        last = at
    return levels
