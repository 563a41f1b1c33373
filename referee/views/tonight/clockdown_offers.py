"""Under ClockDown's calculators."""

from typing import Any

from calculators.clockdown.capture import Side
from calculators.clockdown.tonight_tools import capture_by, seating
from calculators.tonight.night import Inputs, Night
from referee.views.tonight.linking import tool_link
from referee.views.tonight.tools import Offer

_CAPTURE = "clockdown.capture"


def chooser(op: str, given: Inputs, night: Night | None) -> Offer | None:
    if op != _CAPTURE or night is None or not night.state.failures:
        return None
    holder = night.state.holder
    sides = {
        side: tool_link(op, capture_by(holder, side, night) | {"target": "other"}) for side in (Side.RED, Side.BLUE)
    }
    return Offer(template="captor", values={"captor": night.match.shown[holder], "sides": sides})


def offer(op: str, scenario: Any, outcome: Any, night: Night | None) -> Offer:
    """Which earlier failures count depends on the captor's side, which is known only now."""
    if night is None:
        return Offer()
    if op != _CAPTURE:
        now = seating(night)
        is_current = (list(scenario.circle), set(scenario.broken)) == (now["circle"], set(now["broken"]))
        return Offer(caution="" if is_current else "The circle above is not tonight's, and would replace it.")
    captor = night.match.shown[night.state.holder]
    known = capture_by(night.state.holder, scenario.captor, night)
    if (
        scenario.target == "other"
        and scenario.captor != "paradox"
        and known["earlier_failure"] != scenario.earlier_failure
    ):
        link = tool_link(op, scenario.model_dump(mode="json") | known)
        return Offer(applies=False, template="failures", values={"captor": captor, "href": link})
    return Offer(label=f"Note {captor}'s failed capture")
