"""The numbers on a table's Booster cards, which the rulebook does not give."""

from typing import Annotated

from calculators.core.inputs import Input, between, sized
from calculators.rally.card import LARGEST_BOOSTER
from calculators.tonight.notes import note_kind

BOOSTER_CARDS = 7


class Note(Input):
    boosters: Annotated[tuple[Annotated[int, between(1, LARGEST_BOOSTER)], ...], sized(0, BOOSTER_CARDS)] = ()

    @property
    def values(self) -> list[int]:
        return sorted(set(self.boosters))


NOTE = note_kind("rally-components", Note)
