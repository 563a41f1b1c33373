"""Vectors kept as single bytes, in a quarter of the memory. A cosine moves by about a thousandth."""

import numpy as np
from numpy.typing import NDArray

from rules_kb.search.model import Vectors

_ROWS_A_BLOCK = 256  # Unpacked, they still fit in the processor's cache.


class Packed:
    def __init__(self, vectors: Vectors) -> None:
        self._scales = np.abs(vectors).max(axis=0).clip(min=1e-9) / 127
        self._bytes = np.rint(vectors / self._scales).astype(np.int8)

    def cosines(self, others: Vectors, rows: NDArray[np.bool_] | slice = slice(None)) -> Vectors:
        """Return a row of cosines for each of `others`, against these `rows`."""
        scaled, chosen = (others * self._scales).T.copy(), self._bytes[rows]
        blocks = (chosen[start : start + _ROWS_A_BLOCK] for start in range(0, len(chosen), _ROWS_A_BLOCK))
        return np.vstack([block.astype(np.float32) @ scaled for block in blocks]).T.copy()
