"""Singularity, as the registry lists it."""

from calculators.logic import GameLogic
from calculators.setup.logic import SetupLogic
from calculators.singularity import setup
from calculators.singularity.catalogue import CALCULATORS
from calculators.singularity.tonight import comings, state, tools
from calculators.singularity.tonight.note import NOTE
from calculators.tonight.logic import TonightLogic

LOGIC = GameLogic(
    id="singularity",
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
