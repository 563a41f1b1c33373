"""The top of every page: the game picker, four links and "Our table"."""

import streamlit as st

from referee.rendering import render, stylesheet
from referee.views import phone, surface, url
from rules_kb.models import Game

TITLES = {"ask": "Ask", "rules": "Rules", "tools": "Tools", "setup": "Setup", "table": "Our table"}
# What still makes sense on each page after a change of game.
_KEPT = {"ask": ("q",), "rules": ("view",), "setup": ("players", "names")}


def show(page: str) -> None:
    complaint = phone.settle_game()
    game = phone.game()
    kept = {key: url.text(key) or None for key in _KEPT.get(page, ())}
    troubles = [trouble for trouble in (complaint, phone.store_trouble()) if trouble]
    markup = render("header.html", phone.library(), page=page, titles=TITLES, game=game, kept=kept, troubles=troubles)
    table = phone.table_tag() if phone.table_keys() else ""
    surface.html("header", markup, css=stylesheet(), game=game.id if game else phone.ALL_GAMES, table=table)


def require_game(page: str) -> Game:
    """The chosen game. With none chosen, offer them all and end the page there."""
    game = phone.game()
    if game is None:
        surface.show("choose-game", "choose_game.html", page=page, kept={"view": url.text("view") or None})
        st.stop()
    return game
