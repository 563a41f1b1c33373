"""Table Referee from Python. The names in `__all__` are the public API, and every other module is internal.

Each gives what the batch op of its name gives, and raises `RefusedError`, a `ValueError`, for bad input.
"""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from calculators.core.refusals import RefusedError

__all__ = ["RefusedError", "ask", "calculate", "entries", "lesson"]

# Our matrices are small, and BLAS's idle threads would spin on the cores that other phones need.
# NumPy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def __getattr__(name: str) -> Any:
    """Importing the package loads nothing, so that the server starts quickly."""
    if name != "RefusedError":
        raise AttributeError(f"module 'referee' has no attribute {name!r}")
    from calculators.core.refusals import RefusedError

    return RefusedError


def _run(name: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    from referee.api import ops

    return ops.run(name, fields)


def ask(question: str, game: str | None = None, *, after: str | None = None) -> dict[str, Any]:
    """Answer a question with a `verdict`, the `results` best first, any `worked` figure, and each of its `parts`."""
    return _run("ask", {"q": question, "game": game, "after": after})


def calculate(op: str, /, **fields: Any) -> dict[str, Any]:
    """Run a calculator, such as "rally.score", or "setup"."""
    return _run(op, fields)


def entries(game: str | None = None) -> list[dict[str, Any]]:
    """Return the entries of one game, or of all."""
    return list(_run("entries", {"game": game})["entries"])


def lesson(game: str) -> list[dict[str, Any]]:
    """Return the cards of a game's lesson, in order."""
    return list(_run("lesson", {"game": game})["cards"])
