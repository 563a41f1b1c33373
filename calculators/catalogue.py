"""The list of calculators. A game's are in `calculators/<game>/catalogue.py`, most used first."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from calculators.working import Calculator

AnyCalculator = Calculator[Any, Any]


@cache
def calculators_of(game: str) -> tuple[AnyCalculator, ...]:
    """Empty for a game that is only YAML. A game's code is imported when it is first wanted."""
    if find_spec(f"calculators.{game}") is None or find_spec(f"calculators.{game}.catalogue") is None:
        return ()
    return tuple(import_module(f"calculators.{game}.catalogue").CALCULATORS)


def serving(entry: str) -> list[AnyCalculator]:
    """The calculators that an entry links to, those that are most about it first."""
    found = [calculator for calculator in calculators_of(entry.partition(".")[0]) if entry in calculator.serves]
    return sorted(found, key=lambda calculator: calculator.serves.index(entry))
