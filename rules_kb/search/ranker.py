"""From likeness to each phrasing, to a score for each entry: kernel ridge regression, fitted to the phrasings.

Taking the nearest phrasing confuses entries that share a subject, such as a power and its disputes. The fit learns
what tells them apart: it finds weights under which each phrasing scores 1 for its own entry and 0 for the others.
"""

from collections.abc import Sequence

import numpy as np

from rules_kb.disk_cache import remembered
from rules_kb.search.model import Vectors
from rules_kb.search.phrasebook import Likeness, Phrasebook

_METHOD = "1"  # Part of the cache key. Change it with the kernel, the ridge or the weighting of terms.
_ROWS_AT_ONCE = 500


def _kernel(likeness: Likeness) -> Vectors:
    words, meaning = likeness
    if meaning is None:
        return np.asarray(0.6 * words + 0.4 * words * words, dtype=np.float32)
    return np.asarray(0.7 * np.exp(2 * (meaning - 1)) + 0.3 * words, dtype=np.float32)


def _fit(phrasebook: Phrasebook, targets: Vectors) -> Vectors:
    from scipy.linalg import cho_factor, cho_solve

    size = len(targets)
    kernel = np.empty((size, size), dtype=np.float32)
    for start in range(0, size, _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        kernel[rows] = _kernel(phrasebook.likeness_within(rows))
    kernel[np.diag_indices(size)] += 0.3 if phrasebook.vectors is None else 0.1
    # The matrix is symmetric, and its transpose is in the order that LAPACK can overwrite without a copy.
    return np.asarray(cho_solve(cho_factor(kernel.T, overwrite_a=True), targets), dtype=np.float32)


class Ranker:
    def __init__(self, name: str, phrasebook: Phrasebook, targets: Vectors, inputs: Sequence[str]) -> None:
        """`targets` has a row for each phrasing and a column for each entry. `inputs` identify them in the cache."""
        content = remembered(f"{name}-weights", [_METHOD, *inputs], lambda: _fit(phrasebook, targets).tobytes())
        self._weights = np.frombuffer(content, dtype=np.float32).reshape(targets.shape)

    def scores(self, likeness: Likeness) -> Vectors:
        return _kernel(likeness) @ self._weights
