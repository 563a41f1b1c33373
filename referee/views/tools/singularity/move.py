"""May this piece move?"""

from typing import Any

import streamlit as st

from calculators.singularity.catalogue import MOVE
from calculators.singularity.plan import LANDINGS, Direction, Owner, Space, WormholeEnd
from referee.views import inputs, surface, url
from referee.views.tool_page import ToolPage

Fields = dict[str, Any]

_SPACES = [space for space in Space if space is not Space.SINGULARITY]
_ORDINALS = ("First", "Second", "Third")
_LANDING_KEYS = [f"{key}{hop}" for hop in (1, 2, 3) for key in ("land", "yours", "end", "beyond")]
_DISTANCE_KEYS = ["centre", "start", "horizon"]
_GROUP_KEYS = ["own", "others", "some", "share", "another", "out"]
_LONGEST_TRIP = 18


def show(page: ToolPage) -> None:
    space = Space(url.choice("space", _SPACES, Space.MAGNETAR))
    piece = Owner(url.choice("piece", list(Owner), Owner.OPPONENT))
    direction = Direction(url.choice("direction", list(Direction), piece.usual_direction))
    roll = url.number("roll", 3, 1, 6)
    picker = st.container()
    with st.expander("Near START, the Horizon or Singularity", _touched(_DISTANCE_KEYS)):
        distances = _distances(space, direction)
    with st.expander("Where it lands: cards and extra moves", _touched(_LANDING_KEYS)):
        landings = _landings()
    with st.expander("Groups and shared rolls", _touched(_GROUP_KEYS)):
        group = _group(piece)
    chosen = {"space": space, "piece": piece, "direction": direction, "roll": roll}
    verdict = page.run(MOVE, **chosen, **distances, **landings, **group)
    with picker:
        surface.show(
            "move",
            "tools/singularity/move.html",
            spaces=_SPACES,
            verdict=verdict,
            href=url.href,
            # Another space means another piece, and another roll or direction means another landing.
            afresh=dict.fromkeys([*_DISTANCE_KEYS, *_LANDING_KEYS, *_GROUP_KEYS]),
            elsewhere=dict.fromkeys(_LANDING_KEYS),
            **chosen,
        )


def _touched(keys: list[str]) -> bool:
    return any(map(url.text, keys))


def _distance(label: str, key: str) -> int | None:
    counts = {str(spaces): str(spaces) for spaces in range(1, _LONGEST_TRIP + 1)}
    chosen = inputs.select(label, key, {"far": "Out of reach", **counts})
    return None if chosen == "far" else int(chosen)


def _distances(space: Space, direction: Direction) -> Fields:
    if direction is Direction.FORWARD:
        fields = {"to_singularity": _distance("Spaces to Singularity", "centre")}
        if space is not Space.EVENT_HORIZON:
            fields["to_horizon"] = _distance("Spaces to the Event Horizon, if it is ahead", "horizon")
        return fields
    if space in (Space.START, Space.EVENT_HORIZON):
        st.caption("No distance matters for a move backwards from this space.")
        return {}
    return {
        "to_start": _distance("Spaces back to START", "start"),
        "past_horizon": _distance("Spaces past the Event Horizon, if it is behind", "horizon"),
    }


def _landings() -> Fields:
    """Asks about the next landing only while an extra move leads to one."""
    landings: list[Fields] = []
    for hop, ordinal in enumerate(_ORDINALS, 1):
        labels = {space.value: space.label for space in LANDINGS}
        landing: Fields = {"space": inputs.select(f"{ordinal} landing", f"land{hop}", labels)}
        more_yours = hop < len(_ORDINALS)
        if more_yours:
            landing["yours"] = inputs.toggle(f"A piece of mine is on the {ordinal.lower()} landing", f"yours{hop}")
        if landing["space"] == Space.WORMHOLE:
            ends = {WormholeEnd.OUTER.value: "Nearer START", WormholeEnd.INNER.value: "Nearer Singularity"}
            landing["end"] = inputs.choice("Which end of the Wormhole", f"end{hop}", ends)
            if more_yours:
                landing["yours_beyond"] = inputs.toggle("A piece of mine is on the far end", f"beyond{hop}")
        landings.append(landing)
        if not (landing.get("yours") or landing.get("yours_beyond")):
            break
    has_wormhole = any(landing["space"] == Space.WORMHOLE for landing in landings)
    spans = has_wormhole and inputs.toggle("The Event Horizon lies between the two ends", "spans")
    return {"landings": landings, "wormhole_spans_horizon": spans}


def _group(piece: Owner) -> Fields:
    own = piece is Owner.OWN
    whole = {"all": "The whole roll"} | {str(spaces): f"Only {spaces} of it" for spaces in range(1, 6)}
    fields: Fields = {
        "with_opponents": inputs.number("Opposing pieces moving with it", "others", 0, 0, 10 if own else 9),
        "with_own": inputs.number_choice("My pieces moving with it", "own", range(2 if own else 3), 0),
        "leaves_some": inputs.toggle("Some that could go too stay behind", "some"),
    }
    share = inputs.select("This piece uses", "share", whole)
    return fields | {
        "share": None if share == "all" else int(share),
        "moves_another": inputs.toggle("A piece on another space moves too", "another"),
        "eliminated": inputs.toggle("I have no pieces left on the board", "out"),
    }
