"""Under ClockDown's calculators."""

from typing import Any

from calculators.clockdown.capture import Side
from calculators.clockdown.tonight.state import Failed
from calculators.clockdown.tonight.tools import called, seating, won_by
from calculators.tonight.events import Finished
from calculators.tonight.night import Inputs, Night
from referee.views.tonight.tools import Offer, draw_choice, in_play
from referee.views.tools import tool_following
from referee.views.tools.tool_page import ToolPage

_CAPTURE = "clockdown.capture"


def whose(op: str, night: Night) -> dict[str, str]:
    return {"who": str(night.state.holder)} if op == _CAPTURE else {}


def _captor(night: Night) -> int:
    """The player whom the screen follows, or else whoever has the die."""
    seat = night.seat(tool_following.chosen("who"))
    return night.state.holder if seat is None else seat


def draw_captor(page: ToolPage) -> None:
    """Which earlier failures count depends on the captor's side, so the tap that gives the side brings them too."""
    if (night := in_play("clockdown")) is None:
        page.form.control("captor")
        return
    seat = _captor(night)
    failures = {side: {"failed": night.state.earlier_failure(seat, side), "who": seat} for side in Side}
    lead = f"{night.match.shown[seat]} called it, as" if tool_following.chosen("who") else ""
    draw_choice(page, "captor", failures, lead)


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
    seat = _captor(night)
    made = Offer(called(seat, scenario, outcome), applies=False)
    made.label = f"Note {night.match.shown[seat]}'s failed capture"
    is_a_teams_failure = isinstance(made.event, Failed) and scenario.captor is not Side.PARADOX
    if is_a_teams_failure and night.state.earlier_failure(seat, scenario.captor) != scenario.earlier_failure:
        made.caution = "The earlier failures above are not tonight's, so tonight's result may differ."
    if isinstance(made.event, Finished) and not tool_following.chosen("who"):
        made.event = won_by(outcome.winner)  # Nobody has said whose call it was.
    return made
