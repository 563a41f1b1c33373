"""What does this throw do?"""

from collections.abc import Sequence

import streamlit as st

from calculators.clockdown.catalogue import THROW
from calculators.clockdown.circle import Direction
from calculators.clockdown.faces import WEAKNESS_POSITION, Face, Weakness, WeaknessPosition
from calculators.clockdown.throw import Aftermath
from referee.views import inputs, surface, url
from referee.views.tool_page import ToolPage
from referee.views.tools.clockdown.flight import flight_controls, is_any_set, next_turn, tap_hits
from referee.views.tools.clockdown.ring import spots, standing_marks
from referee.views.tools.clockdown.seating import Seats, name_controls, read_seats, seat_list

_FACES: dict[str, str] = {Face.MOVE: "Move", Face.SWAP: "Swap", Face.TICKTOCK: "TickTock", Face.TRAP: "Trap"}
_DIRECTIONS: dict[str, str] = {direction: direction.title() for direction in Direction}
_WEAKNESSES: dict[str, str] = {
    Weakness.ROLE: "Moves right",
    Weakness.CADET: "Breaks",
    Weakness.SCOPE: "Shows neighbours",
    Weakness.CASTER: "Shows thrower",
}


def show(page: ToolPage) -> None:
    seats = read_seats()
    hits = tap_hits(seats)
    face = inputs.choice("Face rolled", "face", _FACES, Face.SWAP)
    st.caption("Power and Question move nobody. After a Chrono's Power, mark those hit as Broken.")
    choices = [{"player": seats.names[seat], **_choice(page, face, seats, seat)} for seat in hits]
    order = _order(seats, hits)
    picture = st.container()
    with st.expander("Tilted, caught or declined", is_any_set("tilted", "declined")):
        flight = flight_controls(seats, hits)
        tilted = inputs.toggle("It landed tilted", "tilted")
        declined = inputs.toggle("The thrower wants to decline the face", "declined")
    name_controls(seats)
    after = page.run(THROW, **flight, face=face, hits=choices, order=order, tilted=tilted, declined=declined)
    if after and after.next_player:
        with picture:
            _show_after(seats, after, after.next_player)


def _choice(page: ToolPage, face: str, seats: Seats, seat: str) -> dict[str, str]:
    """The control for what the face does to one player."""
    name, others = inputs.literal(seats.names[seat]), seats.playing(but=seat)
    if face == Face.SWAP:
        return {"swap_with": others[inputs.select(f"{name} swaps with", f"with{seat}", others, seats.player)]}
    if face == Face.MOVE:
        label = f"{name} moves to the left (clockwise side) of"
        return {"left_of": others[inputs.select(label, f"to{seat}", others, seats.player)]}
    if face == Face.TICKTOCK:
        return {"direction": inputs.choice(f"{name} goes one space", f"way{seat}", _DIRECTIONS)}
    weakness = inputs.choice(f"What everyone saw {name} do", f"weakness{seat}", _WEAKNESSES)
    if weakness == Weakness.ROLE and page.readings.get(WEAKNESS_POSITION) == WeaknessPosition.ANYWHERE_RIGHT:
        places = {"open": "Not chosen yet", **others}
        if (place := inputs.select(f"{name} picks the place on the left of", f"pick{seat}", places)) in others:
            return {"weakness": weakness, "left_of": others[place]}
    return {"weakness": weakness}


def _order(seats: Seats, hits: Sequence[str]) -> list[str]:
    """The thrower's order, in which a tap brings a player to the front."""
    order = list(dict.fromkeys([*seat_list("order", hits), *hits]))
    if len(order) > 1:
        taps = {seats.names[seat]: url.href(order=list(dict.fromkeys([seat, *order]))) for seat in order}
        surface.show("order", "tools/clockdown/order.html", taps=taps)
    return seats.named(order)


def _show_after(seats: Seats, after: Aftermath, next_player: str) -> None:
    marks = {
        "chosen": {next_player: "next"},
        "threw": {seats.names[seats.player]: "threw"},
        "struck": dict.fromkeys(after.hit, "hit"),
        **standing_marks(after.broken, seats.scenario()["out"]),
    }
    surface.show(
        "after",
        "tools/clockdown/after.html",
        spots=spots(after.circle, marks),
        next_player=next_player,
        onward=next_turn(seats, after.circle, after.broken, next_player),
    )
