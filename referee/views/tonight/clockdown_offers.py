"""Under ClockDown's calculators."""

from typing import Any

from calculators.clockdown.capture import Side
from calculators.clockdown.tonight import Failed
from calculators.clockdown.tonight_tools import seating
from calculators.tonight.night import Inputs, Night
from referee.views.tonight.tools import Offer, draw_choice, in_play
from referee.views.tool_page import ToolPage

_CAPTURE = "clockdown.capture"


def draw_captor(page: ToolPage) -> None:
    """Which earlier failures count depends on the captor's side, so the tap that gives the side brings them too."""
    if (night := in_play("clockdown")) is None:
        page.form.control("captor")
        return
    ring = night.state
    failures = {side: {"failed": ring.earlier_failure(ring.holder, side)} for side in Side}
    draw_choice(page, "captor", failures, f"{night.match.shown[ring.holder]} called it, as")


def chooser(op: str, given: Inputs, night: Night | None) -> Offer | None:
    return None


def offer(op: str, scenario: Any, outcome: Any, night: Night | None) -> Offer:
    if night is None:
        return Offer()
    if op != _CAPTURE:
        now = seating(night)
        shown = list(scenario.circle), set(scenario.broken), scenario.out
        is_current = shown == (now["circle"], set(now["broken"]), now["out"])
        return Offer(caution="" if is_current else "The circle above is not tonight's, and would replace it.")
    ring = night.state
    made = Offer(label=f"Note {night.match.shown[ring.holder]}'s failed capture")
    is_failure = outcome.legal and scenario.target == "other" and scenario.captor is not Side.PARADOX
    if is_failure and ring.earlier_failure(ring.holder, scenario.captor) != scenario.earlier_failure:
        made.event = Failed(seat=ring.holder, side=scenario.captor)
        made.caution = "The earlier failures above are not tonight's, so tonight's result may differ."
    return made
