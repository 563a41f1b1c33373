"""Likeness by shared words, in any language."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from rules_kb.books.language import ENGLISH
from rules_kb.books.players_words import ALIKE
from rules_kb.text.english import FILLER, SMALL_WORDS
from rules_kb.text.numbers import NUMBER_WORDS
from rules_kb.text.sentences import telling
from rules_kb.text.words import plain_words, stems

_STEMMED = """
ar:arabic ca:catalan da:danish de:german el:greek en:english es:spanish fi:finnish fr:french hu:hungarian id:indonesian
it:italian lt:lithuanian nb:norwegian nl:dutch nn:norwegian no:norwegian pt:portuguese ro:romanian ru:russian
sr:serbian sv:swedish tr:turkish
"""
_STEMMERS = dict(each.split(":") for each in _STEMMED.split())
_UNSPACED = re.compile("([\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]+)")  # Thai, Lao, Japanese and Chinese.
_LETTERS = re.compile(r"[A-Za-z]+")
_A_GO = re.compile(r"\b(your|their|his|her|same|one|another|whole|first|last|next|each|per) go\b")
_ROOT = 4  # Stems that start with the same letters, this many, are kin.
_KIN = 0.6  # What a word's kin counts for, against the word itself.


def _words(text: str) -> list[str]:
    """Return the plain words of a text. Where a script has no spaces, every two characters count as a word."""
    words = []
    for word in plain_words(_UNSPACED.sub(r" \1 ", text)):
        words += [word[at : at + 2] for at in range(max(1, len(word) - 1))] if _UNSPACED.match(word) else [word]
    return words


def _stems(words: list[str], language: str) -> list[str]:
    """Return the words' stems, where the language has a stemmer. English number words become digits."""
    if language not in _STEMMERS:
        return words
    if language == ENGLISH:
        words = [str(NUMBER_WORDS.get(word, word)) for word in words]
    return stems(words, _STEMMERS[language])


def subject_of(text: str, language: str) -> frozenset[str]:
    """Return the stems that say what a heading or a question is about. A lone letter is an icon, and says nothing."""
    words = telling(text) if language == ENGLISH else _words(text)
    return frozenset(_stems([word for word in words if len(word) > 1 or word.isdigit()], language))


@cache
def _alike() -> dict[str, set[str]]:
    """Map each stem to those that players use in its place."""
    alike = defaultdict(set)
    for line in (_stems(words, ENGLISH) for words in ALIKE):
        for stem in line:
            alike[stem].update(line)
    return dict(alike)


@cache
def _spelt_out() -> dict[str, str]:
    """Map the stem of each of the players' words to the first word that has it."""
    words = [word for line in ALIKE for word in line][::-1]
    return dict(zip(_stems(words, ENGLISH), words, strict=True))


class Wording:
    """Which of some texts have each word."""

    def __init__(self, texts: Iterable[str], language: str) -> None:
        self._language = language
        words = [set(_words(text)) for text in texts]
        distinct = list(set().union(*words))
        stem_of = dict(zip(distinct, _stems(distinct, language), strict=True))
        having = defaultdict(list)
        for row, each in enumerate(words):
            for stem in {stem_of[word] for word in each}:
                having[stem].append(row)
        self._size, self._having = len(words), {stem: np.array(rows, np.int32) for stem, rows in having.items()}
        self._by_root = defaultdict(list)
        if language != ENGLISH:
            for stem in having:
                self._by_root[stem[:_ROOT]].append(stem)

    def _kin(self, stem: str) -> Iterable[str]:
        """Return players' other words for an English stem, or in another language the stems that start the same."""
        return _alike().get(stem, ()) if self._language == ENGLISH else self._by_root.get(stem[:_ROOT], ())

    def in_its_words(self, question: str) -> str:
        """Return an English question with each word that the texts lack changed for their commonest of that meaning."""

        def theirs(word: re.Match[str]) -> str:
            stem = _stems([word[0].lower()], ENGLISH)[0]
            if stem in self._having or word[0].lower() in SMALL_WORDS:
                return word[0]
            used = sorted(kin for kin in self._kin(stem) if kin in self._having)
            return _spelt_out()[max(used, key=lambda kin: len(self._having[kin]))] if used else word[0]

        return _LETTERS.sub(theirs, _A_GO.sub(r"\1 turn", question))

    def matches(self, question: str, most: int) -> NDArray[np.float32]:
        """Return a row for each of a question's last `most` telling words: 1 where a text has it, less for its kin."""
        words = _words(question)
        telling = [word for word in words if word not in FILLER] if self._language == ENGLISH else words
        asked = list(dict.fromkeys(_stems(telling or words, self._language)))[-most:]
        found = np.zeros((len(asked), self._size), np.float32)
        for row, stem in zip(found, asked, strict=True):
            for kin in self._kin(stem):
                if kin in self._having:
                    row[self._having[kin]] = _KIN
            if stem in self._having:
                row[self._having[stem]] = 1
        return found
