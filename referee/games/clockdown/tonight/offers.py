"""Tonight's game on the pages of ClockDown's calculators."""

from calculators.clockdown.capture import CaptureCall, CaptureResult, Side
from calculators.clockdown.circle import Seating
from calculators.clockdown.logic import LOGIC
from calculators.clockdown.tonight.state import Failed
from calculators.clockdown.tonight.tools import ClockDownNight, called, seating, won_by
from calculators.core.working import Outcome
from calculators.tonight.events import Finished
from calculators.tonight.night import Chosen
from referee.views.tonight import held
from referee.views.tools import tool_following
from referee.views.tools.offers import Offer
from referee.views.tools.tool_page import ToolPage


def die_holder(night: ClockDownNight) -> Chosen:
    return {"who": str(night.state.holder)}


def _captor(night: ClockDownNight) -> int:
    """Return the player whom the screen follows, or else whoever has the die."""
    seat = night.seat(tool_following.chosen("who"))
    return night.state.holder if seat is None else seat


def draw_captor(page: ToolPage) -> None:
    """Lay out the choice of the captor's side. Each side brings along its earlier failures in tonight's game."""
    night = held.in_play(LOGIC)
    if night is None:
        page.form.control("captor")
        return
    seat = _captor(night)
    failures = {side: {"failed": night.state.earlier_failure(seat, side), "who": seat} for side in Side}
    lead = f"{night.match.shown[seat]} called it, as" if tool_following.chosen("who") else ""
    page.choice_with_keys("captor", failures, lead)


def for_a_circle(shown: Seating, outcome: Outcome, night: ClockDownNight | None) -> Offer:
    """Offer the usual event, with a warning if the calculator's circle is not tonight's."""
    if night is None:
        return Offer()
    now = seating(night)
    if (list(shown.circle), set(shown.broken), shown.out) == (now["circle"], set(now["broken"]), now["out"]):
        return Offer()
    return Offer(caution="The circle above is not tonight's, and would replace it.")


def for_a_capture(call: CaptureCall, result: CaptureResult, night: ClockDownNight | None) -> Offer:
    if night is None:
        return Offer()
    seat = _captor(night)
    offer = Offer(called(seat, call, result), applies=False, label=f"Note {night.match.shown[seat]}'s failed capture")
    is_a_teams_failure = isinstance(offer.event, Failed) and call.captor is not Side.PARADOX
    if is_a_teams_failure and night.state.earlier_failure(seat, call.captor) != call.earlier_failure:
        offer.caution = "The earlier failures above are not tonight's, so tonight's result may differ."
    if result.winner and isinstance(offer.event, Finished) and not tool_following.chosen("who"):
        offer.event = won_by(result.winner)  # Nobody has said whose call it was.
    return offer
