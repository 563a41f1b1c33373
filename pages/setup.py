"""Setup: from "how many are you?" to Start."""

from contextlib import suppress

import streamlit as st

from calculators.setup.fits import takes
from referee.frame import phone, surface, url
from referee.games.screens import screens_of
from referee.render import links
from referee.table.database import StoreError
from referee.views.setup import checklist, count, plan, started
from referee.views.tonight import held


def _is_going(game: str | None) -> bool:
    with suppress(StoreError, ValueError):
        match = held.latest(game)
        return match is not None and match.in_play
    return False


game, players = phone.game(), count.players()
additions = screens_of(game.id if game else "").setup()
if url.flag("resume"):  # The Tonight tab was left here. A game in progress comes first, unless its own screen is open.
    if not any(map(url.text, additions.own_keys)) and _is_going(game.id if game else None):
        surface.html("instead", "", instead=links.page("tonight", game=game.id if game else phone.ALL_GAMES))
        st.stop()
    url.put(resume=None)
shown = plan.settle(game, players) if game and (not players or takes(game, players)) else None
if game and shown:
    checklist.show(game, shown, additions)
elif game and plan.is_mirror(game):  # The game has started since this phone last looked.
    url.put(**plan.NOT_THE_DRAW, **dict.fromkeys(additions.own_keys))
    started.show(game, additions)
elif game and not players:
    started.show(game, additions)
else:
    url.put(**dict.fromkeys(additions.own_keys))
    count.show_games(game, players)
