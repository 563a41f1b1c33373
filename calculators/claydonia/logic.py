"""Claydonia, as the registry lists it."""

from calculators.claydonia import setup
from calculators.claydonia.catalogue import CALCULATORS
from calculators.claydonia.tonight import comings, meetings, state, tools
from calculators.claydonia.tonight.note import NOTE
from calculators.logic import GameLogic
from calculators.setup.logic import SetupLogic
from calculators.tonight.logic import TonightLogic

LOGIC = GameLogic(
    id="claydonia",
    calculators=CALCULATORS,
    setup=SetupLogic(setup.set_up),
    tonight=TonightLogic(
        begin=state.begin,
        changes=(*state.CHANGES, *comings.CHANGES),
        note=NOTE,
        ending=tools.ending,
        tools=meetings.LIVE_TOOLS,
        comings=comings.COMINGS,
        turns=tools.turns,
    ),
)
