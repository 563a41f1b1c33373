"""From likeness to each phrasing, to a score for each entry: kernel ridge regression, fitted to the phrasings.

Taking the nearest phrasing confuses entries that share a subject, such as a power and its disputes. The fit learns
what tells them apart: it finds weights under which each phrasing scores 1 for its own entry and 0 for the others.
The same fit within each entry tells its facts apart.
"""

from itertools import pairwise

import numpy as np

from rules_kb.disk_cache import remembered
from rules_kb.models import Fact
from rules_kb.search.corpus import BACKGROUND, WHOLE_ENTRY, Corpus
from rules_kb.search.model import Vectors
from rules_kb.search.phrasebook import Likeness, Phrasebook

_METHOD = "4"  # Part of the cache key. Change it with the kernel, the ridge or the weighting of terms.
_RIDGE, _RIDGE_BY_WORDS = 0.1, 0.3
_ROWS_AT_ONCE = 256  # The kernel is made in bands, as its working would take several times its own memory.
_LEAST_FOR_A_FACT, _CLOSE = 0.2, 0.16
_FACT_HEAD_START = 0.15  # Over the entry's own sentence, which often opens with another side of the rule.
_LONGEST_PAIR = 300  # In characters. More is no longer read at a glance.


def _kernel(likeness: Likeness) -> Vectors:
    """Blend likeness by words and by meaning into the one figure that the regression works on."""
    words, meaning = likeness
    if meaning is None:
        return np.asarray(0.6 * words + 0.4 * words * words, dtype=np.float32)
    near = np.exp(2 * (meaning - 1))
    # The powers make a phrasing that is nearly the question count for more than its likeness alone would.
    return np.asarray(near * (0.6 + 0.1 * near * near) + words * (0.2 + 0.1 * words), dtype=np.float32)


def _fit(corpus: Corpus, phrasebook: Phrasebook) -> Vectors:
    """Return each phrasing's weights: for each entry, for none, for the whole of its own entry, and for each fact."""
    # Late, as only a cold cache needs it. NumPy's own solver copies the matrix in doubles, 500 MB more.
    from scipy.linalg import solve

    size = len(corpus.facts)
    kernel = np.empty((size, size), dtype=np.float32)
    for start in range(0, size, _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        kernel[rows] = _kernel(phrasebook.likeness_within(rows))
    kernel[np.diag_indices(size)] += _RIDGE_BY_WORDS if phrasebook.vectors is None else _RIDGE
    parts = np.eye(max(len(entry.facts) for entry in corpus.entries) + 1)
    within_entries = np.zeros((size, len(parts)))
    for start, stop in pairwise(corpus.starts):
        own = start + np.flatnonzero(corpus.facts[start:stop] != BACKGROUND)
        within_entries[own] = np.linalg.solve(kernel[np.ix_(own, own)], parts[corpus.facts[own] - WHOLE_ENTRY])
    # The transpose of a symmetric matrix is itself, in the order in which it can be factored in place.
    between_entries = solve(kernel.T, corpus.targets().astype(np.float32), assume_a="pos", overwrite_a=True)
    return np.hstack([between_entries, within_entries]).astype(np.float32)


class Ranking:
    """One question's score for each entry, and for being `outside` the rules."""

    def __init__(self, corpus: Corpus, weights: Vectors, likeness: Likeness) -> None:
        self._corpus, self._weights, self._kernel = corpus, weights, _kernel(likeness)
        scores = self._kernel @ weights
        self.scores: Vectors = scores[: len(corpus.entries)]
        self.outside = float(scores[len(corpus.entries)])

    def facts(self, number: int) -> tuple[Fact, ...]:
        """Return the fact of an entry that was asked about: two if it is a close call, and none if none stands out."""
        facts, first = self._corpus.entries[number].facts, len(self._corpus.entries) + 1
        rows = slice(self._corpus.starts[number], self._corpus.starts[number + 1])
        whole, *scores = (self._kernel[rows] @ self._weights[rows, first : first + 1 + len(facts)]).tolist()
        if not scores or max(scores) <= max(whole - _FACT_HEAD_START, _LEAST_FOR_A_FACT):
            return ()
        highest = [score for score in sorted(scores, reverse=True) if score > max(scores) - _CLOSE]
        best, *close = (facts[scores.index(score)] for score in highest)
        if close and close[0].standing == best.standing and len(best.answer + close[0].answer) < _LONGEST_PAIR:
            return best, close[0]
        return (best,)


class Ranker:
    """The fitted weights of one game, from the disk cache if they are there."""

    def __init__(self, corpus: Corpus, phrasebook: Phrasebook, model: str) -> None:
        """`model` is the encoder's fingerprint, and empty for word search."""
        name = f"{corpus.game.id}-{'meaning' if model else 'words'}-weights"
        content = remembered(name, [_METHOD, model, *corpus.fingerprint()], lambda: _fit(corpus, phrasebook).tobytes())
        self._corpus = corpus
        self._weights = np.frombuffer(content, dtype=np.float32).reshape(len(corpus.texts), -1)

    def rank(self, likeness: Likeness) -> Ranking:
        return Ranking(self._corpus, self._weights, likeness)
