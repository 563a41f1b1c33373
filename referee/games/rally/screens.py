"""24/7 Rally's screens, as the registry lists them."""

from calculators.rally.catalogue import MIDNIGHT, MOVE, SCORE, SHEET
from calculators.rally.logic import LOGIC
from referee.games.rally.addresses import ADDRESSES
from referee.games.rally.setup import RallySetup
from referee.games.rally.tonight import offers
from referee.games.rally.tonight.screen import SCREEN
from referee.games.rally.tools import midnight, move, score, sheet
from referee.views.game_screens import GameScreens
from referee.views.tools.tool import Tool

SCREENS = GameScreens(
    logic=LOGIC,
    addresses=ADDRESSES,
    tools=(
        Tool(SCORE, score.show, offer=offers.for_a_round),
        Tool(MOVE, move.show, offer=offers.for_a_move),
        Tool(MIDNIGHT, midnight.show),
        Tool(SHEET, sheet.show),
    ),
    tonight=SCREEN,
    setup=RallySetup,
)
