"""The games that have code, each as its `GameLogic`.

A game is imported when it is first wanted, because importing them all would hold up the first page by a third of a
second.
"""

from collections.abc import Callable, Mapping

from calculators.core.working import AnyCalculator
from calculators.logic import AnyGameLogic, GameLogic


def _claydonia() -> AnyGameLogic:
    from calculators.claydonia.logic import LOGIC

    return LOGIC


def _clockdown() -> AnyGameLogic:
    from calculators.clockdown.logic import LOGIC

    return LOGIC


def _rally() -> AnyGameLogic:
    from calculators.rally.logic import LOGIC

    return LOGIC


def _redoubt() -> AnyGameLogic:
    from calculators.redoubt.logic import LOGIC

    return LOGIC


def _singularity() -> AnyGameLogic:
    from calculators.singularity.logic import LOGIC

    return LOGIC


_LOADERS: Mapping[str, Callable[[], AnyGameLogic]] = {
    "claydonia": _claydonia,
    "clockdown": _clockdown,
    "rally": _rally,
    "redoubt": _redoubt,
    "singularity": _singularity,
}
GAMES_WITH_CODE = tuple(_LOADERS)


def logic_of(game: str) -> AnyGameLogic:
    """Return a game's logic. A game that is only YAML or a book gets the defaults, and no calculators."""
    return _LOADERS[game]() if game in _LOADERS else GameLogic(game)


def calculators_of(game: str) -> tuple[AnyCalculator, ...]:
    """Return a game's calculators, the most used first."""
    return logic_of(game).calculators


def serving(entry: str) -> list[AnyCalculator]:
    """Return the calculators that an entry links to, those that are most about it first."""
    found = [calculator for calculator in calculators_of(entry.partition(".")[0]) if entry in calculator.serves]
    return sorted(found, key=lambda calculator: calculator.serves.index(entry))
