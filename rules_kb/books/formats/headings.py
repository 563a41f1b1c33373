"""Putting right the headings of a format that does not mark them, where they were guessed from how a line looks."""

import re
from collections import Counter
from typing import NamedTuple

from rules_kb.books.models import Block
from rules_kb.books.prose import CONTENTS_LINE

_CONTINUED = re.compile(r"\b(?:continued|cont(?:['’]?d|\.))\W*$", re.IGNORECASE)
_ADDRESS = re.compile(r"\w_\w|\w ?\.[a-z]{3,4}\b(?! \w)", re.IGNORECASE)  # Of a file or a website.
_SPEECH = re.compile(r"""^["“„].*[.!?]["”“]?$""")
_BROKEN_OFF = re.compile(r"^[&–—]|^[^(]{4,}\)|\([^)]*$")
_CAPTION = re.compile(r"(?:illustration|illus|figure|fig|diagram)\b\.? \w{1,2}$", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{3,}")
_NUMBER = re.compile(
    r"\W*(?P<before>(?:[^\W\d_]{4,9} #?)?)(?P<count>\d{1,2}|[a-zA-Z](?=[.)]))(?P<after>[.):])\s+\w", re.IGNORECASE
)
_DECIMAL = re.compile(r"\d{1,2}((?:\.\d{1,2})+)\.?\s")
_TOO_OFTEN = 3
_FARTHEST_SIBLING = 12  # In headings.


class _Number(NamedTuple):
    """The place of a heading in a list. "Step 2:" and "Step 3:" have the same `style`."""

    style: str
    place: int


def _number(title: str) -> _Number | None:
    if not (found := _NUMBER.match(title)):
        return None
    count = found["count"]
    if count.isdigit():
        return _Number(f"{found['before'].lower()}1{found['after']}", int(count))
    first = "A" if count.isupper() else "a"
    return _Number(f"{first}{found['after']}", ord(count) - ord(first) + 1)


def is_numbered(title: str) -> bool:
    """Say whether a heading is one of a list, as are "2. Trade", "b) Roads" and "Step 3: Score"."""
    return _number(title) is not None


def _is_false(title: str) -> bool:
    """Say whether what stands out is only loose letters, a piece of a line, an address, a caption or a speech."""
    has_a_word = _WORD.search(title) or not title.isascii()
    return not has_a_word or any(
        each.search(title) for each in (_BROKEN_OFF, _ADDRESS, _CAPTION, _SPEECH, CONTENTS_LINE)
    )


def _nested(headings: list[Block]) -> list[int]:
    """Return each heading's level, by its number where it has one.

    A list's first heading lies under the heading before it, and whatever stands between two of a list lies under the
    first of the two. A list with most of the book's headings in it is its chapters, and lies under nothing.
    """
    levels = [heading.level for heading in headings]
    numbers = [_number(heading.text) for heading in headings]
    styles = Counter(number.style for number in numbers if number)
    for at, (heading, number) in enumerate(zip(headings, numbers, strict=True)):
        if decimal := _DECIMAL.match(heading.text):
            levels[at] = max(levels[at], min(levels) + decimal[1].count("."))
        elif number and number.place == 1:
            if at and styles[number.style] < len(headings) / 2 and heading.level >= headings[at - 1].level:
                levels[at] = max(levels[at], levels[at - 1] + 1)
        elif number:
            near = range(at - 1, max(-1, at - 1 - _FARTHEST_SIBLING), -1)
            sibling = next((each for each in near if numbers[each] == (number.style, number.place - 1)), None)
            if sibling is not None:
                levels[at] = levels[sibling]
                between = levels[sibling + 1 : at]
                deeper = max(0, levels[at] + 1 - min(between, default=0))
                levels[sibling + 1 : at] = [level + deeper for level in between]
    return levels


def mended(blocks: list[Block]) -> list[Block]:
    """Return the blocks with false headings made text, and with numbered headings at their right levels.

    "Trading, continued" at the top of a page is decoration, as its text belongs with what came before. And a
    heading of the highest level that comes again and again is a tab in the margin.
    """
    blocks = list(blocks)
    levels = {block.level for block in blocks if block.level}
    highest = Counter(block.text for block in blocks if len(levels) > 1 and block.level == min(levels))
    for at, block in enumerate(blocks):
        if block.level and _CONTINUED.search(block.text):
            blocks[at] = block._replace(level=0, decoration=True)
        elif block.level and (_is_false(block.text) or highest[block.text] >= _TOO_OFTEN):
            blocks[at] = block._replace(level=0)
    places = [at for at, block in enumerate(blocks) if block.level]
    for at, level in zip(places, _nested([blocks[at] for at in places]), strict=True):
        blocks[at] = blocks[at]._replace(level=level)
    return blocks
