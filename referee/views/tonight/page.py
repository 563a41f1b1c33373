"""The Tonight page: one game's public state, with its undo, log and winner."""

from dataclasses import replace
from importlib import import_module
from typing import Any

import streamlit as st
from markupsafe import Markup

from calculators.core.inputs import explain
from calculators.tonight.events import Finished, Undone
from calculators.tonight.match import GAMES_WITH_STATE, Match, verdict
from calculators.tonight.night import Night, ending
from referee.frame import phone, surface, url
from referee.render import links
from referee.table.database import StoreError
from referee.views import header
from referee.views.tonight import actions, held, past_games
from referee.views.tonight.past_games import date_of, title_of

_LOG_LINES = 12
_FOLLOWED = "tonight-followed"
_GAP = Markup("<!-- whose phone -->")  # No name can hold it, as names are escaped.
_DRAWN_BY_SEAT = ("rally",)  # Its dial opens on the player's own figure.


@st.fragment
def show() -> None:
    change = header.body()
    try:
        if url.text("view") == "games":
            past_games.show()
        elif match := _chosen():
            _show_match(match, change)
        else:
            _show_nothing()
    except StoreError:
        return  # The header says why.
    except ValueError as error:
        surface.notice("tonight", f"This saved game cannot be read. {explain(error)}. Setup starts a new one.")
    actions.show_question()


def _chosen() -> Match | None:
    """The picked game's. When another phone starts a game, this one follows it there."""
    game = phone.game()
    if key := url.text("match"):
        if match := held.match(key):
            return match
        surface.notice("no-match", "That game is not one of this table's.")
    newest = held.latest()
    newest_id = newest.id if newest else ""
    if _FOLLOWED in st.session_state:
        is_news = st.session_state[_FOLLOWED] != newest_id
    else:  # The phone may have been away when its game ended and the next began.
        is_news = bool(game and (own := held.latest(game.id)) and own.finished)
    st.session_state[_FOLLOWED] = newest_id
    if newest and (game is None or (is_news and newest.in_play)):
        if newest.game in phone.library().games and (game is None or game.id != newest.game):
            st.query_params.from_dict({"game": newest.game})
            st.rerun()
        return newest
    return held.latest(game.id) if game else None


def _screen(game: str) -> Any:
    """A game's module here has `ACTIONS`, `values` for its template, and `note_values` for its note's."""
    return import_module(f"referee.games.{game}.tonight.screen") if game in GAMES_WITH_STATE else None


def common_values(match: Match) -> dict[str, Any]:
    """For `tonight/parts.html`."""
    night, entries = held.night(match), match.log if url.text("log") == "all" else match.log[-_LOG_LINES:]
    return {
        "match": match,
        "night": night,
        "ending": ending(night),
        "verdict": verdict(match.result, match.shown) if match.result else "",
        "log": [(entry.event, match.told(entry)) for entry in reversed(entries)],
        "shown_sides": {},
        "Undone": Undone,
        "Finished": Finished,
    }


def _note_values(game: str) -> dict[str, Any]:
    if (note := held.note(game)) is None:
        return {"note": None}
    return {"note": note, "note_saved": actions.stamp_of(held.note_as_saved(game)), **_screen(game).note_values(note)}


def _elsewhere(shown: Match | None) -> tuple[str, str] | None:
    """The name and link of the game on the table, if this screen shows another."""
    newest = held.latest()
    if newest is None or not newest.in_play or (shown and shown.id == newest.id):
        return None
    where = {"game": newest.game} if newest.game in phone.library().games else {"match": newest.id}
    return title_of(newest), links.page("tonight", **where)


def _rendered(night: Night) -> str:
    """All but the buttons that say whose phone it is."""
    match = night.match
    screen, common = _screen(match.game), common_values(match) | {"night": night, "gap": _GAP}
    return surface.rendered(
        "tonight/page.html",
        game=match.game,
        title=title_of(match),
        date=date_of(match),
        elsewhere=_elsewhere(match),
        screen=match.game if screen else "plain",
        **{"sides": (), **common, **_note_values(match.game), **(screen.values(night) if screen else {})},
    )


def _show_match(match: Match, change: str) -> None:
    """A change redraws every phone at the table, so those that have nothing open share one rendering."""
    screen, night = _screen(match.game), held.night(match)
    if st.query_params.to_dict() == {"game": match.game}:
        anyones = night if match.game in _DRAWN_BY_SEAT else replace(night, me=None)
        markup = phone.snapshot().once(("screen", match.id, anyones.me, phone.library()), lambda: _rendered(anyones))
    else:
        markup = _rendered(night)
    markup = markup.replace(_GAP, surface.rendered("tonight/whose_phone.html", night=night))
    surface.html("tonight", markup, actions.COMMON | (screen.ACTIONS if screen else {}), body=change)


def _show_nothing() -> None:
    game = phone.game()
    game_id = game.id if game else ""
    screen, off = _screen(game_id), held.latest(game_id or None, called_off=True)
    surface.show(
        "tonight",
        "tonight/nothing.html",
        actions.COMMON | (screen.ACTIONS if screen else {}),
        game=game_id,
        title=game.name if game else "",
        elsewhere=_elsewhere(None),
        has_games=bool(held.listed()),
        match=off,
        back=Undone(target=off.undone[off.id]) if off and off.called_off else None,
        **_note_values(game_id),
    )
