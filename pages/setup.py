"""Setup: from "how many are you?" to Start."""

from contextlib import suppress

import streamlit as st

from calculators.setup.fits import takes
from referee.frame import phone, surface, url
from referee.render import links
from referee.table.database import StoreError
from referee.views.setup import checklist, count, plan, started


def _is_going(game: str | None) -> bool:
    from referee.views.tonight.held import latest

    with suppress(StoreError, ValueError):
        return bool((match := latest(game)) and match.in_play)
    return False


game, players = phone.game(), count.players()
if url.flag("resume"):  # The Tonight tab was left here. A game that is going comes first, unless its ritual is open.
    if not url.text("ritual") and _is_going(game.id if game else None):
        surface.html("instead", "", instead=links.page("tonight", game=game.id if game else phone.ALL_GAMES))
        st.stop()
    url.put(resume=None)
shown = plan.settle(game, players) if game and (not players or takes(game, players)) else None
if game and shown and takes(game, shown.draft.players):
    checklist.show(game, shown)
elif game and plan.is_mirror(game):  # The game has started since this phone last looked.
    url.put(**plan.NOT_THE_DRAW)
    started.show(game)
elif game and not players:
    started.show(game)
else:
    count.show_games(game, players)
