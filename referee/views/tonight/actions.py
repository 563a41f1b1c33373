"""From a tap to an event. Every button says which game it is for, and how much of it the phone had seen."""

import json
import time
from collections.abc import Callable
from functools import partial

import streamlit as st

from calculators.core.inputs import distinct
from calculators.logic import GameLogic
from calculators.replay import admit
from calculators.tonight.events import Event, Finished, QuestionError, Renamed, Stored
from calculators.tonight.match import AnyMatch
from calculators.tonight.night import Night
from calculators.tonight.notes import GameNote
from calculators.tonight.seats import GameState
from referee.frame import phone, surface, url
from referee.frame.surface import Action, Fields
from referee.table.records import Body
from referee.views.tonight import comings, held, note_actions, whose_phone

_QUESTION = "tonight-question"
_OWN = "tonight-own-events"


def record(game_key: str, event: Stored, opening: list[Stored] | None = None) -> str:
    """Append an event, after those that open its game if that is not stored yet. Returns what to tell the player."""
    own: set[str] = st.session_state.setdefault(_OWN, set())

    def check(events: list[Body], new: Body) -> bool:
        return admit(events, new, own)

    st.session_state.pop(_QUESTION, None)
    games = phone.table().games
    if opening is None and all(key != game_key for key, _ in games.listed()):
        raise ValueError(held.NO_LONGER_KEPT)
    try:
        played = games.append(game_key, *(opening or ()), event, check=check)
    except QuestionError as question:
        ask(str(question), game_key, event)
        return ""
    if all(each["id"] != event["id"] for each in played.events):
        return "That is already noted."
    own.add(event["id"])
    return ""


def ask(question: str, game_key: str, event: Stored) -> None:
    """Hold an event back until the player has answered yes."""
    st.session_state[_QUESTION] = question, game_key, event


def stamped(event: Stored, fields: Fields) -> Stored:
    """Return an event with the id that the phone made, the time, and how much of the game the phone had seen."""
    seen = {"seen": int(fields["seen"])} if fields.get("seen", "").isdecimal() else {}
    return {**event, "id": fields["event"], "at": int(time.time()), **seen}


def tapped(fields: Fields) -> str:
    """Record the event that a button holds."""
    event = json.loads(fields.get("change", ""))
    if not isinstance(event, dict):
        raise ValueError("That button is out of date. Reload the page.")
    message = record(fields.get("match", ""), stamped(event, fields))
    _close(fields)
    return message


def _close(fields: Fields) -> None:
    """Take the keys that a button or form names under `clears` out of the URL, which closes its panel."""
    if fields.get("clears"):
        url.put(**dict.fromkeys(fields["clears"].split()))


def _submitted(make: Callable[[Fields, AnyMatch], Event], fields: Fields) -> str:
    match = held.match(fields.get("match", ""))
    if match is None:
        raise ValueError(held.NO_LONGER_KEPT)
    if any(event.id == fields["event"] for event in match.events):
        return ""
    message = record(match.id, stamped(make(fields, match).stored(), fields))
    _close(fields)
    return message


def form_on_any_game(make: Callable[[Fields, AnyMatch], Event]) -> Action:
    """Return the action for a form that belongs to no one game. `make` reads its fields as an event."""
    return partial(_submitted, make)


def form(logic: GameLogic[GameState, GameNote], make: Callable[[Fields, Night[GameState, GameNote]], Event]) -> Action:
    """Return the action for one of a game's forms. `make` reads its fields as an event, or raises `ValueError`."""
    return form_on_any_game(lambda fields, match: make(fields, held.night_by_key(logic, match.id)))


def _finished(fields: Fields, match: AnyMatch) -> Event:
    winners = tuple(seat for seat in range(len(match.names)) if f"won-{seat}" in fields)
    if not winners and not fields.get("side"):
        raise ValueError("Choose who won.")
    return Finished(winners=winners, side=fields.get("side") or None)


def _renamed(fields: Fields, match: AnyMatch) -> Event:
    """Rename only those whose boxes were edited, so that two phones can each type their own."""
    seats = map(str, range(len(match.names)))
    names = {seat: fields[f"name-{seat}"] for seat in seats if fields.get(f"name-{seat}") != fields.get(f"was-{seat}")}
    if not names:
        raise ValueError("No name has been changed.")
    distinct((names.get(str(seat), name) for seat, name in enumerate(match.names)), "The names")
    return Renamed(names=names)


def _answered(fields: Fields) -> str:
    if (asked := st.session_state.pop(_QUESTION, None)) is None or fields.get("answer") != "yes":
        return ""
    _, game_key, event = asked
    return record(game_key, {key: value for key, value in event.items() if key != "seen"})


def is_asking() -> bool:
    return _QUESTION in st.session_state


def show_question(then: Callable[[Action], Action] = lambda action: action) -> None:
    """Draw the held-back question, or an empty place for it so that nothing shifts. `then` wraps an answer's action."""
    question = st.session_state.get(_QUESTION, ("",))[0]
    surface.show("tonight-question", "tonight/question.html", {"answer": then(_answered)}, question=question)


COMMON: dict[str, Action] = {
    "tap": tapped,
    "finish": form_on_any_game(_finished),
    "rename": form_on_any_game(_renamed),
    "arrive": form_on_any_game(comings.arrival),
    "me": whose_phone.choose,
    "undo-note": note_actions.undo_note,
}
