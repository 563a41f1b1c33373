"""One game's entries as phrasings, read in the game's own words. Both kinds of search share it."""

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rules_kb.models import Entry, Game, Kind
from rules_kb.search.model import Vectors
from rules_kb.search.outside import outside_asks
from rules_kb.search.terms import Rarity, TermIndex, terms_of
from rules_kb.search.words import Vocabulary, fold, stems

WHOLE_ENTRY, BACKGROUND = -1, -2
_SHARE_FOR_DECIDING_RULE = 0.5
_ANSWERED_HERE = 0.6


class Phrasing(NamedTuple):
    """`fact` is an index into the entry's facts, or `WHOLE_ENTRY`, or `BACKGROUND` for a sentence of its text."""

    text: str
    fact: int


def phrasings_of(entry: Entry) -> Iterator[Phrasing]:
    for text in (entry.title, *entry.names, entry.answer, *entry.asks, *(each.ruling for each in entry.readings)):
        yield Phrasing(text, WHOLE_ENTRY)
    for number, fact in enumerate(entry.facts):
        for text in (fact.answer, *fact.asks):
            yield Phrasing(text, number)
    for sentence in re.split(r"(?<=[.?!])\s+|\n+", entry.text):
        if len(sentence.split()) > 3:
            yield Phrasing(sentence, BACKGROUND)


def name_key(words: list[str]) -> str:
    """What is left of a name once "the", plurals and spaces no longer matter."""
    return "".join(stems([word for word in words if word != "the"]))


class Corpus:
    """`starts` marks off each entry's `texts`, and then those of one more: questions from outside the rules."""

    def __init__(self, game: Game, entries: Sequence[Entry]) -> None:
        self.game, self.entries = game, entries
        by_entry = [list(phrasings_of(entry)) for entry in entries]
        phrasings = [phrasing for of_entry in by_entry for phrasing in of_entry]
        self._vocabulary = Vocabulary((phrasing.text for phrasing in phrasings), game.slang)
        worded = [self._vocabulary.in_game_terms(fold(phrasing.text)) for phrasing in phrasings]
        terms = [terms_of(words) for words in worded]
        self.rarity = Rarity(terms)
        weighted = [self.rarity.weighted(each) for each in terms]
        outside = self._outside(TermIndex(weighted))
        self.starts = np.cumsum([0, *map(len, by_entry), len(outside)])
        self.facts = np.array([phrasing.fact for phrasing in phrasings] + [BACKGROUND] * len(outside))
        self.texts = [" ".join(words) for words in worded + outside]
        self.terms = TermIndex(weighted + [self.rarity.weighted(terms_of(words)) for words in outside])
        self._named = self._names()

    def _outside(self, own: TermIndex) -> list[list[str]]:
        """Questions that no entry answers. One that is very like a phrasing is answered here after all."""
        things = [entry.title for entry in self.entries if not entry.is_point and len(entry.title.split()) < 3]
        worded = (self._vocabulary.in_game_terms(fold(ask)) for ask in outside_asks(things))
        return [words for words in worded if own.cosines(self.rarity.weighted(terms_of(words))).max() < _ANSWERED_HERE]

    def _names(self) -> dict[str, int]:
        """Names as written come before their stems, and the reference before the points about it."""
        named: dict[str, int] = {}
        for number, entry in sorted(enumerate(self.entries), key=lambda numbered: bool(numbered[1].rules)):
            for words in map(fold, (entry.title, *entry.names)):
                named.setdefault(f"={' '.join(words)}", number)
                named.setdefault(name_key(words), number)
        return named

    def read(self, text: str, english: Container[str]) -> tuple[list[str], int | None]:
        """A question's words in the game's terms, and the entry that it names if it is only a name."""
        typed = fold(text)
        spelt = self._vocabulary.corrected(typed, english)
        words = self._vocabulary.in_game_terms(spelt)
        keys = (f"={' '.join(typed)}", name_key(typed), name_key(spelt), name_key(words))
        return words, next((self._named[key] for key in keys if key and key in self._named), None)

    def _deciding_rules(self) -> list[tuple[int, int]]:
        """Each settled point or term, and the rule that it rests on most."""
        place = {entry.id: number for number, entry in enumerate(self.entries)}
        return [
            (number, place[entry.rules[0]])
            for number, entry in enumerate(self.entries)
            if entry.rules and entry.kind is not Kind.DISPUTE
        ]

    def targets(self) -> Vectors:
        """The score that each phrasing should give each entry. A settled point's also count for its deciding rule."""
        wanted = np.eye(len(self.entries) + 1, dtype=np.float32)
        for point, rule in self._deciding_rules():
            wanted[point, rule] = _SHARE_FOR_DECIDING_RULE
        return np.repeat(wanted, np.diff(self.starts), axis=0)

    def fingerprint(self) -> list[str]:
        shape = self.starts.tolist(), self.facts.tolist(), self._deciding_rules(), _SHARE_FOR_DECIDING_RULE
        return [str(shape), *self.texts]
