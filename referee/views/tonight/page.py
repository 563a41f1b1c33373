"""The Tonight page: one game's public state, with its undo, log and winner."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from calculators.core.refusals import tell
from calculators.registry import logic_of
from calculators.tonight.events import Finished, Undone
from calculators.tonight.match import AnyMatch, who_won
from calculators.tonight.night import AnyNight
from referee.frame import phone, surface, url
from referee.frame.surface import Action
from referee.render import links
from referee.table.database import StoreError
from referee.views import header
from referee.views.ruling_actions import RULING_ACTIONS
from referee.views.tonight import actions, comings, held, past_games
from referee.views.tonight.happenings import happenings
from referee.views.tonight.note_actions import stamp_of
from referee.views.tonight.past_games import date_of, title_of
from referee.views.tonight.screen import TonightScreen

_LOG_LINES = 12
_FOLLOWED = "tonight-followed"

ScreenOf = Callable[[str], TonightScreen[Any, Any]]
"""Gives a game's screen."""


@st.fragment
def show(screen_of: ScreenOf) -> None:
    change = header.body()
    try:
        if url.text("view") == "games":
            past_games.show()
        elif match := _chosen():
            _show_match(match, screen_of(match.game), change)
        else:
            _show_nothing(screen_of)
    except StoreError:
        return  # The header says why.
    except ValueError as error:
        surface.notice("tonight", f"This saved game cannot be read. {tell(error)} Setup starts a new one.")
    actions.show_question()


def _chosen() -> AnyMatch | None:
    """Return the picked game's match. When another phone starts a game, this one follows it there."""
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


def _setup_again(match: AnyMatch) -> str:
    """Return the link to another game of this kind. It gives the number of players if some have come or gone."""
    players = len(match.next_players)
    return links.page("setup", game=match.game, players=players if players != len(match.start.seats) else None)


def common_values(night: AnyNight) -> dict[str, Any]:
    """Return what the macros of `tonight/parts.html` need."""
    match = night.match
    entries = match.log if url.text("log") == "all" else match.log[-_LOG_LINES:]
    return {
        "match": match,
        "night": night,
        "ending": logic_of(match.game).tonight.result_due(night),
        "verdict": who_won(match.result, match.shown) if match.result else "",
        "log": happenings(match, entries),
        "is_log_whole": len(entries) == len(match.log),
        "again": _setup_again(match),
        "sides": (),
        "shown_sides": {},
        "likely_winners": (),
        "seat_labels": [f"Seat {number}" for number in range(1, len(match.names) + 1)],
        "Undone": Undone,
        "Finished": Finished,
    }


def _note_values(game: str, screen: TonightScreen[Any, Any]) -> dict[str, Any]:
    kind = logic_of(game).tonight.note
    if not kind.name:
        return {"note": None}
    note = held.note(kind)
    return {"note": note, "note_saved": stamp_of(held.note_as_saved(kind)), **screen.note_values(note)}


def _actions(screen: TonightScreen[Any, Any]) -> dict[str, Action]:
    return {**actions.COMMON, "adopt": RULING_ACTIONS["adopt"], **screen.actions}


def _elsewhere(shown: AnyMatch | None) -> tuple[str, str] | None:
    """Return the name and link of the game on the table, if this screen shows another."""
    newest = held.latest()
    if newest is None or not newest.in_play or (shown and shown.id == newest.id):
        return None
    where = {"game": newest.game} if newest.game in phone.library().games else {"match": newest.id}
    return title_of(newest), links.page("tonight", **where)


def _show_match(match: AnyMatch, screen: TonightScreen[Any, Any], change: str) -> None:
    night = held.night(match)
    values = common_values(night) | _note_values(match.game, screen) | dict(screen.values(night))
    turns = logic_of(match.game).tonight.turns(night)
    values |= {"turns": turns, "help": screen.turn_help(night, turns.now), "board": screen.board(night)}
    if match.in_play:
        values |= comings.values(night)
    markup = surface.rendered(
        "tonight/page.html",
        game=match.game,
        title=title_of(match),
        date=date_of(match),
        elsewhere=_elsewhere(match),
        screen_template=screen.template or f"{match.game}/tonight.html",
        **values,
    )
    surface.html("tonight", markup, _actions(screen), body=change)


def _show_nothing(screen_of: ScreenOf) -> None:
    game = phone.game()
    game_id = game.id if game else ""
    screen, off = screen_of(game_id), held.latest(game_id or None, called_off=True)
    surface.show(
        "tonight",
        "tonight/nothing.html",
        _actions(screen),
        game=game_id,
        title=game.name if game else "",
        elsewhere=_elsewhere(None),
        has_games=bool(held.listed()),
        match=off,
        back=Undone(target=off.undone[off.id]) if off and off.called_off else None,
        **_note_values(game_id, screen),
    )
