"""What the model makes of a game's phrasings: a vector for each, and one for each word that they use.

A whole sentence's vector blurs a story that has two subjects. Word by word, the entry that has something like every
word of the question beats one that is very like half of it.
"""

import io
from collections import Counter, defaultdict
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from rules_kb.disk_cache import remembered
from rules_kb.search.corpus import Corpus
from rules_kb.search.model import Encoded, Encoder, Vectors, unit

_AXES = 128  # Of the model's 384. The rest would cost memory and rank no better.
_NOTHING = np.zeros(0, dtype=np.int32)
_FORMAT = 2  # Part of the cache key.
Runs = tuple[NDArray[np.int64], NDArray[np.int64]]
"""The numbers of some ranges, end to end, and where each range starts among them."""


class Meaning(NamedTuple):
    """A word here is one of the model's tokens.

    `words` has a vector, along `axes`, for each id in `tokens`, and `uses` counts the phrasings that have it. `used`
    lists the rows of `words` that each entry uses, from that entry's place in `starts`. `phrased` and
    `phrased_starts` do the same for each phrasing.
    """

    phrasings: Vectors
    tokens: NDArray[np.int64]
    uses: Vectors
    axes: Vectors
    words: Vectors
    used: NDArray[np.int64]
    starts: NDArray[np.int64]
    phrased: NDArray[np.int32] = _NOTHING
    phrased_starts: NDArray[np.int32] = _NOTHING

    @classmethod
    def of(cls, corpus: Corpus, encoder: Encoder) -> Self:
        def make() -> bytes:
            np.savez(file := io.BytesIO(), *_read(corpus, encoder))
            return file.getvalue()

        inputs = [encoder.fingerprint, str((_FORMAT, _AXES, corpus.starts.tolist())), *corpus.texts]
        with np.load(io.BytesIO(remembered(f"{corpus.game.id}-vectors", inputs, make))) as arrays:
            return cls(*arrays.values())

    def word_match(self, question: Encoded) -> Vectors:
        """For each entry, how like its nearest word each word of the question is, on average. Rare words count more."""
        if not question.tokens:
            return np.zeros(len(self.starts), dtype=np.float32)
        likeness = unit(question.words @ self.axes) @ self.words.T
        nearest = np.array([np.maximum.reduceat(row[self.used], self.starts) for row in likeness])
        rarity = self.rarity(question.tokens)
        return np.asarray(rarity @ nearest / rarity.sum(), dtype=np.float32)

    def rarity(self, tokens: list[int]) -> Vectors:
        rows = np.searchsorted(self.tokens, tokens).clip(max=len(self.tokens) - 1)
        uses = self.uses[rows] * (self.tokens[rows] == tokens)
        return np.asarray(np.log1p(len(self.phrasings) / (1 + uses)), dtype=np.float32)

    def matching(self, phrasings: Runs, sizes: NDArray[np.int64]) -> "Matching":
        return Matching(self, phrasings, sizes)


def runs(starts: NDArray[np.int64], stops: NDArray[np.int64]) -> Runs:
    lengths = stops - starts
    places = lengths.cumsum() - lengths
    return np.repeat(starts - places, lengths) + np.arange(lengths.sum()), places


def soft_most(values: Vectors, starts: NDArray[np.int64], sizes: NDArray[np.int64]) -> Vectors:
    """For each run, a value between its mean and its greatest."""
    return np.asarray(np.log(np.add.reduceat(np.exp(15 * values), starts) / sizes) / 15, dtype=np.float32)


class Matching:
    """A question's words against those of a few entries, in both directions. `sizes` counts each one's phrasings."""

    def __init__(self, meaning: Meaning, phrasings: Runs, sizes: NDArray[np.int64]) -> None:
        self._meaning, self._sizes = meaning, sizes
        rows, self._entry_starts = phrasings
        bounds, vocabulary = meaning.phrased_starts, len(meaning.tokens)
        places, self._phrasing_starts = runs(bounds[rows].astype(np.int64), bounds[rows + 1].astype(np.int64))
        self._phrased = meaning.phrased[places]
        rarity = np.log1p(len(meaning.phrasings) / (1 + meaning.uses)) ** 2
        self._rarity = rarity[self._phrased]
        self._totals = np.add.reduceat(self._rarity, self._phrasing_starts) + rarity.mean()
        owners = np.repeat(np.arange(len(sizes)), np.add.reduceat(bounds[rows + 1] - bounds[rows], self._entry_starts))
        pairs, counts = np.unique(owners * vocabulary + self._phrased, return_counts=True)
        owners, self._used = np.divmod(pairs, vocabulary)
        self._used_starts = np.searchsorted(owners, np.arange(len(sizes)))
        # How much more an entry uses each of its words than the game does.
        typical = np.log1p(counts / sizes[owners] / (0.015 + meaning.uses[self._used] / len(meaning.phrasings)))
        self._typical = typical / np.sqrt(np.add.reduceat(typical**2, self._used_starts))[owners]
        # From here on, words are numbered among those that these entries use.
        in_use = np.zeros(vocabulary, dtype=bool)
        in_use[self._used] = True
        renumbered = in_use.cumsum() - 1
        self._words, self._used, self._phrased = (
            meaning.words[in_use],
            renumbered[self._used],
            renumbered[self._phrased],
        )

    def measures(self, question: Encoded) -> dict[str, Vectors]:
        """For each entry. A story's small talk lowers the first two, but not those that start from the entry."""
        if not question.tokens:
            return {}
        likeness = unit(question.words @ self._meaning.axes) @ self._words.T
        nearest = np.maximum.reduceat(likeness.take(self._used, axis=1), self._used_starts, axis=1).T
        rarity, heard = self._meaning.rarity(question.tokens), likeness.max(axis=0)
        plainly_heard = (2 * heard[self._used] - 0.8).clip(0, 1) ** 2 / len(question.tokens) ** 0.5
        covered = np.add.reduceat(self._rarity * heard[self._phrased], self._phrasing_starts) / self._totals
        return {
            "word match": nearest @ rarity / rarity.sum(),
            "word left over": ((1 - nearest) * rarity).max(axis=1) / 10,
            "a phrasing heard": np.maximum.reduceat(covered, self._entry_starts),
            "phrasings heard": soft_most(covered, self._entry_starts, self._sizes),
            "typical words": np.add.reduceat(self._typical * plainly_heard, self._used_starts),
        }


def _read(corpus: Corpus, encoder: Encoder) -> Meaning:
    entry_of = np.repeat(np.arange(len(corpus.starts) - 1), np.diff(corpus.starts))
    phrasings: dict[int, Vectors] = {}
    own: dict[int, list[int]] = {}
    sums: dict[int, Vectors] = {}
    uses: Counter[int] = Counter()
    by_entry: defaultdict[int, set[int]] = defaultdict(set)
    for row, encoded in encoder.each(corpus.texts):
        phrasings[row] = encoded.whole
        if entry_of[row] == len(corpus.entries):
            continue
        own[row] = sorted(set(encoded.tokens))
        uses.update(set(encoded.tokens))
        by_entry[entry_of[row]].update(encoded.tokens)
        for token, vector in zip(encoded.tokens, unit(encoded.words), strict=True):
            sums[token] = sums.get(token, 0) + vector
    tokens = sorted(sums)
    words = unit(np.array([sums[token] for token in tokens]))
    axes = np.linalg.eigh(words.T @ words).eigenvectors[:, -_AXES:]
    used = [np.searchsorted(tokens, sorted(by_entry[entry])) for entry in range(len(corpus.entries))]
    phrased = [own[row] or tokens[:1] for row in range(len(own))]
    return Meaning(
        phrasings=np.array([phrasings[row] for row in range(len(corpus.texts))]),
        tokens=np.array(tokens),
        uses=np.array([uses[token] for token in tokens], dtype=np.float32),
        axes=axes,
        words=unit(words @ axes),
        used=np.concatenate(used),
        starts=np.cumsum([0, *map(len, used[:-1])]),
        phrased=np.searchsorted(tokens, [token for each in phrased for token in each]).astype(np.int32),
        phrased_starts=np.cumsum([0, *map(len, phrased)], dtype=np.int32),
    )
