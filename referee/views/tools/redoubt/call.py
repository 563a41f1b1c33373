"""Who has won Spaceship Redoubt?"""

from typing import Any

import streamlit as st

from calculators.redoubt.call import LONGEST_TRACK, Engine, Team
from calculators.redoubt.catalogue import CALL
from referee.views import inputs, url
from referee.views.tool_page import ToolPage

_EVENTS = {"blue": "Blue called", "red": "Red called", "orbit": "Orbit crystal due", "engine": "Engine track full"}
_ENGINES = {Engine.GREEN.value: "Green", Engine.ORANGE.value: "Orange", Engine.OTHER.value: "Neither"}
_FIRST_PLAYER = {"free": "Free", "jailed": "In jail", "opening": "On the opening turn"}


def show(page: ToolPage) -> None:
    event = inputs.choice("What happened", "event", _EVENTS, clears=["free", "free2"])
    if event == "engine":
        page.run(CALL, engine=Engine.LAST_SPACE)
    elif event == "orbit":
        page.run(CALL, **_orbit())
    else:
        page.run(CALL, **_call(Team(event)))


def _orbit() -> dict[str, Any]:
    st.caption("Answer as the first player's turn begins, before the crystal is moved.")
    spaces = inputs.number("Spaces ahead of the crystal", "orbits", 1, 0, LONGEST_TRACK)
    first = inputs.choice("The first player is", "first", _FIRST_PLAYER)
    return {"orbits_left": spaces, "first_player_jailed": first == "jailed", "opening_turn": first == "opening"}


def _call(caller: Team) -> dict[str, Any]:
    counts = range(caller.other.most + 1)
    free = inputs.number_choice(f"{caller.other.title()} players out of jail", "free", counts, 0)
    engine = inputs.choice("The engine is on", "engine", _ENGINES)
    fields: dict[str, Any] = {"caller": caller, "opponents_free": free, "engine": engine}
    with st.expander("Called from jail, or mid-action", any(map(url.text, ("jailed", "during", "noreds")))):
        fields["caller_jailed"] = inputs.toggle("The caller is in jail", "jailed")
        if inputs.toggle("An action was under way", "during", clears=["free2", "engine2"]):
            label = f"If it finished, {caller.other} players out of jail"
            fields["opponents_free_after"] = inputs.number_choice(label, "free2", counts, free)
            engines = _ENGINES | {Engine.LAST_SPACE.value: "Last space"}
            fields["engine_after"] = inputs.choice("If it finished, the engine would be on", "engine2", engines, engine)
        if caller is Team.BLUE and not free:
            fields["no_reds"] = inputs.toggle("It turned out that nobody was red", "noreds")
    return fields
