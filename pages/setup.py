"""Setup: from "how many are you?" to a finished checklist."""

from calculators.setup.fits import takes
from referee.views import phone
from referee.views.setup import checklist, count

game = phone.game()
players = count.players()
if game and players and takes(game, players):
    checklist.show(game, players)
else:
    count.show_games(game, players)
