"""What the whole table can see of one player."""

from typing import Annotated

from pydantic import StrictBool

from calculators.core.fields import about
from calculators.core.inputs import Input, between

FULL_HAND = 2
HandSize = Annotated[int, between(0, FULL_HAND)]


class Player(Input):
    cards: Annotated[HandSize, about("Cards in hand", "Not counting the alignment card.")] = FULL_HAND
    jailed: Annotated[StrictBool, about("In jail", "A player with no cards always is.")] = False

    @property
    def in_jail(self) -> bool:
        """Say whether the player is in jail. An empty hand means jail, even if no Jailed card has been laid."""
        return self.jailed or not self.cards
