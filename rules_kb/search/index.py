"""Search within one game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rules_kb.models import Entry, Fact, Standing
from rules_kb.search.corpus import BACKGROUND, WHOLE_ENTRY, Corpus
from rules_kb.search.model import Encoder, Vectors
from rules_kb.search.phrasebook import Likeness, Phrasebook, Query, vectors_of
from rules_kb.search.ranker import Ranker
from rules_kb.search.terms import TermIndex, terms_of

HITS = 5
_NAMED = 10.0
_FOR_A_FACT = 0.05  # An entry as a whole has more phrasings than any of its facts, and so more chances to be near.
_DOUBT = 0.04  # In a near tie, the plain rule comes before the points about it.


class _Coverage(NamedTuple):
    """A linear test of whether the rulebook covers a question, fitted to the tuning questions. Above 0 it does.

    Length counts for the question, because a long story is less like any one phrasing than a keyword is.
    """

    nearest: float
    score: float
    strangeness: float
    length: float
    offset: float


_WITH_MEANING = _Coverage(nearest=11.8, score=11.1, strangeness=-5.7, length=2.5, offset=-13.4)
_WORDS_ALONE = _Coverage(nearest=7.4, score=13.9, strangeness=-8.7, length=3.2, offset=-8.9)


@dataclass(frozen=True)
class Hit:
    """An entry that may answer the question. `confidence` compares across games, and above 0 means that it fits."""

    entry: Entry
    fact: Fact | None
    score: float
    confidence: float

    @property
    def answer(self) -> str:
        return (self.fact or self.entry).answer

    @property
    def standing(self) -> Standing:
        return (self.fact and self.fact.standing) or self.entry.standing


@dataclass(frozen=True)
class Found:
    """`nearest` is the question's blended likeness to the closest phrasing of any entry."""

    index: "GameIndex"
    query: Query
    hits: list[Hit]
    nearest: float


class GameIndex:
    """With no encoder, this is word search alone."""

    def __init__(self, corpus: Corpus, encoder: Encoder | None) -> None:
        self._corpus, self.encoder, self.game = corpus, encoder, corpus.game
        vectors = vectors_of(corpus.texts, encoder, self.game.id) if encoder else None
        self._phrasebook = Phrasebook(corpus.terms, vectors)
        name, model = (f"{self.game.id}-meaning", encoder.fingerprint) if encoder else (f"{self.game.id}-words", "")
        self._ranker = Ranker(name, self._phrasebook, corpus.targets(), [model, *corpus.fingerprint()])
        self._doubt = np.array([_DOUBT * entry.is_point for entry in corpus.entries], dtype=np.float32)

    def _read(self, text: str) -> tuple[list[str], int | None]:
        return self._corpus.read(text, self.encoder.english if self.encoder else ())

    def phrasebook(self, texts: Sequence[str], keep_as: str | None = None) -> Phrasebook:
        """Other texts to hold a question against, such as a table's house rules. They stay out of the index."""
        worded = [self._read(text)[0] for text in texts]
        vectors = vectors_of([" ".join(words) for words in worded], self.encoder, keep_as) if self.encoder else None
        return Phrasebook(TermIndex([self._corpus.rarity.weighted(terms_of(words)) for words in worded]), vectors)

    def find(self, question: str) -> Found:
        words, named = self._read(question)
        vector = self.encoder.encode([" ".join(words)])[0] if self.encoder else None
        query = Query(words, self._corpus.rarity.weighted(terms_of(words)), vector)
        likeness = self._phrasebook.likeness(query)
        scores = self._ranker.scores(likeness) - self._doubt
        if named is not None:
            scores[named] += _NAMED
        coverage = _WITH_MEANING if self.encoder else _WORDS_ALONE
        base = self._coverage_of_question(coverage, words, likeness)
        blended = likeness.blended()
        hits = [
            Hit(
                self._corpus.entries[number],
                None if number == named else self._fact(number, blended),
                float(scores[number]),
                base + coverage.score * float(scores[number]),
            )
            for number in np.argsort(-scores, kind="stable")[:HITS].tolist()
        ]
        return Found(self, query, hits, float(blended.max()))

    def _coverage_of_question(self, coverage: _Coverage, words: list[str], likeness: Likeness) -> float:
        nearest = float((likeness.words if likeness.meaning is None else likeness.meaning).max())
        return (
            coverage.nearest * nearest
            + coverage.strangeness * self._corpus.rarity.strangeness(words)
            + coverage.length * math.log(min(max(len(words), 1), 20))
            + coverage.offset
        )

    def _fact(self, number: int, blended: Vectors) -> Fact | None:
        """The fact whose two nearest phrasings are nearest, or None if the entry as a whole was asked about."""
        entry = self._corpus.entries[number]
        if not entry.facts:
            return None
        rows = slice(self._corpus.starts[number], self._corpus.starts[number + 1])
        likenesses: dict[int, list[float]] = {}
        for fact, likeness in zip(self._corpus.facts[rows].tolist(), blended[rows].tolist(), strict=True):
            if fact != BACKGROUND:
                likenesses.setdefault(fact, []).append(likeness)
        nearest = {fact: sorted(each, reverse=True) for fact, each in likenesses.items()}
        best = max(nearest, key=lambda fact: 3 * nearest[fact][0] + nearest[fact][1] + _FOR_A_FACT * (fact >= 0))
        return None if best == WHOLE_ENTRY else entry.facts[best]
