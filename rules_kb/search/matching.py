"""A question's words against those of a few entries, in both directions."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules_kb.search.meaning import Meaning
from rules_kb.search.model import Encoded, Vectors, unit

Places = NDArray[np.int64]
Runs = tuple[Places, Places]
"""The numbers of some ranges, end to end, and where each range starts among them."""


def runs(bounds: Places, chosen: Places) -> Runs:
    """Range `n` goes from `bounds[n]` up to `bounds[n + 1]`."""
    starts = bounds[chosen]
    lengths = bounds[chosen + 1] - starts
    places = lengths.cumsum() - lengths
    return (starts - places).repeat(lengths) + np.arange(places[-1] + lengths[-1]), places


def soft_most(values: Vectors, starts: Places, sizes: Places) -> Vectors:
    """For each run, a value between its mean and its greatest."""
    return np.asarray(np.log(np.add.reduceat(np.exp(15 * values), starts) / sizes) / 15, dtype=np.float32)


class _Listed(NamedTuple):
    """Lists of words, end to end, with a weight for each word in each list."""

    words: Places
    weights: Vectors
    starts: Places


class Matching(NamedTuple):
    """`likeness` has a row for each word of the question, and a column for each word that the entries use."""

    likeness: Vectors
    rarity: Vectors
    nearest: Vectors
    by_entry: _Listed
    by_phrasing: _Listed
    first_phrasings: Places
    sizes: Places

    def measures(self, own: NDArray[np.bool_] | slice = slice(None)) -> dict[str, Vectors]:
        """For each entry, from the question's `own` words.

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
    """What can be weighed before any question comes. `starts` marks off each entry's phrasings."""

    def __init__(self, meaning: Meaning, starts: Places) -> None:
        self._meaning, self._starts, self._sizes = meaning, starts, np.diff(starts)
        self._phrasing_bounds = meaning.phrased_starts.astype(np.int64)
        self._entry_bounds = np.append(meaning.starts, len(meaning.used))
        rarity = np.log1p(len(meaning.phrasings) / (1 + meaning.uses)) ** 2
        totals = np.add.reduceat(rarity[meaning.phrased], self._phrasing_bounds[:-1]) + rarity.mean()
        self._shares = rarity[meaning.phrased] / totals.repeat(np.diff(self._phrasing_bounds))
        self._typical = self._typicality()

    def _typicality(self) -> Vectors:
        """How much more an entry uses each of its words than the game does."""
        meaning, entries = self._meaning, np.arange(len(self._meaning.starts))
        owners, speakers = (
            entries.repeat(np.diff(bounds)) for bounds in (self._entry_bounds, self._phrasing_bounds[self._starts[:-1]])
        )
        pairs, said = (
            owners * len(meaning.tokens) + meaning.used,
            np.sort(speakers * len(meaning.tokens) + meaning.phrased),
        )
        counts = said.searchsorted(pairs, "right") - said.searchsorted(pairs)
        in_game = 0.015 + meaning.uses[meaning.used] / len(meaning.phrasings)
        typical = np.log1p(counts / self._sizes[owners] / in_game)
        return np.asarray(typical / np.sqrt(np.add.reduceat(typical**2, meaning.starts))[owners], dtype=np.float32)

    def match(self, question: Encoded, entries: Places) -> Matching:
        meaning, (rows, first_phrasings) = self._meaning, runs(self._starts, entries)
        used, entry_starts = runs(self._entry_bounds, entries)
        phrased, phrasing_starts = runs(self._phrasing_bounds, rows)
        in_use = np.zeros(len(meaning.tokens), dtype=bool)
        in_use[words := meaning.used[used]] = True
        column = in_use.cumsum() - 1
        by_entry = _Listed(column[words], self._typical[used], entry_starts)
        by_phrasing = _Listed(column.take(meaning.phrased[phrased]), self._shares[phrased], phrasing_starts)
        likeness = unit(question.words @ meaning.axes) @ meaning.words[in_use].T
        nearest = np.maximum.reduceat(likeness.take(by_entry.words, axis=1), entry_starts, axis=1)
        rarity = meaning.rarity(question.tokens)
        return Matching(likeness, rarity, nearest, by_entry, by_phrasing, first_phrasings, self._sizes[entries])
