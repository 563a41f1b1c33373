"""Singularity's screens, as the registry lists them."""

from calculators.singularity.catalogue import MOVE, SCORE
from calculators.singularity.logic import LOGIC
from referee.games.singularity.addresses import ADDRESSES
from referee.games.singularity.tonight import offers
from referee.games.singularity.tonight.screen import SCREEN
from referee.games.singularity.tools import move, score
from referee.views.game_screens import GameScreens
from referee.views.tools.tool import Tool, own_seat

SCREENS = GameScreens(
    logic=LOGIC,
    addresses=ADDRESSES,
    tools=(
        Tool(MOVE, move.show, whose=own_seat, chooser=offers.choose_a_space, offer=offers.for_a_move),
        Tool(SCORE, score.show, from_people=lambda names: {"collected": dict.fromkeys(names, 0)}),
    ),
    tonight=SCREEN,
)
