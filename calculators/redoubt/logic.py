"""Spaceship Redoubt, as the registry lists it."""

from calculators.logic import GameLogic
from calculators.redoubt import setup
from calculators.redoubt.catalogue import CALCULATORS
from calculators.redoubt.tonight import comings, state, tools
from calculators.redoubt.tonight.note import NOTE
from calculators.setup.logic import SetupLogic
from calculators.tonight.logic import TonightLogic

LOGIC = GameLogic(
    id="redoubt",
    calculators=CALCULATORS,
    setup=SetupLogic(setup.set_up),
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
