"""ClockDown's screens, as the registry lists them."""

from calculators.clockdown.catalogue import ADJACENCY, BREAK, CAPTURE, THROW
from calculators.clockdown.logic import LOGIC
from calculators.tonight.night import Inputs
from referee.games.clockdown.addresses import ADDRESSES
from referee.games.clockdown.setup import ClockDownSetup
from referee.games.clockdown.tonight import offers
from referee.games.clockdown.tonight.screen import SCREEN
from referee.games.clockdown.tools import adjacency, break_call, capture, throw
from referee.views.game_screens import GameScreens
from referee.views.tools.tool import Tool


def _first_player(names: tuple[str, ...]) -> Inputs:
    return {"circle": names, "player": names[0]}


def _first_thrower(names: tuple[str, ...]) -> Inputs:
    return {"circle": names, "thrower": names[0]}


SCREENS = GameScreens(
    logic=LOGIC,
    addresses=ADDRESSES,
    tools=(
        Tool(ADJACENCY, adjacency.show, from_people=_first_player, offer=offers.for_a_circle),
        Tool(THROW, throw.show, from_people=_first_thrower, offer=offers.for_a_circle),
        Tool(CAPTURE, capture.show, whose=offers.die_holder, offer=offers.for_a_capture),
        Tool(BREAK, break_call.show, from_people=_first_thrower, offer=offers.for_a_circle),
    ),
    tonight=SCREEN,
    setup=ClockDownSetup,
)
