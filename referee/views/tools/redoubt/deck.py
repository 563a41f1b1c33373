"""The deck, and the odds of the deal."""

from calculators.redoubt.catalogue import DECK
from referee.views import inputs, surface, url
from referee.views.setup.recent import recall
from referee.views.tool_page import ToolPage
from rules_kb.loading import library


def show(page: ToolPage) -> None:
    seats = library().game(DECK.game).players
    party = recall(DECK.game)
    usual = party.players if party else seats.least
    players = inputs.number_choice("Players", "players", range(seats.least, seats.most + 1), usual)
    url.put(players=players)
    if deck := page.run(DECK, players=players):
        surface.show("deck", "tools/redoubt/deck.html", deck=deck)
