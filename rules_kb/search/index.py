"""Search within one game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rules_kb.models import Entry, Fact, Standing
from rules_kb.search.corpus import Corpus
from rules_kb.search.meaning import Meaning
from rules_kb.search.model import Encoder
from rules_kb.search.phrasebook import Likeness, Phrasebook, Query, vectors_of
from rules_kb.search.ranker import Ranker
from rules_kb.search.terms import TermIndex, terms_of
from rules_kb.search.words import fold

HITS = 5
_NAMED = 10.0
_DOUBT, _DOUBT_BY_WORDS = 0.06, 0.03  # In a near tie, the plain rule comes before the points about it.
_WORD_MATCH = 1.2


class _Coverage(NamedTuple):
    """A linear test of whether the rulebook covers a question, fitted to the tuning questions. Above 0 it does.

    Length counts for the question, because a long story is less like any one phrasing than a keyword is.
    """

    nearest: float
    score: float
    strangeness: float
    length: float
    offset: float


_WITH_MEANING = _Coverage(nearest=23.5, score=17.5, strangeness=-8.8, length=3.8, offset=-24.0)
_WORDS_ALONE = _Coverage(nearest=10.4, score=14.3, strangeness=-11.6, length=3.7, offset=-12.6)


@dataclass(frozen=True)
class Hit:
    """An entry that may answer the question. `confidence` compares across games, and above 0 means that it fits."""

    entry: Entry
    facts: tuple[Fact, ...]
    score: float
    confidence: float

    @property
    def answer(self) -> str:
        return " ".join(fact.answer for fact in self.facts) or self.entry.answer

    @property
    def standing(self) -> Standing:
        return (self.facts[0].standing if self.facts else None) or self.entry.standing


@dataclass(frozen=True)
class Found:
    """`nearest` is the question's blended likeness to the closest phrasing of any entry."""

    index: "GameIndex"
    query: Query
    hits: list[Hit]
    nearest: float


def _facts_named(entry: Entry, words: list[str]) -> tuple[Fact, ...]:
    """A name gets the whole entry, unless it is one of a family, such as Foam Caster, with a fact of its own."""
    name = f" {' '.join(words)} "
    whole, *answers = (f" {' '.join(fold(each))} " for each in [entry.answer, *(fact.answer for fact in entry.facts)])
    about = tuple(fact for fact, answer in zip(entry.facts, answers, strict=True) if name in answer)
    is_family = len(entry.names) > 5 and len(words) > 1 and name not in whole
    return about if is_family and len(about) == 1 else ()


class GameIndex:
    """With no encoder, this is word search alone."""

    def __init__(self, corpus: Corpus, encoder: Encoder | None) -> None:
        self._corpus, self.encoder, self.game = corpus, encoder, corpus.game
        self._meaning = Meaning.of(corpus, encoder) if encoder else None
        self._phrasebook = Phrasebook(corpus.terms, self._meaning.phrasings if self._meaning else None)
        self._ranker = Ranker(corpus, self._phrasebook, encoder.fingerprint if encoder else "")
        doubt = _DOUBT if encoder else _DOUBT_BY_WORDS
        self._doubt = np.array([doubt * entry.is_point for entry in corpus.entries], dtype=np.float32)

    def _read(self, text: str) -> tuple[list[str], int | None]:
        return self._corpus.read(text, self.encoder.english if self.encoder else ())

    def phrasebook(self, texts: Sequence[str], keep_as: str | None = None) -> Phrasebook:
        """Other texts to hold a question against, such as a table's house rules. They stay out of the index."""
        worded = [self._read(text)[0] for text in texts]
        vectors = vectors_of([" ".join(words) for words in worded], self.encoder, keep_as) if self.encoder else None
        return Phrasebook(TermIndex([self._corpus.rarity.weighted(terms_of(words)) for words in worded]), vectors)

    def find(self, question: str) -> Found:
        words, named = self._read(question)
        encoded = self.encoder.one(" ".join(words)) if self.encoder else None
        query = Query(words, self._corpus.rarity.weighted(terms_of(words)), encoded.whole if encoded else None)
        likeness = self._phrasebook.likeness(query)
        ranking = self._ranker.rank(likeness)
        scores = ranking.scores - self._doubt
        if self._meaning and encoded:
            match = self._meaning.word_match(encoded)
            scores += _WORD_MATCH * (match - match.max())
        if named is not None:
            scores[named] += _NAMED
        coverage = _WITH_MEANING if self.encoder else _WORDS_ALONE
        base = self._coverage_of_question(coverage, words, likeness)
        hits = [
            Hit(
                self._corpus.entries[number],
                _facts_named(self._corpus.entries[number], words) if number == named else ranking.facts(number),
                float(scores[number]),
                base + coverage.score * float(scores[number]),
            )
            for number in np.argsort(-scores, kind="stable")[:HITS].tolist()
        ]
        return Found(self, query, hits, float(likeness.blended().max()))

    def _coverage_of_question(self, coverage: _Coverage, words: list[str], likeness: Likeness) -> float:
        nearest = float((likeness.words if likeness.meaning is None else likeness.meaning).max())
        return (
            coverage.nearest * nearest
            + coverage.strangeness * self._corpus.rarity.strangeness(words)
            + coverage.length * math.log(min(max(len(words), 1), 20))
            + coverage.offset
        )
