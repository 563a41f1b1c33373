"""A player who is dealt into Spaceship Redoubt late. `Ship` itself sets aside one who leaves."""

from enum import StrEnum

from calculators.redoubt.player import Player
from calculators.redoubt.tonight.state import Ship
from calculators.redoubt.tonight.tools import RedoubtNight
from calculators.tonight.comings import Comings
from calculators.tonight.events import Names, changed
from calculators.tonight.seats import Joined


class JoiningLate(StrEnum):
    NEXT_DEAL = "next-deal"
    DEAL_IN = "deal-in"


class DealtIn(Joined[Ship]):
    def equipped(self, state: Ship, seat: int) -> Ship:
        return changed(state, crew=(*state.crew, Player()))

    def start_told(self, state: Ship, seat: int, names: Names) -> str:
        return ", and plays last in the round"


def _joining(name: str, night: RedoubtNight) -> DealtIn | None:
    reading = night.working.reading("redoubt.dispute.joining-late", JoiningLate)
    return DealtIn(name=name) if reading is JoiningLate.DEAL_IN else None


CHANGES = (DealtIn,)
COMINGS = Comings(_joining)
