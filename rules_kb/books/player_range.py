"""Reading from a rulebook's opening how many can play. A wrong range would turn people away, so doubt gives none."""

import re
from collections.abc import Iterator, Sequence

from rules_kb.books.models import Block

MOST_PLAYERS = 200
_OPENING_SHARE, _OPENING_CHARACTERS = 0.2, 3_000
_IN_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_COUNT = rf"\b(\d{{1,3}}|{'|'.join(_IN_WORDS)})\b"
_RANGE = rf"{_COUNT}(?: ?(?:[-–—]|to|or) ?{_COUNT})"
_PEOPLE = "(?:players|people|persons)"
# On a line of facts such as a box has, the range stands between marks, an age or a length, and in no sentence.
_BEFORE_A_FACT = r"(?:^|[•·|+/]|\b(?:years|up|minutes|min)\b\W?) *(?:for )?"
_AFTER_A_FACT = r"(?= *(?:\.?$|[•·|/]|\W* *(?:(?:from |for )?age[sd]?\b|\d+ ?(?:\+|years|[-–]? ?\d* ?min))))"
_STATEMENTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\bgame (?:of [^.,:;]{{1,40}} )?(?:designed )?for {_RANGE}? {_PEOPLE}(?! or more|:|, (?:remove|use|deal))",
        rf"\b(?:is|can be) played (?:by|with) {_RANGE} {_PEOPLE}",
        rf"{_BEFORE_A_FACT}{_RANGE} {_PEOPLE}{_AFTER_A_FACT}",
        rf"(?:^|[•·|] *)(?:number of )?players: ?{_RANGE}",
    )
]
_OF_ONE_COUNT = re.compile(r"\b(?:in|for|with) a game\b", re.IGNORECASE)


def _opening(blocks: Sequence[Block]) -> Iterator[str]:
    left = max(_OPENING_CHARACTERS, _OPENING_SHARE * sum(len(block.text) for block in blocks))
    for block in blocks:
        if left < 0:
            return
        yield block.text
        left -= len(block.text)


def _number(count: str) -> int:
    return int(count) if count.isdecimal() else _IN_WORDS.index(count.casefold()) + 1


def player_range(blocks: Sequence[Block]) -> tuple[int, int] | None:
    """Return the fewest and the most players, if the book's opening states one range and no other."""
    ranges = {
        (_number(stated[1]), _number(stated[2] or stated[1]))
        for paragraph in _opening(blocks)
        if not _OF_ONE_COUNT.search(paragraph)
        for statement in _STATEMENTS
        for stated in statement.finditer(paragraph)
    }
    if len(ranges) != 1:
        return None
    least, most = ranges.pop()
    return (least, most) if 1 <= least <= most <= MOST_PLAYERS else None
