"""The frame around every page: the game picker in one slim row, and the bar of pages."""

from typing import NoReturn

import streamlit as st

from referee.frame import phone, surface, url, visit
from referee.render.environment import render
from referee.shelf import catalogue, printed
from referee.views import arrival, game_list, tabs
from referee.views.books.shelf_actions import SHELF_ACTIONS
from rules_kb.library import UnknownGameError
from rules_kb.models import Game

TITLES = {
    "ask": "Ask",
    "rules": "Rules",
    "tools": "Tools",
    "tonight": "Tonight",
    "setup": "Setup",
    "table": "Our table",
    "books": "Add a game",
}
_BAR = ("ask", "rules", "tools", "tonight", "table")
_HOUSE_COLOUR = "#1f6f54"
# What still makes sense on each page after a change of game.
_KEPT = {"ask": ("q",), "rules": ("view",), "setup": ("players", "names"), "table": ("view",)}


def show(page: str) -> None:
    visit.state()["page"] = page
    change = phone.change_number()  # Before anything is read, so that a change during this run brings another.
    visit.state()["copies"] = printed.copies_for(phone.table_id())  # For the printed words, on any surface.
    complaint = _settle_game()
    game = phone.game()
    markup = render(
        "header.html",
        phone.library(),
        page=page,
        tab="tonight" if page == "setup" else page,
        bar={name: TITLES[name] for name in _BAR if tabs.has_page(game, name)},
        offered=game_list.offered(),
        has_page=tabs.has_page,
        game=game,
        kept={key: url.text(key) or None for key in _KEPT.get(page, ())},
        trouble=phone.store_trouble(),
    )
    surface.html(
        "header",
        markup,
        screen="",
        game=game.id if game else phone.ALL_GAMES,
        colour=game.colour if game else _HOUSE_COLOUR,
        table=phone.table_tag() if phone.table_keys() else "",
        change=change,
    )
    visit.state()["frame"] = _frame()
    arrival.show()
    if complaint:
        _show_missing_game(page, complaint)


def _settle_game() -> str | None:
    """Take the game from the URL, or else from last time. Returns a complaint if the URL names an unknown one."""
    games = phone.library().games
    complaint = None
    remembered = visit.state().get("game") or visit.cookies().get("referee_game")
    chosen = remembered if remembered in games else phone.ALL_GAMES
    of_entry = url.text("entry").partition(".")[0]
    named = url.text("game")
    if of_entry in games:
        chosen = of_entry
    elif named == phone.ALL_GAMES:
        chosen = phone.ALL_GAMES
    elif named:
        try:
            chosen = phone.library().game(named).id
        except UnknownGameError as error:
            chosen, complaint = phone.ALL_GAMES, str(error)
    elif chosen != phone.ALL_GAMES:
        url.put(game=chosen)
    visit.state()["game"] = chosen
    return complaint


def _show_missing_game(page: str, complaint: str) -> None:
    """Say that the URL's game is not here. A page that would go on to answer for some other game ends there."""
    owner = phone.table_id()
    removed = catalogue.removed_game(owner, url.text("game"))
    is_own = bool(owner and removed and removed.id in catalogue.own_shelf(owner).games)
    surface.show(
        "missing-game", "missing_game.html", SHELF_ACTIONS, removed=removed, is_own=is_own, complaint=complaint
    )
    if page not in ("table", "books"):
        kept = {key: url.text(key) or None for key in _KEPT.get(page, ())}
        _choose_game(page, kept)


def _choose_game(page: str, kept: dict[str, str | None]) -> NoReturn:
    games = [game for game in game_list.offered() if tabs.has_page(game, page)]
    surface.show("choose-game", "choose_game.html", page=page, kept=kept, games=games)
    visit.end_page()


def _frame() -> object:
    """Return what the header shows that can change while the phone stays on one screen."""
    offered = [game.id for game in game_list.offered()]
    return phone.library(), offered, phone.is_shut_out(), phone.store_trouble(), printed.copies_for(phone.table_id())


def body() -> str:
    """Call it first in a fragment that is all of a page under the header, and pass the result to one of its surfaces.

    Taps and changes to the table then run that fragment alone, which takes a third less time.
    """
    change = phone.change_number()
    if visit.state()["frame"] != _frame():
        st.rerun()
    return change


def require_game(page: str) -> Game:
    """Return the chosen game. With none chosen, offer them all and end the page there."""
    game = phone.game()
    if game is None:
        _choose_game(page, {"view": url.text("view") or None})
    return game
