"""Spaceship Redoubt's screen: the two tracks and the crew, and the form for what the track cards show."""

from typing import Any

from calculators.core.wording import counted
from calculators.redoubt.call import LONGEST_TRACK
from calculators.redoubt.player import FULL_HAND
from calculators.redoubt.tonight import state as events
from calculators.redoubt.tonight.note import NOTE, Note
from calculators.redoubt.tonight.tools import RedoubtNight, is_orbit_due, rounds_after
from referee.frame import url
from referee.frame.surface import Fields
from referee.games.redoubt.tonight.offers import options_link
from referee.views.tonight.glance import BoardRow, Reminder, TurnHelp, summary_lines
from referee.views.tonight.note_actions import save_fields, version_of
from referee.views.tonight.screen import TonightScreen, picked
from referee.views.tonight.typed import whole, whole_numbers

_ORBITS = "redoubt.orbits"
_CHARACTERS = ("admiral", "engineer", "medical", "recruiter", "science", "security", "tactical")


def _values(night: RedoubtNight) -> dict[str, Any]:
    seat = picked(night, len(night.names))
    return {
        "ship": night.state,
        "events": events,
        "picked": seat,
        "href": url.href,
        "rounds_after": rounds_after(night),
        "longest_track": LONGEST_TRACK,
        "full_hand": FULL_HAND,
        "options": options_link(seat, night) if seat >= 0 else "",
        "sides": ("Blue", "Red"),
        "abilities": summary_lines(night, *(f"redoubt.{character}" for character in _CHARACTERS)),
    }


def _orbit_reminder(night: RedoubtNight) -> Reminder:
    """Say to move the crystal if that is due, and else when it next is."""
    ship = night.state
    if is_orbit_due(night):
        done = events.Orbit(to=min(ship.orbit + 1, LONGEST_TRACK))
        return Reminder("Move the orbit crystal up one space, as each round begins.", _ORBITS, done)
    first = night.match.shown[ship.taking_turns[0]]
    return Reminder(f"The orbit crystal moves as each new round begins, with {first}.", _ORBITS)


def _turn_help(night: RedoubtNight, seat: int) -> TurnHelp:
    ship = night.state
    entries = ["redoubt.actions-in-jail"] if seat in ship.jailed else ["redoubt.turn", "redoubt.doubtful"]
    if seat == ship.captain and seat not in ship.jailed:
        entries = ["redoubt.captaincy"]
    due = [_orbit_reminder(night)]
    if night.note.rounds_after(ship.orbit + is_orbit_due(night), night.readings) == 0:
        (final,) = summary_lines(night, "redoubt.final-orbit")
        due.append(Reminder(f"{final.label}. {final.text}", final.entry))
    return TurnHelp(summary_lines(night, *entries), due)


def _board(night: RedoubtNight) -> list[BoardRow]:
    ship, rows = night.state, []
    for seat in ship.in_game:
        office = "Captain" if seat == ship.captain else ""
        figure = "Jailed" if seat in ship.jailed else office
        rows.append(BoardRow(night.match.shown[seat], (seat,), figure, counted(ship.crew[seat].cards, "card")))
    return [*rows, BoardRow("Orbit", (), str(ship.orbit)), BoardRow("Engine", (), str(ship.repairs))]


def _note_values(note: Note) -> dict[str, Any]:
    return {"version": version_of(note, *Note.model_fields)}


def _save_tracks(fields: Fields) -> str:
    def length(key: str, what: str) -> int | None:
        return whole(fields[key], what, 1, LONGEST_TRACK) if fields.get(key, "").strip() else None

    def spaces(key: str) -> list[int]:
        return sorted(set(whole_numbers(fields.get(key, ""), f"Each {key} space", 1, LONGEST_TRACK)))

    typed = {"orbits": length("orbits", "The orbit spaces"), "engine": length("engine", "The engine spaces")}
    colours = {"green": spaces("green"), "orange": spaces("orange")}
    save_fields(NOTE, fields, **typed, **colours)
    return "Tracks saved for your table."


SCREEN = TonightScreen(_values, _note_values, actions={"tracks": _save_tracks}, turn_help=_turn_help, board=_board)
