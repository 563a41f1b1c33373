"""ClockDown, as the registry lists it."""

from calculators.clockdown import setup
from calculators.clockdown.catalogue import CALCULATORS
from calculators.clockdown.tonight import comings, state, tools
from calculators.logic import GameLogic
from calculators.tonight.logic import TonightLogic
from calculators.tonight.notes import NO_NOTE

LOGIC = GameLogic(
    id="clockdown",
    calculators=CALCULATORS,
    setup=setup.SETUP,
    tonight=TonightLogic(
        begin=state.begin,
        changes=(*state.CHANGES, *comings.CHANGES),
        note=NO_NOTE,
        ending=tools.ending,
        tools=tools.LIVE_TOOLS,
        comings=comings.COMINGS,
        turns=tools.turns,
    ),
)
