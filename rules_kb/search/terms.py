"""Likeness by shared words: TF-IDF cosine over stems and pairs of stems."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from rules_kb.search.model import Vectors
from rules_kb.text.english import FILLER
from rules_kb.text.words import stems

Terms = dict[str, float]
_FILLER_WEIGHT, _PAIR_WEIGHT = 0.8, 0.5
_COMMON = 100


def terms_of(words: list[str]) -> Terms:
    """Return the stems of some words, and each pair of neighbours, with how much each counts."""
    stemmed = stems(words)
    terms = {stem: _FILLER_WEIGHT if word in FILLER else 1.0 for word, stem in zip(words, stemmed, strict=True)}
    return terms | {f"{first} {second}": _PAIR_WEIGHT for first, second in pairwise(stemmed)}


class _Numbers:
    """A whole number for each term, found by the term's hash. A dict of the terms would take ten times the memory."""

    def __init__(self, numbers: Mapping[str, int]) -> None:
        hashes = np.array([*map(hash, numbers), np.iinfo(np.int64).max], dtype=np.int64)  # The last ends every search.
        order = hashes.argsort()
        self._hashes, self._numbers = hashes[order], np.array([*numbers.values(), 0], dtype=np.int32)[order]

    def of(self, terms: Iterable[str], unknown: int) -> NDArray[np.int32]:
        hashes = np.fromiter(map(hash, terms), dtype=np.int64)
        places = self._hashes.searchsorted(hashes)
        return np.where(self._hashes[places] == hashes, self._numbers[places], unknown)


class Rarity:
    """How seldom each term comes up in a game's phrasings."""

    def __init__(self, phrasings: Sequence[Terms]) -> None:
        counts = Counter(term for terms in phrasings for term in terms)
        self._counts = _Numbers(counts)
        self._weights = {count: math.log(1 + (len(phrasings) + 1) / (count + 1)) for count in {0, *counts.values()}}

    def weighted(self, terms: Terms) -> Terms:
        """Scale terms by their rarity, and then to unit length."""
        counted = zip(terms.items(), self._counts.of(terms, 0).tolist(), strict=True)
        scaled = {term: weight * self._weights[count] for (term, weight), count in counted}
        length = math.hypot(*scaled.values())
        return {term: weight / length for term, weight in scaled.items()}

    def strangeness(self, words: list[str]) -> float:
        """Return from 0 when a question's words are the game's everyday ones, to 1 when the game uses none."""
        telling = stems([word for word in words if word not in FILLER and not word.isdigit()])
        return sum(1 / (1 + count) for count in self._counts.of(telling, 0).tolist()) / (len(telling) or 1)


class TermIndex:
    """For each term, the texts that have it. All lists share two arrays, which keeps the index small."""

    def __init__(self, texts: Sequence[Terms]) -> None:
        rows, weights = defaultdict(list), defaultdict(list)
        for row, terms in enumerate(texts):
            for term, weight in terms.items():
                rows[term].append(row)
                weights[term].append(weight)
        self.size = len(texts)
        self._columns = _Numbers({term: column for column, term in enumerate(rows)})
        self._starts = np.cumsum([0, *map(len, rows.values())])
        self._rows = np.array([row for having in rows.values() for row in having], dtype=np.int32)
        self._weights = np.array([weight for having in weights.values() for weight in having], dtype=np.float32)

    def _postings(self, columns: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Return the places of these columns' lists, end to end, and each list's length."""
        starts = self._starts[columns]
        lengths = self._starts[columns + 1] - starts
        return (starts - lengths.cumsum() + lengths).repeat(lengths) + np.arange(lengths.sum()), lengths

    def cosines(self, terms: Terms) -> Vectors:
        """Return the cosine of these terms with each text."""
        columns = self._columns.of(terms, -1).astype(np.int64)
        known = columns >= 0
        places, lengths = self._postings(columns[known])
        products = self._weights.take(places) * np.array([*terms.values()])[known].repeat(lengths)
        return np.bincount(self._rows.take(places), products, self.size).astype(np.float32)

    def cosines_within(self, rows: slice) -> Vectors:
        """Return the cosines of some of the texts with them all.

        Common terms go through a dense product, and rare ones one by one.
        """
        start, stop, _ = rows.indices(self.size)
        lengths = np.diff(self._starts)
        common = np.flatnonzero(lengths > _COMMON)
        places, sizes = self._postings(common)
        dense = np.zeros((self.size, len(common)), dtype=np.float32)
        dense[self._rows[places], np.repeat(np.arange(len(common)), sizes)] = self._weights[places]
        within: Vectors = dense[rows] @ dense.T
        column_at = np.repeat(np.arange(len(lengths)), lengths)
        own = np.flatnonzero((self._rows >= start) & (self._rows < stop) & (lengths[column_at] <= _COMMON))
        places, sizes = self._postings(column_at[own])
        own = np.repeat(own, sizes)
        np.add.at(within, (self._rows[own] - start, self._rows[places]), self._weights[own] * self._weights[places])
        return within
