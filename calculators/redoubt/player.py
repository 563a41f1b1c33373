"""What the whole table can see of one player."""

from typing import Annotated

from pydantic import StrictBool

from calculators.core.inputs import Input, about, between

FULL_HAND = 2
HandSize = Annotated[int, between(0, FULL_HAND)]


class Player(Input):
    cards: Annotated[HandSize, about("Cards in hand", "Not counting the alignment card.")] = FULL_HAND
    jailed: Annotated[StrictBool, about("In jail", "A player with no cards always is.")] = False

    @property
    def in_jail(self) -> bool:
        """An empty hand means jail, whether or not the Jailed card has been laid."""
        return self.jailed or not self.cards
