"""The registry of games' screens, which only `pages/` and the server import.

A game is imported when one of its screens is first shown, so that a page never waits for another game's code.
"""

from collections.abc import Callable, Mapping

from calculators.registry import logic_of
from referee.views.game_screens import AnyGameScreens, GameScreens


def _claydonia() -> AnyGameScreens:
    from referee.games.claydonia.screens import SCREENS

    return SCREENS


def _clockdown() -> AnyGameScreens:
    from referee.games.clockdown.screens import SCREENS

    return SCREENS


def _rally() -> AnyGameScreens:
    from referee.games.rally.screens import SCREENS

    return SCREENS


def _redoubt() -> AnyGameScreens:
    from referee.games.redoubt.screens import SCREENS

    return SCREENS


def _singularity() -> AnyGameScreens:
    from referee.games.singularity.screens import SCREENS

    return SCREENS


_LOADERS: Mapping[str, Callable[[], AnyGameScreens]] = {
    "claydonia": _claydonia,
    "clockdown": _clockdown,
    "rally": _rally,
    "redoubt": _redoubt,
    "singularity": _singularity,
}


def screens_of(game: str) -> AnyGameScreens:
    """Return a game's screens. A game that is only YAML or a book gets the plain ones."""
    return _LOADERS[game]() if game in _LOADERS else GameScreens(logic_of(game))
