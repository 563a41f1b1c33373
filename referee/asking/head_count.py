"""Telling a message that only says how many want to play, such as "we are six", from a question about a rule."""

from rules_kb.text.numbers import numbers_in
from rules_kb.text.words import tokens, word_set

_PEOPLE = word_set("us players people friends")
_ASKING_TO_PLAY = word_set(
    "we were there theres are is have got of a the what which whats how do to can should shall for with "
    "game games play playing set up setup tonight"
)
_FEWEST, _MOST = 2, 99


def head_count(text: str) -> int | None:
    """Return the number of players, if the text gives it and asks at most what to play or how to set it up."""
    words = tokens(text)
    numbers = list(numbers_in(text, words))
    if len(numbers) != 1 or not _FEWEST <= numbers[0].value <= _MOST:
        return None
    count, start, stop = numbers[0]
    before, after = [word.plain for word in words[:start]], [word.plain for word in words[stop:]]
    if not {*before, *after} <= _PEOPLE | _ASKING_TO_PLAY:
        return None
    is_counted = before[-2:] == ["we", "are"] or before[-1:] in (["were"], ["for"])
    return count if is_counted or not _PEOPLE.isdisjoint(after[:2]) else None
