"""Spaceship Redoubt's screens, as the registry lists them."""

from collections.abc import Mapping

from calculators.redoubt.catalogue import CALL, DECK, DOUBTFUL, OPTIONS
from calculators.redoubt.logic import LOGIC
from calculators.setup.checklist import Setup
from referee.games.redoubt.addresses import ADDRESSES
from referee.games.redoubt.tonight import offers
from referee.games.redoubt.tonight.screen import SCREEN
from referee.games.redoubt.tools import call, deck, doubtful, options
from referee.render import links
from referee.views.game_screens import GameScreens
from referee.views.setup.additions import Button, SetupAdditions
from referee.views.tools.tool import Tool, own_seat


class _RedoubtSetup(SetupAdditions):
    def buttons(self, setup: Setup, named: bool) -> Mapping[str, Button]:
        return {"invaders": Button("Odds of the deal", links.tool(DECK.op, players=setup.players), is_folded=True)}


SCREENS = GameScreens(
    logic=LOGIC,
    addresses=ADDRESSES,
    tools=(
        Tool(DOUBTFUL, doubtful.show, chooser=offers.choose_two_players, offer=offers.for_a_doubt),
        Tool(OPTIONS, options.show, whose=own_seat, chooser=offers.choose_one_player),
        Tool(CALL, call.show, offer=offers.for_an_ending),
        Tool(DECK, deck.show, from_people=lambda names: {"players": len(names)}),
    ),
    tonight=SCREEN,
    setup=_RedoubtSetup,
)
