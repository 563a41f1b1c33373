"""Setup: from "how many are you?" to Start."""

from calculators.setup.fits import takes
from referee.views import phone, url
from referee.views.setup import checklist, count, plan, started

game, players = phone.game(), count.players()
held = plan.settle(game, players) if game and (not players or takes(game, players)) else None
if game and held and takes(game, held.draft.players):
    checklist.show(game, held)
elif game and plan.is_mirror():  # The game has started since this phone last looked.
    url.put(**plan.NOT_THE_DRAW)
    started.show(game)
elif game and not players:
    started.show(game)
else:
    count.show_games(game, players)
