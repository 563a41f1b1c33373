"""Solving a large symmetric positive definite system in little memory.

NumPy's own solvers copy the whole matrix into double precision. Here it is never whole: each band of rows is made up to
the diagonal only, and is overwritten by its factor.
"""

from collections.abc import Callable

import numpy as np

from rules_kb.search.model import Vectors

_BAND = 256


def solve(rows_of: Callable[[slice], Vectors], targets: Vectors) -> Vectors:
    """`x` such that `matrix @ x == targets`. `rows_of(rows)` gives `matrix[rows, : rows.stop]`, to be overwritten."""
    bands: list[tuple[slice, Vectors, Vectors]] = []  # Its rows, its part left of the diagonal, its diagonal's inverse.
    solution = targets.astype(np.float32)
    for start in range(0, len(targets), _BAND):
        rows = slice(start, min(start + _BAND, len(targets)))
        band = rows_of(rows)
        for above, left, inverse in bands:
            band[:, above] = (band[:, above] - band[:, : above.start] @ left.T) @ inverse.T
        left = band[:, :start]
        inverse = np.linalg.inv(np.linalg.cholesky(band[:, rows] - left @ left.T))
        bands.append((rows, left, inverse))
        solution[rows] = inverse @ (solution[rows] - left @ solution[:start])
    for rows, left, inverse in reversed(bands):
        solution[rows] = inverse.T @ solution[rows]
        solution[: rows.start] -= left.T @ solution[rows]
    return solution
