"""Under ClockDown's calculators."""

from typing import Any

from calculators.clockdown.tonight_tools import capture_by
from calculators.tonight.night import Inputs, Night
from referee.views.tonight.linking import tool_link
from referee.views.tonight.tools import Offer

_CAPTURE = "clockdown.capture"


def chooser(op: str, given: Inputs, night: Night | None) -> Offer | None:
    return None


def offer(op: str, scenario: Any, outcome: Any, night: Night | None) -> Offer:
    """Which earlier failures count depends on the captor's side, which is known only now."""
    if op != _CAPTURE or night is None:
        return Offer()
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
