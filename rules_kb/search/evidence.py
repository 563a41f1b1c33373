"""What search knows about a question, as named measures for the fitted weights in `judging.py` to combine.

A question is seen in up to three views: whole, the sentences that ask, and those near them. The model reads it once,
and a view's vector is the mean of its own tokens, each of which has seen the rest.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules_kb.models import Entry, Kind
from rules_kb.search.corpus import Corpus
from rules_kb.search.focus import Focus, Shape
from rules_kb.search.matching import Matcher, Own, Runs, runs, soft_most
from rules_kb.search.meaning import Meaning, Progress
from rules_kb.search.model import Encoded, Encoder, Vectors, unit
from rules_kb.search.names import THINGS
from rules_kb.search.outside import names_another_game, signs_of_outside
from rules_kb.search.packed import Packed
from rules_kb.search.phrasebook import Likeness, Phrasebook, Query
from rules_kb.search.ranker import Ranker, Ranking
from rules_kb.search.terms import terms_of

CANDIDATES = 10
_LONGEST = 220
_FOR_POINTS = frozenset(["score", "word match", "phrasings heard"])
_FULL_STOP = 1012  # Its token, which here parts the sentences.
_ALL = slice(None)


class Evidence(NamedTuple):
    """`of_entries` has a value for each of the `candidates`. `ranking` tells an entry's facts apart.

    `kin` marks the pairs of candidates that say much the same, as a rule and a settled point on it do.
    """

    shape: Shape
    candidates: NDArray[np.int64]
    of_entries: dict[str, Vectors]
    of_question: dict[str, float]
    query: Query
    ranking: Ranking
    nearest: float
    kin: NDArray[np.bool_]


class _View(NamedTuple):
    """`own` picks its tokens out of the whole question's."""

    query: Query
    own: Own
    likeness: Likeness
    blended: Vectors
    ranking: Ranking


def _scaled(measures: Mapping[str, Sequence[float]], scale: float) -> dict[str, Vectors]:
    """Scale measures to the size of the others, so that the fit's one penalty suits them all."""
    return {name: np.array(values, dtype=np.float32) * scale for name, values in measures.items()}


def _standing(entries: Sequence[Entry], phrasings: Iterable[int]) -> dict[str, Vectors]:
    """Measure what is so of each entry whatever the question."""
    measures: dict[str, Sequence[float]] = {
        "is a dispute": [entry.kind is Kind.DISPUTE for entry in entries],
        "is settled": [entry.kind is Kind.SETTLED for entry in entries],
        "is unlikely": [entry.likelihood.rank / 2 if entry.likelihood else 0 for entry in entries],
        "phrasings": [math.log(count) for count in phrasings],
    }
    return _scaled(measures, 0.1)


def _first_two_rules(entries: Sequence[Entry]) -> NDArray[np.int64]:
    """Return the places of the first two rules that each entry rests on, with -1 for one that it lacks."""
    place = {entry.id: number for number, entry in enumerate(entries)}
    rules = np.full((len(entries), 2), -1)
    for number, entry in enumerate(entries):
        for rank, rule in enumerate(entry.rules[:2]):
            rules[number, rank] = place.get(rule, -1)
    return rules


def _kin(entries: Sequence[Entry]) -> NDArray[np.bool_]:
    """Mark the pairs of entries that say much the same: one rests on the other or links to it, and neither is open."""
    place = {entry.id: number for number, entry in enumerate(entries)}
    kin = np.zeros((len(entries), len(entries)), dtype=bool)
    for number, entry in enumerate(entries):
        for other in (*entry.rules[:2], *(link.to for link in entry.links)):
            if other in place and Kind.DISPUTE not in (entry.kind, entries[place[other]].kind):
                kin[number, place[other]] = kin[place[other], number] = True
    return kin


class EvidenceGatherer:
    """Measures how well each of one game's entries fits a question. With no encoder, it has only what words show."""

    def __init__(self, corpus: Corpus, encoder: Encoder | None, progress: Progress | None = None) -> None:
        self._corpus, self._encoder = corpus, encoder
        meaning = Meaning.of(corpus, encoder, progress) if encoder else None
        phrasebook = Phrasebook(corpus.terms, meaning.phrasings if meaning else None)
        self._ranker = Ranker(corpus, phrasebook, encoder.fingerprint if encoder else "")
        self._phrasings = Packed(meaning.phrasings) if meaning else None
        self._matcher = Matcher(meaning, corpus.starts) if meaning else None
        entries = corpus.entries
        self._sizes = np.diff(corpus.starts)
        self._rules, self._kin = _first_two_rules(entries), _kin(entries)
        self._rests_on = (self._rules[:, :, None] == np.arange(len(entries))).any(axis=1)
        self._things = {entry.id for entry in entries if entry.kind in THINGS}
        self._is_point = np.array([entry.is_point for entry in entries])
        self._standing = _standing(entries, self._sizes[:-1])

    def _worded(self, words: list[str]) -> tuple[Query, Vectors]:
        terms = self._corpus.rarity.weighted(terms_of(words))
        return Query(words, terms, None), self._corpus.terms.cosines(terms)

    def _views(self, focus: Focus, encoded: Encoded | None) -> dict[str, _View]:
        """Return the question as a whole and, unless it is short, its asking sentences and those near them."""
        chosen = {"whole": list(range(len(focus.sentences)))}
        if focus.shape is not Shape.SHORT:
            chosen |= {"near": focus.near, "asked": focus.asked}
        worded = [self._worded(focus.words(numbers)) for numbers in chosen.values()]
        heard: Sequence[tuple[Own, Vectors | None, Vectors | None]] = [(_ALL, None, None)] * len(chosen)
        if encoded and self._phrasings:
            parts = [_part(encoded, each) for each in chosen.values()] if len(chosen) > 1 else [(_ALL, encoded.whole)]
            cosines = self._phrasings.cosines(np.array([vector for _, vector in parts]))
            heard = [(*part, row) for part, row in zip(parts, cosines, strict=True)]
        views = {}
        for name, (query, by_words), (own, vector, meaning) in zip(chosen, worded, heard, strict=True):
            likeness = Likeness(by_words, meaning)
            query = query._replace(vector=vector)
            views[name] = _View(query, own, likeness, likeness.blended(), self._ranker.rank(likeness))
        return views

    def _likeness(self, view: _View, candidates: NDArray[np.int64], phrasings: Runs) -> dict[str, Vectors]:
        """Measure how like one view of the question each candidate's phrasings are."""
        rows, starts = phrasings
        scores = view.ranking.scores.clip(0)
        found = {
            "score": view.ranking.scores[candidates],
            "root of score": np.sqrt(scores[candidates] + 0.02),
            "its rules' score": np.append(scores, 0)[self._rules[candidates]].max(axis=1),
            "its points' score": (self._rests_on[candidates][:, candidates] * scores[candidates, None]).max(axis=0),
            "nearest words": np.maximum.reduceat(view.likeness.words[rows], starts),
            "like many": soft_most(view.blended[rows], starts, self._sizes[candidates]),
        }
        if view.likeness.meaning is not None:
            found["nearest meaning"] = np.maximum.reduceat(view.likeness.meaning[rows], starts)
        return found

    def _naming(self, words: list[str], candidates: NDArray[np.int64]) -> dict[str, Vectors]:
        """Measure whether the question names the entry, or the things that the entry is about."""
        entries = self._corpus.entries
        named = {entries[mention.entry].id for mention in self._corpus.names.mentions(words)}
        chosen = [entries[number] for number in candidates.tolist()]
        things = named & self._things
        # A point on two named things beats the rule of either one.
        joined = [things.intersection(entry.rules) for entry in chosen if len(things.intersection(entry.rules)) > 1]
        marks = {
            "named": [entry.id in named for entry in chosen],
            "its rule named": [bool(named.intersection(entry.rules[:1])) for entry in chosen],
            "two rules named": [len(named.intersection(entry.rules)) > 1 for entry in chosen],
            "pair not named": [not named.issuperset(entry.pair or ()) for entry in chosen],
        }
        of_pairs = {
            "two things named": [len(things.intersection(entry.rules)) > 1 for entry in chosen],
            "one of two named": [any(entry.id in both for both in joined) for entry in chosen],
            "a point, with several named": [entry.is_point and len(things) > 1 for entry in chosen],
        }
        return _scaled(marks, 0.1) | _scaled(of_pairs, 0.2)

    def _outside(self, view: _View) -> dict[str, float]:
        """Measure how much one view looks like a question that no rulebook answers."""
        blended, first = view.blended, self._corpus.starts[-2]
        return {
            "outside score": view.ranking.outside,
            "nearest outside": float(blended[first:].max(initial=0)),
            "nearest inside": float(blended[:first].max()),
            "strangeness": self._corpus.rarity.strangeness(view.query.words),
        }

    def evidence(self, focus: Focus) -> Evidence:
        """Pick the likeliest entries for a question, and measure each of them and the question itself."""
        text = " . ".join(map(" ".join, focus.sentences))
        encoded = self._encoder.one(text, _LONGEST) if self._encoder else None
        views = self._views(focus, encoded)
        whole = views["whole"]
        asked = whole if focus.is_brief else views["asked"]
        candidates = np.argsort(-sum(view.ranking.scores for view in views.values()), kind="stable")[:CANDIDATES]
        of_entries = {name: values[candidates] for name, values in self._standing.items()}
        of_entries |= self._naming(whole.query.words, candidates)
        phrasings = runs(self._corpus.starts, candidates)
        matching = self._matcher.match(encoded, candidates) if self._matcher and encoded and encoded.tokens else None
        for name, view in views.items():
            measures = self._likeness(view, candidates, phrasings)
            if matching:
                measures |= matching.measures(view.own)
            # A point shares its subject with its rule, so the same likeness means more for it, or less.
            for measure in sorted(_FOR_POINTS & measures.keys()):
                above = measures[measure] - measures[measure].sum() / len(candidates)
                measures[f"{measure} of a point"] = self._is_point[candidates] * above
            of_entries |= {f"{name}: {measure}": values for measure, values in measures.items()}
        of_whole = self._outside(whole)
        of_asked = of_whole if asked is whole else self._outside(asked)
        of_question = {name: (value + of_asked[name]) / 2 for name, value in of_whole.items()} | {
            "another game": float(names_another_game(asked.query.words)),
            **signs_of_outside(asked.query.words),
            "length": math.log(1 + len(whole.query.words)) / 4,
        }
        of_question["best score"] = max(float(view.ranking.scores.max()) for view in views.values())
        deciding = views["near"] if focus.shape is Shape.STORY else whole
        nearest = float(deciding.blended[: self._corpus.starts[-2]].max())
        kin = self._kin[candidates][:, candidates]
        return Evidence(
            focus.shape, candidates, of_entries, of_question, deciding.query, deciding.ranking, nearest, kin
        )


def _part(encoded: Encoded, sentences: list[int]) -> tuple[Own, Vectors]:
    """Return some sentences' tokens and their vector, or the whole question's if the model did not reach them."""
    is_stop = np.array(encoded.tokens) == _FULL_STOP
    own = (is_stop.cumsum()[:, None] == sentences).any(axis=1) & ~is_stop
    return (own, unit(own @ encoded.words)) if own.any() else (_ALL, encoded.whole)
