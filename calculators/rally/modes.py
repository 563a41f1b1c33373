"""The figures' colours, and the ways to play with 2 to 6 people."""

from enum import StrEnum

from calculators.core import facts
from rules_kb.models import Frozen


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    PURPLE = "purple"
    YELLOW = "yellow"

    @property
    def label(self) -> str:
        return self.value.capitalize()


class Mode(StrEnum):
    DUEL = "duel"
    FREE_FOR_ALL = "free-for-all"
    TEAMS_OF_TWO = "teams-of-two"
    TEAMS_OF_THREE = "teams-of-three"

    @property
    def label(self) -> str:
        return self.value.capitalize() if self is Mode.FREE_FOR_ALL else self.value.capitalize().replace("-", " ")


class _Row(Frozen):
    players: int
    mode: Mode
    wanderers: int


def wanderer_counts() -> dict[tuple[int, Mode], int]:
    """Return how many figures nobody owns, by players and mode."""
    return {(row.players, row.mode): row.wanderers for row in facts.rows("rally.player-count", _Row)}


TWO_LEFT = (2, Mode.FREE_FOR_ALL)
"""A free-for-all that players have left, until only two play on. No game is set up so."""


def wanderer_counts_in_play() -> dict[tuple[int, Mode], int]:
    """Return the same as `wanderer_counts`, and the count for `TWO_LEFT`."""
    return wanderer_counts() | {TWO_LEFT: len(Colour) - TWO_LEFT[0]}


def modes_for(players: int) -> tuple[Mode, ...]:
    """Return the modes open to this many people, the default first. Empty if the game does not take that many."""
    return tuple(mode for count, mode in wanderer_counts() if count == players)
