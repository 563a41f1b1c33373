"""From a tap to an event. Every button says which game it is for, and how much of it the phone had seen."""

import hashlib
import json
import re
import time
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from calculators.core.inputs import distinct, quoted
from calculators.tonight import notes
from calculators.tonight.events import Event, Finished, QuestionError, Renamed, Stored
from calculators.tonight.match import Match, admit
from referee.frame import phone, surface, url
from referee.frame.surface import Action, Fields
from referee.table.records import Body, RecordKind
from referee.views.tonight import held, whose_phone

_QUESTION = "tonight-question"
_OWN = "tonight-own-events"

Maker = Callable[[Fields, Match], Event]
"""Reads a form as an event."""


def whole(text: str, what: str, least: int, most: int) -> int:
    if re.fullmatch(r"\d{1,9}", text := unicodedata.normalize("NFKC", text).strip()) and least <= int(text) <= most:
        return int(text)
    raise ValueError(f"{what} must be a whole number from {least:,} to {most:,}, not {quoted(text)}.")


def whole_numbers(text: str, what: str, least: int, most: int) -> tuple[int, ...]:
    """A typed list such as "2, 5 and 7-9"."""
    numbers: list[int] = []
    tidy = re.sub(r"\s*(?:[-–—]|to)\s*", "-", unicodedata.normalize("NFKC", text[:2_000]).replace("and", " "))
    for part in re.findall(r"[^\s,;+&]+", tidy):
        first, dash, last = part.partition("-")
        ends = [whole(end, what, least, most) for end in ((first, last) if dash and first else (part,))]
        numbers += range(min(ends), max(ends) + 1)
    return tuple(numbers)


def record(game_key: str, event: Stored, opening: list[Stored] | None = None) -> str:
    """Append an event, after those that open its game if that is not stored yet. Returns what to tell the player."""
    own: set[str] = st.session_state.setdefault(_OWN, set())

    def check(events: list[Body], new: Body) -> bool:
        return admit(events, new, own)

    st.session_state.pop(_QUESTION, None)
    games = phone.table().games
    if opening is None and all(key != game_key for key, _ in games.listed()):
        raise ValueError("That game is no longer kept.")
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
    seen = {"seen": int(fields["seen"])} if fields.get("seen", "").isdecimal() else {}
    return {**event, "id": fields["event"], "at": int(time.time()), **seen}


def tapped(fields: Fields) -> str:
    """A button that holds its whole event."""
    event = json.loads(fields.get("change", ""))
    if not isinstance(event, dict):
        raise ValueError("That button is out of date. Reload the page.")
    message = record(fields.get("match", ""), stamped(event, fields))
    if fields.get("clears"):
        url.put(**dict.fromkeys(fields["clears"].split()))
    return message


def _submitted(make: Maker, fields: Fields) -> str:
    if (match := held.match(fields.get("match", ""))) is None:
        raise ValueError("That game is no longer kept.")
    if any(event.id == fields["event"] for event in match.events):
        return ""
    return record(match.id, stamped(make(fields, match).stored(), fields))


def form(make: Maker) -> Action:
    return partial(_submitted, make)


def _finished(fields: Fields, match: Match) -> Event:
    winners = tuple(seat for seat in range(len(match.names)) if f"won-{seat}" in fields)
    if not winners and not fields.get("side"):
        raise ValueError("Choose who won.")
    return Finished(winners=winners, side=fields.get("side") or None)


def _renamed(fields: Fields, match: Match) -> Event:
    """Only the boxes that were edited count, so two phones can each type their own."""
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
    """Always drawn, so that the page does not shift when there is one. `then` wraps what an answer does."""
    question = st.session_state.get(_QUESTION, ("",))[0]
    surface.show("tonight-question", "tonight/question.html", {"answer": then(_answered)}, question=question)


def revise_note(game: str, fields: Fields, change: Callable[[Any], Any]) -> None:
    """Change a game's note as it stands now. Keys from a later version are carried through."""

    def revised(body: Body | None) -> Body:
        try:
            note = notes.read(game, body)
        except ValueError:
            note = notes.read(game, None)
        return {**(body or {}), **change(note).model_dump(mode="json")}

    phone.table().revise(RecordKind.COMPONENT_NOTE, notes.NOTES[game], revised, once=fields["event"])


def edited(note: Any, fields: Fields, **typed: Any) -> Any:
    """A note with a form's values, unless another phone has saved others since the form was drawn."""
    new = type(note).model_validate({**dict(note), **typed})
    if new != note and fields.get("seen") != version_of(note, *typed):
        raise ValueError("Another phone has just changed this. Look at it again, and save if it is still wrong.")
    return new


def version_of(note: Any, *fields: str) -> str:
    return str(note.model_dump_json(include=set(fields)))


def stamp_of(body: Body | None) -> str:
    return "" if body is None else hashlib.sha256(json.dumps(body).encode()).hexdigest()[:16]


def _undo_note(fields: Fields) -> str:
    if (name := notes.NOTES.get(fields.get("game", ""))) is None:
        return ""
    with phone.table().to_write() as records:
        if records.first_time(fields["event"]):
            if stamp_of(records.get(RecordKind.COMPONENT_NOTE, name)) != fields.get("seen"):
                raise ValueError("Another phone has just changed this. Look at it again first.")
            records.undo(RecordKind.COMPONENT_NOTE, name)
    return "Undone."


COMMON: dict[str, Action] = {
    "tap": tapped,
    "finish": form(_finished),
    "rename": form(_renamed),
    "me": whose_phone.choose,
    "undo-note": _undo_note,
}
