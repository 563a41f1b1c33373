"""Spaceship Redoubt's screen: the two tracks and the crew, and the form for what the track cards show."""

from typing import Any

from calculators.redoubt.call import LONGEST_TRACK
from calculators.redoubt.player import FULL_HAND
from calculators.redoubt.tonight import state as events
from calculators.redoubt.tonight.note import Note
from calculators.redoubt.tonight.tools import options_for, rounds_after
from calculators.tonight.night import Night
from referee.frame import url
from referee.frame.surface import Fields
from referee.views.tonight import actions
from referee.views.tonight.linking import tool_link


def values(night: Night) -> dict[str, Any]:
    picked = url.number("pick", -1, 0, len(night.names) - 1) if night.match.in_play else -1
    return {
        "ship": night.state,
        "events": events,
        "picked": picked,
        "href": url.href,
        "rounds_after": rounds_after(night),
        "longest_track": LONGEST_TRACK,
        "full_hand": FULL_HAND,
        "options": tool_link("redoubt.options", options_for(picked, night), who=picked) if picked >= 0 else "",
        "sides": ("Blue", "Red"),
    }


def note_values(note: Note) -> dict[str, Any]:
    return {"version": actions.version_of(note, *Note.model_fields)}


def _save_tracks(fields: Fields) -> str:
    def length(key: str, what: str) -> int | None:
        return actions.whole(fields[key], what, 1, LONGEST_TRACK) if fields.get(key, "").strip() else None

    def spaces(key: str) -> list[int]:
        return sorted(set(actions.whole_numbers(fields.get(key, ""), f"Each {key} space", 1, LONGEST_TRACK)))

    typed = {"orbits": length("orbits", "The orbit spaces"), "engine": length("engine", "The engine spaces")}
    colours = {"green": spaces("green"), "orange": spaces("orange")}
    actions.revise_note("redoubt", fields, lambda note: actions.edited(note, fields, **typed, **colours))
    return "Tracks saved for your table."


ACTIONS = {"tracks": _save_tracks}
