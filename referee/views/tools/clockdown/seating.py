"""The circle that three tools share, as it stands in the URL. A seat's id is its number, clockwise from 1."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import streamlit as st

from calculators.clockdown.circle import Seating, player_counts
from calculators.inputs import explain, split_names
from referee.views import inputs, surface, url
from referee.views.setup.recent import recall

_CIRCLE_KEYS = ("players", "names", "player", "broken", "out")
_SEATLESS_KEYS = {"game", "tool", "r", "names", "face", "tap"}
_EXAMPLE = {"players": "8", "broken": "2"}
_LAST_CIRCLE = "clockdown-circle"


@dataclass(frozen=True)
class Seats:
    """`names` maps each seat to its player. The other fields hold seats."""

    names: dict[str, str]
    player: str
    broken: list[str]
    out: str | None

    def named(self, seats: Iterable[str]) -> list[str]:
        return [self.names[seat] for seat in seats]

    def playing(self, but: str) -> dict[str, str]:
        return {seat: name for seat, name in self.names.items() if seat not in (but, self.out)}

    def scenario(self) -> dict[str, Any]:
        out = self.names[self.out] if self.out else None
        return {"circle": list(self.names.values()), "broken": self.named(self.broken), "out": out}


def seat_keys() -> list[str]:
    """The keys in the URL that a different circle makes meaningless."""
    return [key for key in st.query_params if key not in _SEATLESS_KEYS]


def seat_list(key: str, seats: Iterable[str], default: Iterable[str] = ()) -> list[str]:
    return list(dict.fromkeys(url.choices(key, list(seats), list(default))))


def read_seats() -> Seats:
    """A URL with no circle, as a tab's link is, takes the last one that this phone showed."""
    last = st.session_state.get(_LAST_CIRCLE) or _first_circle()
    if not any(key in st.query_params for key in _CIRCLE_KEYS):
        url.put(**last)
    names = {str(seat): name for seat, name in enumerate(_read_names(int(last["players"])), 1)}
    out = url.choice("out", ["none", *(names if len(names) % 2 else ())], "none")
    playing = [seat for seat in names if seat != out]
    broken = [seat for seat in seat_list("broken", names) if seat != out]
    seats = Seats(names, url.choice("player", playing, playing[0]), broken, out if out in names else None)
    url.put(players=len(names))
    st.session_state[_LAST_CIRCLE] = {
        "players": len(names),
        "names": url.text("names") or None,
        "player": seats.player,
        "broken": seats.broken or None,
        "out": seats.out,
    }
    return seats


def _first_circle() -> dict[str, Any]:
    """The party that this phone set the game up for, or else an example."""
    party = recall("clockdown")
    return {"players": str(party.players), "names": ",".join(party.names) or None} if party else dict(_EXAMPLE)


def _read_names(usual_count: int) -> list[str]:
    counts, typed = player_counts(), split_names(url.text("names"))
    count = url.number("players", len(typed) if len(typed) in counts else usual_count, counts[0], counts[-1])
    numbered = [f"P{seat}" for seat in range(1, count + 1)]
    names = typed if len(typed) > counts[-1] else typed[:count] + numbered[len(typed) :]
    try:
        return list(Seating(circle=tuple(names)).circle)
    except ValueError as error:
        surface.notice("names", f"The names were not used. {explain(error)}.")
        return numbered


def name_controls(seats: Seats) -> None:
    """The names, and the Paradox who is out."""
    with st.expander("Names" if len(seats.names) % 2 == 0 else "Names, or a Paradox who is out", bool(seats.out)):
        inputs.text("Names, clockwise", "names", placeholder="Ann, Bo, Cy…", lines=True, clears=seat_keys())
        if len(seats.names) % 2:
            url.put(out=seats.out)  # The widget would complain again of a bad value.
            options = {"none": "Nobody", **{seat: name for seat, name in seats.names.items() if seat != seats.player}}
            stale = [key for key in seat_keys() if key not in _CIRCLE_KEYS]
            inputs.select("Out after failing a capture as the Paradox", "out", options, clears=stale)
