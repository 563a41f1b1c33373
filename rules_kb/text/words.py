"""Parting a text into words that compare equal however they were typed, and finding phrases among them."""

import re
import threading
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

import snowballstemmer

Meaning = TypeVar("Meaning")

_LETTERS = r"[^\W_]+"
_APOSTROPHES, _ACCENTS, _UNSEEN = "'’‘`´", "\u0300-\u036f", "\u00ad\u200b-\u200d\u2060"
_PLAIN_WORD = re.compile(_LETTERS)
_WITHIN_A_WORD = re.compile(f"[{_APOSTROPHES}{_ACCENTS}{_UNSEEN}]+")
_TYPED_WORD = re.compile(rf"{_LETTERS}(?:{_WITHIN_A_WORD.pattern}{_LETTERS})*[{_ACCENTS}]*")
_UNSEEN_OR_DIRECTION = re.compile(f"[{_UNSEEN}\u200e\u200f\u202a-\u202e\u2061-\u2069\ufeff]")
_AS_APOSTROPHES = str.maketrans(dict.fromkeys(_APOSTROPHES, "'"))
_stemmers = threading.local()


def word_set(text: str) -> frozenset[str]:
    """Return the words of a list that is written out with spaces between them."""
    return frozenset(text.split())


def regular(text: str) -> str:
    """Return a text with one kind of apostrophe, no unseen marks, and the usual form of each wide or joined letter."""
    return _UNSEEN_OR_DIRECTION.sub("", unicodedata.normalize("NFKC", text.translate(_AS_APOSTROPHES)))


def plain_words(text: str) -> list[str]:
    """Return the words of a text, without letter case, accents or apostrophes."""
    if text.isascii():
        return _PLAIN_WORD.findall(text.lower().replace("'", "").replace("`", ""))
    decomposed = unicodedata.normalize("NFKD", text.translate(_AS_APOSTROPHES)).casefold()
    return _PLAIN_WORD.findall(_WITHIN_A_WORD.sub("", decomposed))


class Token(NamedTuple):
    """One of a text's plain words, which was `typed` at `text[start:stop]`."""

    plain: str
    typed: str
    start: int
    stop: int


def tokens(text: str) -> list[Token]:
    """Return the plain words of a text, each with its place."""
    return [
        Token(plain, found[0], *found.span()) for found in _TYPED_WORD.finditer(text) for plain in plain_words(found[0])
    ]


def stems(words: list[str], language: str = "english") -> list[str]:
    """Return words without their endings, so that "moves" and "moving" are the same. Snowball names the languages."""
    if not hasattr(_stemmers, language):  # A stemmer must not be shared between threads.
        setattr(_stemmers, language, snowballstemmer.stemmer(language))
    stemmed: list[str] = getattr(_stemmers, language).stemWords(words)
    return stemmed


class Phrase(NamedTuple, Generic[Meaning]):
    """A known phrase that was found at `words[start:stop]`."""

    meaning: Meaning
    start: int
    stop: int


class Phrases(Generic[Meaning]):
    """Phrases of one word or more, each with a meaning. They are written as plain words with spaces between."""

    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self._meanings = {tuple(phrase.split()): meaning for phrase, meaning in meanings.items() if phrase}
        self._longest_from = {words[0]: len(words) for words in sorted(self._meanings, key=len)}

    def at(self, words: Sequence[str], start: int) -> Phrase[Meaning] | None:
        """Return the longest phrase that starts at this word."""
        furthest = min(start + self._longest_from.get(words[start], 0), len(words))
        for stop in range(furthest, start, -1):
            if (phrase := tuple(words[start:stop])) in self._meanings:
                return Phrase(self._meanings[phrase], start, stop)
        return None

    def within(self, words: Sequence[str]) -> Iterator[Phrase[Meaning]]:
        """Yield the phrases in order. None overlap: "missile mastery" does not also hold "missile"."""
        free_from = 0
        for start, word in enumerate(words):
            if start >= free_from and word in self._longest_from and (phrase := self.at(words, start)):
                yield phrase
                free_from = phrase.stop
