"""From likeness to each phrasing, to a score for each entry: kernel ridge regression, fitted to the phrasings.

Taking the nearest phrasing confuses entries that share a subject, such as a power and its disputes. The fit learns
what tells them apart: it finds weights under which each phrasing scores 1 for its own entry and 0 for the others.
The same fit within each entry tells its facts apart.
"""

from itertools import pairwise

import numpy as np

from rules_kb.disk_cache import remembered
from rules_kb.models import Fact
from rules_kb.search.cholesky import solve
from rules_kb.search.corpus import BACKGROUND, WHOLE_ENTRY, Corpus
from rules_kb.search.model import Vectors
from rules_kb.search.phrasebook import Likeness, Phrasebook

_METHOD = "4"  # Part of the cache key. Change it with the kernel, the ridge or the weighting of terms.
_LEAST_FOR_A_FACT, _CLOSE = 0.25, 0.12


def _kernel(likeness: Likeness) -> Vectors:
    words, meaning = likeness
    if meaning is None:
        return np.asarray(0.6 * words + 0.4 * words * words, dtype=np.float32)
    near = np.exp(2 * (meaning - 1))
    # The powers make a phrasing that is nearly the question count for more than its likeness alone would.
    return np.asarray(near * (0.6 + 0.1 * near * near) + words * (0.2 + 0.1 * words), dtype=np.float32)


def _fit(corpus: Corpus, phrasebook: Phrasebook) -> Vectors:
    """A row for each phrasing: a column for each entry and for none, then one for its own entry and for each fact."""
    ridge = 0.3 if phrasebook.vectors is None else 0.1
    entry_of = np.repeat(np.arange(len(corpus.starts) - 1), np.diff(corpus.starts))
    own_entry = [np.zeros((end - start,) * 2, dtype=np.float32) for start, end in pairwise(corpus.starts)]

    def rows_of(rows: slice) -> Vectors:
        band = _kernel(phrasebook.likeness_within(rows))
        band[:, rows][np.diag_indices(len(band))] += ridge
        for row, values in enumerate(band, rows.start):
            start = corpus.starts[entry := entry_of[row]]
            own_entry[entry][row - start, : row - start + 1] = values[start : row + 1]
        return band

    between_entries = solve(rows_of, corpus.targets())
    parts = np.eye(max(len(entry.facts) for entry in corpus.entries) + 1, dtype=np.float32)
    within_entries = np.zeros((len(corpus.texts), len(parts)), dtype=np.float32)
    for start, lower in zip(corpus.starts, own_entry, strict=False):
        own = np.flatnonzero(corpus.facts[start : start + len(lower)] != BACKGROUND)
        kernel = (lower + np.tril(lower, -1).T)[np.ix_(own, own)]
        within_entries[start + own] = np.linalg.solve(kernel, parts[corpus.facts[start + own] - WHOLE_ENTRY])
    return np.hstack([between_entries, within_entries])


class Ranking:
    """One question's scores."""

    def __init__(self, corpus: Corpus, weights: Vectors, likeness: Likeness) -> None:
        self._corpus, self._weights, self._kernel = corpus, weights, _kernel(likeness)
        scores = self._kernel @ weights
        self.scores: Vectors = scores[: len(corpus.entries)]
        self.outside = float(scores[len(corpus.entries)])

    def facts(self, number: int) -> tuple[Fact, ...]:
        """The fact of an entry that was asked about; two if it is a close call; none if no fact stands out."""
        facts, first = self._corpus.entries[number].facts, len(self._corpus.entries) + 1
        rows = slice(self._corpus.starts[number], self._corpus.starts[number + 1])
        whole, *scores = (self._kernel[rows] @ self._weights[rows, first : first + 1 + len(facts)]).tolist()
        if not scores or max(scores) <= max(whole - 0.05, _LEAST_FOR_A_FACT):
            return ()
        best, *close = (facts[scores.index(score)] for score in sorted(scores)[::-1] if score > max(scores) - _CLOSE)
        return (best, close[0]) if close and close[0].standing == best.standing else (best,)


class Ranker:
    def __init__(self, corpus: Corpus, phrasebook: Phrasebook, model: str) -> None:
        """`model` is the encoder's fingerprint, and empty for word search."""
        name = f"{corpus.game.id}-{'meaning' if model else 'words'}-weights"
        content = remembered(name, [_METHOD, model, *corpus.fingerprint()], lambda: _fit(corpus, phrasebook).tobytes())
        self._corpus = corpus
        self._weights = np.frombuffer(content, dtype=np.float32).reshape(len(corpus.texts), -1)

    def rank(self, likeness: Likeness) -> Ranking:
        return Ranking(self._corpus, self._weights, likeness)
