"""The list of calculators. A game's are in `calculators/<game>/catalogue.py`, most used first."""

from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from calculators.core.working import Calculator

AnyCalculator = Calculator[Any, Any]
# A user's game may have any id, such as `dice`, so an id is never tried as a module's name.
_GAMES_WITH_CODE = frozenset(path.parent.name for path in Path(__file__).parent.glob("*/catalogue.py"))


@lru_cache(maxsize=256)
def calculators_of(game: str) -> tuple[AnyCalculator, ...]:
    """Empty for a game that is only YAML. A game's code is imported when it is first wanted."""
    if game not in _GAMES_WITH_CODE:
        return ()
    return tuple(import_module(f"calculators.{game}.catalogue").CALCULATORS)


def serving(entry: str) -> list[AnyCalculator]:
    """The calculators that an entry links to, those that are most about it first."""
    found = [calculator for calculator in calculators_of(entry.partition(".")[0]) if entry in calculator.serves]
    return sorted(found, key=lambda calculator: calculator.serves.index(entry))
