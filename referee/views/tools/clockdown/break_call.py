"""Someone called Break: who breaks?"""

import streamlit as st

from calculators.clockdown.break_call import Called, Guess
from calculators.clockdown.catalogue import BREAK
from referee.views import inputs, surface, url
from referee.views.tool_page import ToolPage
from referee.views.tools.clockdown.flight import flight_controls, is_any_set, next_turn, tap_hits
from referee.views.tools.clockdown.seating import name_controls, read_seats

_GUESSES: dict[str, str] = {
    Guess.RIGHT: "Team and role right",
    Guess.WRONG: "Either one wrong",
    Guess.SPECIAL_ROLE: "Named Singularity, Plurality or Paradox",
}
_MOMENTS: dict[str, str] = {Called.IN_HAND: "In the hand", Called.IN_FLIGHT: "Moving", Called.AT_REST: "At rest"}


def show(page: ToolPage) -> None:
    seats = read_seats()
    hits = tap_hits(seats)
    guesses = [
        {"player": name, "guess": inputs.choice(f"The guess about {inputs.literal(name)}", f"guess{seat}", _GUESSES)}
        for seat, name in zip(hits, seats.named(hits), strict=True)
    ]
    onward = st.container()
    with st.expander("Called late, or caught", is_any_set() or url.text("called", Called.IN_HAND) != Called.IN_HAND):
        called = inputs.choice("When Break was called, the die was", "called", _MOMENTS)
        flight = flight_controls(seats, hits)
    name_controls(seats)
    result = page.run(BREAK, **flight, hits=guesses, called=called)
    if result and result.next_player:
        link = next_turn(seats, flight["circle"], result.broken, result.next_player)
        with onward:
            surface.show("onward", "tools/clockdown/onward.html", next_player=result.next_player, onward=link)
