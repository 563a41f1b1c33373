"""Spaceship Redoubt's screen: the two tracks and the crew, and the form for what the track cards show."""

from typing import Any

from calculators.redoubt.call import LONGEST_TRACK
from calculators.redoubt.player import FULL_HAND
from calculators.redoubt.tonight import state as events
from calculators.redoubt.tonight.note import NOTE, Note
from calculators.redoubt.tonight.tools import RedoubtNight, rounds_after
from referee.frame import url
from referee.frame.surface import Fields
from referee.games.redoubt.tonight.offers import options_link
from referee.views.tonight.note_actions import save_fields, version_of
from referee.views.tonight.screen import TonightScreen, picked
from referee.views.tonight.typed import whole, whole_numbers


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
    }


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


SCREEN = TonightScreen(_values, _note_values, actions={"tracks": _save_tracks})
