"""One game's entries as phrasings, read in the game's own words. Both kinds of search share it."""

import re
from collections.abc import Collection, Container, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rules_kb.models import Entry, Game, Kind
from rules_kb.search.model import Vectors
from rules_kb.search.names import Names, without_people
from rules_kb.search.names import name_key as name_key
from rules_kb.search.outside import outside_asks, outside_words
from rules_kb.search.terms import Rarity, TermIndex, terms_of
from rules_kb.text.words import Vocabulary, plain_words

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


class Corpus:
    """`starts` marks off each entry's `texts`, and then those of one more: questions from outside the rules."""

    def __init__(self, game: Game, entries: Sequence[Entry]) -> None:
        self.game, self.entries = game, entries
        by_entry = [list(phrasings_of(entry)) for entry in entries]
        phrasings = [phrasing for of_entry in by_entry for phrasing in of_entry]
        self._vocabulary = Vocabulary((phrasing.text for phrasing in phrasings), game.slang)
        worded = [self._vocabulary.in_game_terms(plain_words(phrasing.text)) for phrasing in phrasings]
        terms = [terms_of(words) for words in worded]
        self.rarity = Rarity(terms)
        weighted = [self.rarity.weighted(each) for each in terms]
        outside = self._outside(TermIndex(weighted))
        self.starts = np.cumsum([0, *map(len, by_entry), len(outside)])
        self.facts = np.array([phrasing.fact for phrasing in phrasings] + [BACKGROUND] * len(outside))
        self._texts = "\n".join(map(" ".join, worded + outside))  # Kept apart, they would take twice the memory.
        self.terms = TermIndex(weighted + [self.rarity.weighted(terms_of(words)) for words in outside])
        self.names = Names(entries, self._vocabulary.in_game_terms)
        self._known = outside_words().union(self._vocabulary)

    @property
    def texts(self) -> list[str]:
        return self._texts.split("\n")

    def _outside(self, own: TermIndex) -> list[list[str]]:
        """Questions that no entry answers. One that is very like a phrasing is answered here after all."""
        things = [entry.title for entry in self.entries if not entry.is_point and len(entry.title.split()) < 3]
        worded = (self._vocabulary.in_game_terms(plain_words(ask)) for ask in outside_asks(things))
        return [words for words in worded if own.cosines(self.rarity.weighted(terms_of(words))).max() < _ANSWERED_HERE]

    def plain(self, text: str, english: Container[str], people: Collection[str] = ()) -> str:
        """A question without the names of its players."""
        return without_people(text, self._known, english, people)

    def knows(self, word: str) -> bool:
        """Whether the game's entries use this word."""
        return word in self._vocabulary

    def aboutness(self, text: str) -> float:
        """From 0 for small talk to 1 for a sentence made of the game's names."""
        words = plain_words(text)
        return (1 - self.rarity.strangeness(words)) / 2 + min(len(self.names.mentions(words)), 3) / 6

    def words(self, text: str, english: Container[str]) -> list[str]:
        """A text's words, mended and in the game's terms."""
        return self._vocabulary.in_game_terms(self._vocabulary.corrected(plain_words(text), english, outside_words()))

    def read(self, text: str, english: Container[str]) -> tuple[list[str], int | None]:
        """A question's words in the game's terms, and the entry that it names if it is only a name."""
        typed = plain_words(text)
        spelt = self._vocabulary.corrected(typed, english, outside_words())
        words = self._vocabulary.in_game_terms(spelt)
        return words, self.names.entry(typed, spelt, words)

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
