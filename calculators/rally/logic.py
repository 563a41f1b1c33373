"""24/7 Rally, as the registry lists it."""

from calculators.logic import GameLogic
from calculators.rally import setup
from calculators.rally.catalogue import CALCULATORS
from calculators.rally.tonight import comings, state, tools
from calculators.rally.tonight.note import NOTE
from calculators.tonight.logic import TonightLogic

LOGIC = GameLogic(
    id="rally",
    calculators=CALCULATORS,
    setup=setup.SETUP,
    tonight=TonightLogic(
        begin=state.begin,
        changes=(*state.CHANGES, *comings.CHANGES),
        note=NOTE,
        ending=tools.ending,
        tools=tools.LIVE_TOOLS,
        comings=comings.COMINGS,
        turns=tools.turns,
    ),
)
