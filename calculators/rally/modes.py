"""The figures' colours, and the ways to play with 2 to 6 people."""

from enum import StrEnum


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


_MODES = {
    2: (Mode.DUEL,),
    3: (Mode.FREE_FOR_ALL,),
    4: (Mode.FREE_FOR_ALL, Mode.TEAMS_OF_TWO),
    5: (Mode.FREE_FOR_ALL,),
    6: (Mode.TEAMS_OF_TWO, Mode.TEAMS_OF_THREE),
}


def modes_for(players: int) -> tuple[Mode, ...]:
    """The modes open to this many people, the default first. Empty if the game does not take that many."""
    return _MODES.get(players, ())
