"""A question as a list of words: names marked, shorthand written out, slips mended, and numbers given their values.

Nothing is dropped, and each word keeps what was typed and where. So a caller can account for every word, and can show
what it took a word for.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from rules_kb.text.english import SHORTHAND
from rules_kb.text.numbers import numbers_in
from rules_kb.text.people import names_in, without_owning
from rules_kb.text.spelling import Vocabulary
from rules_kb.text.words import Token, tokens

# Where a space was left out beside a number: "12hp", "hp12", "x3". Dice, ordinals and hours stay whole: "2d6", "22h".
_MISSING_SPACE = re.compile(r"(?<=\d)(?!d\d|(?:st|nd|rd|th|h)$)(?=[a-z])|(?<=[a-z]{2})(?=\d)|(?<=^x)(?=\d)")
_ALSO_INITIALS = ("r", "y")  # "r 20" may be where red stands.
_BEFORE_A_WORD = re.compile(r" [^\W\d]")


class Word(NamedTuple):
    """One word of a question, or the several that make up one name or one number."""

    text: str
    """What it is taken to be, in plain words."""
    typed: str
    """What was typed, from `start` up to `stop`."""
    start: int
    stop: int
    number: int | None = None
    """Its value, if it is a whole number."""
    name: str | None = None
    """Whom or what it names, in plain words, if it is a name."""
    is_mended: bool = False
    """Whether what was typed was shorthand or a slip."""
    others: tuple[str, ...] = ()
    """What else it may have been meant as."""


def _as_one(text: str, several: list[Word]) -> Word:
    start, stop = several[0].start, several[-1].stop
    is_mended = any(word.is_mended for word in several)
    return Word(" ".join(word.text for word in several), text[start:stop], start, stop, is_mended=is_mended)


def _as_a_name(text: str, typed: list[Token], name: str) -> Word:
    word = _as_one(text, [Word(*token) for token in typed])._replace(name=name)
    return word if word.text in (name, f"{name}s") else word._replace(text=name, is_mended=True)


def _parted(token: Token, vocabulary: Vocabulary) -> list[Token]:
    """Part a number from a word that it runs into."""
    plain = token.plain
    if plain.isalpha() or plain in SHORTHAND or plain in vocabulary or len(plain) != len(token.typed):
        return [token]
    cuts = [0, *(found.start() for found in _MISSING_SPACE.finditer(plain)), len(plain)]
    return [Token(plain[a:b], token.typed[a:b], token.start + a, token.start + b) for a, b in pairwise(cuts)]


def _spelt_right(text: str, token: Token, vocabulary: Vocabulary) -> Word:
    if token.plain in _ALSO_INITIALS and not _BEFORE_A_WORD.match(text, token.stop):
        return Word(*token)
    owner = without_owning(token)
    if owner != token.plain and vocabulary.is_strange(token.plain) and not vocabulary.is_strange(owner):
        return Word(*token)._replace(text=owner)  # The "s" of "Ann's" or "the paradox's" is no slip.
    meant = [SHORTHAND[token.plain]] if token.plain in SHORTHAND else vocabulary.mendings(token.plain)
    if not meant:
        return Word(*token)
    return Word(meant[0], token.typed, token.start, token.stop, is_mended=True, others=tuple(meant[1:]))


def _with_names_and_spelling(text: str, vocabulary: Vocabulary, known: Collection[str]) -> Iterator[Word]:
    typed, done = tokens(text), 0

    def spelt_right(run: list[Token]) -> Iterator[Word]:
        return (_spelt_right(text, part, vocabulary) for token in run for part in _parted(token, vocabulary))

    for name in names_in(text, typed, vocabulary, known):
        yield from spelt_right(typed[done : name.start])
        yield _as_a_name(text, typed[name.start : name.stop], name.meaning)
        done = name.stop
    yield from spelt_right(typed[done:])


def _with_numbers(text: str, words: list[Word]) -> Iterator[Word]:
    done = 0
    for number in numbers_in(text, [Token(word.text, word.typed, word.start, word.stop) for word in words]):
        first, *more = words[number.start : number.stop]
        yield from words[done : number.start]
        yield (_as_one(text, [first, *more]) if more else first)._replace(number=number.value)
        done = number.stop
    yield from words[done:]


def scan(text: str, vocabulary: Vocabulary, names: Collection[str] = ()) -> list[Word]:
    """Return the words of a question. `names` are those known at the table, as `people.by_name` gives them."""
    return list(_with_numbers(text, list(_with_names_and_spelling(text, vocabulary, names))))


def rewritten(text: str, words: Iterable[Word], write: Callable[[Word], str]) -> str:
    """Return a text with these words of it put as `write` gives them, and all between them as it was."""
    pieces: list[str] = []
    done = 0
    for word in words:
        if word.start < done:
            continue  # One sign may hold two words, as "½" does.
        gap = text[done : word.start]
        if pieces and not gap:
            gap = " "  # The two were typed as one, as in "12hp".
        pieces += [gap, write(word)]
        done = word.stop
    return "".join(pieces) + text[done:]
