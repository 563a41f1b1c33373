"""A question's words against those of a few entries, in both directions."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules_kb.search.meaning import Meaning
from rules_kb.search.model import Encoded, Vectors, unit
from rules_kb.search.packed import Packed

Places = NDArray[np.int64]
Runs = tuple[Places, Places]
"""The numbers of some ranges, end to end, and where each range starts among them."""
Own = NDArray[np.bool_] | slice
"""Some of a question's tokens."""


def runs(bounds: Places, chosen: Places) -> Runs:
    """Lay the chosen ranges end to end. Range `n` goes from `bounds[n]` up to `bounds[n + 1]`."""
    starts = bounds[chosen]
    lengths = bounds[chosen + 1] - starts
    places = lengths.cumsum() - lengths
    return (starts - places).repeat(lengths) + np.arange(places[-1] + lengths[-1]), places


def soft_most(values: Vectors, starts: Places, sizes: Places) -> Vectors:
    """Return for each run a value between its mean and its greatest."""
    return np.asarray(np.log(np.add.reduceat(np.exp(15 * values), starts) / sizes) / 15, dtype=np.float32)


class _Listed(NamedTuple):
    """Lists of words, end to end, with a weight for each word in each list."""

    words: NDArray[np.integer[Any]]
    weights: Vectors
    starts: Places

    def only(self, lists: Places) -> "_Listed":
        """Return only these lists. For this, `starts` must end with where the last list stops."""
        places, starts = runs(self.starts, lists)
        return _Listed(self.words.take(places), self.weights.take(places), starts)


class Matching(NamedTuple):
    """`likeness` has a row for each word of the question, and a column for each word that the entries use."""

    likeness: Vectors
    rarity: Vectors
    nearest: Vectors
    by_entry: _Listed
    by_phrasing: _Listed
    first_phrasings: Places
    sizes: Places

    def measures(self, own: Own = slice(None)) -> dict[str, Vectors]:
        """Measure how well each entry matches the question's `own` words.

        A story's small talk lowers the first two, but not those that start from the entry.
        """
        nearest, rarity, heard = self.nearest[own], self.rarity[own], self.likeness[own].max(axis=0)
        entries, phrasings = self.by_entry, self.by_phrasing
        plainly_heard = (2 * heard - 0.8).clip(0, 1) ** 2 / len(rarity) ** 0.5
        covered = np.add.reduceat(phrasings.weights * heard[phrasings.words], phrasings.starts)
        return {
            "word match": rarity @ nearest / rarity.sum(),
            "word left over": ((1 - nearest) * rarity[:, None]).max(axis=0) / 10,
            "a phrasing heard": np.maximum.reduceat(covered, self.first_phrasings),
            "phrasings heard": soft_most(covered, self.first_phrasings, self.sizes),
            "typical words": np.add.reduceat(entries.weights * plainly_heard[entries.words], entries.starts),
        }


class Matcher:
    """Holds the words of a game's entries, weighed before any question comes.

    `starts` marks off each entry's phrasings.
    """

    def __init__(self, meaning: Meaning, starts: Places) -> None:
        self._axes, self._words, self._vocabulary = meaning.axes, Packed(meaning.words), len(meaning.tokens)
        self._rarity = meaning.rarity(list(range(meaning.tokens[-1] + 2)))  # The last stands for any later token.
        self._starts, self._sizes = starts, np.diff(starts)
        bounds = meaning.phrased_starts.astype(np.int64)
        rarity = np.log1p(len(meaning.phrasings) / (1 + meaning.uses)) ** 2
        totals = np.add.reduceat(rarity[meaning.phrased], bounds[:-1]) + rarity.mean()
        self._by_phrasing = _Listed(meaning.phrased, rarity[meaning.phrased] / totals.repeat(np.diff(bounds)), bounds)
        self._by_entry = self._typical(meaning, np.append(meaning.starts, len(meaning.used)))

    def _typical(self, meaning: Meaning, bounds: Places) -> _Listed:
        """Weigh each entry's words by how much more it uses them than the game does."""
        entries = np.arange(len(meaning.starts))
        owners = entries.repeat(np.diff(bounds))
        speakers = entries.repeat(np.diff(self._by_phrasing.starts[self._starts[:-1]]))
        pairs, said = owners * self._vocabulary + meaning.used, np.sort(speakers * self._vocabulary + meaning.phrased)
        counts = said.searchsorted(pairs, "right") - said.searchsorted(pairs)
        typical = np.log1p(counts / self._sizes[owners] / (0.015 + meaning.uses[meaning.used] / len(meaning.phrasings)))
        typical /= np.sqrt(np.add.reduceat(typical**2, meaning.starts))[owners]
        return _Listed(meaning.used.astype(np.int32), typical.astype(np.float32), bounds)

    def match(self, question: Encoded, entries: Places) -> Matching:
        """Hold each word of a question against each word that these entries use."""
        rows, first_phrasings = runs(self._starts, entries)
        by_entry, by_phrasing = self._by_entry.only(entries), self._by_phrasing.only(rows)
        in_use = np.zeros(self._vocabulary, dtype=bool)
        in_use[by_entry.words] = True
        column = in_use.cumsum() - 1
        by_entry, by_phrasing = (each._replace(words=column.take(each.words)) for each in (by_entry, by_phrasing))
        likeness = self._words.cosines(unit(question.words @ self._axes), in_use)
        nearest = np.maximum.reduceat(likeness.take(by_entry.words, axis=1), by_entry.starts, axis=1)
        rarity = self._rarity.take(question.tokens, mode="clip")
        return Matching(likeness, rarity, nearest, by_entry, by_phrasing, first_phrasings, self._sizes[entries])
