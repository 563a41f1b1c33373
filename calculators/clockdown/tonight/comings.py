"""A player who steps into ClockDown's circle late. `Ring` itself closes up behind one who leaves."""

from enum import StrEnum

from calculators.clockdown.circle import player_counts
from calculators.clockdown.tonight.state import Ring
from calculators.clockdown.tonight.tools import ClockDownNight
from calculators.tonight.comings import Comings
from calculators.tonight.events import Names
from calculators.tonight.seats import Joined


class JoiningLate(StrEnum):
    NEXT_DEAL = "next-deal"
    DEAL_IN = "deal-in"


class SteppedIn(Joined[Ring]):
    def equipped(self, state: Ring, seat: int) -> Ring:
        return state.within_limits()

    def start_told(self, state: Ring, seat: int, names: Names) -> str:
        return f", on the right of {names[state.after(seat)]}"


def _joining(name: str, night: ClockDownNight) -> SteppedIn | None:
    """Put a newcomer just before whoever is next, which is on that player's right."""
    ring = night.state
    reading = night.working.reading("clockdown.dispute.joining-late", JoiningLate)
    if reading is JoiningLate.NEXT_DEAL or len(ring.circle) >= player_counts()[-1]:
        return None
    return SteppedIn(name=name, after=ring.order[ring.order.index(ring.after(ring.holder)) - 1])


CHANGES = (SteppedIn,)
COMINGS = Comings(_joining)
