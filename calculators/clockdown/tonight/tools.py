"""ClockDown's calculators on tonight's game."""

from collections.abc import Sequence
from enum import StrEnum

from calculators.clockdown.break_call import BreakCall, BreakResult
from calculators.clockdown.capture import CaptureCall, CaptureResult, Side, Target, capture
from calculators.clockdown.catalogue import ADJACENCY, BREAK, CAPTURE, THROW
from calculators.clockdown.circle import Seating, form_circle, neighbours
from calculators.clockdown.throw import Aftermath, Throw
from calculators.clockdown.tonight.state import Failed, Passed, Ring, Thrown
from calculators.core.wording import isolated
from calculators.tonight.events import Event, Finished, changed
from calculators.tonight.logic import LiveTool
from calculators.tonight.night import Chosen, Ending, GoneError, Inputs, Night
from calculators.tonight.turns import Turns

ClockDownNight = Night[Ring, None]


class LeavingEarly(StrEnum):
    CLOSE_UP = "close-up"
    REDEAL = "redeal"


def turns(night: ClockDownNight) -> Turns:
    following = night.state.after(night.state.holder)
    return Turns(night.state.holder, following, Passed(to=following))


def seating(night: ClockDownNight) -> Inputs:
    """Return the circle as it stands, as the calculators take it."""
    ring = night.state
    dealt = {} if len(ring.circle) == ring.dealt else {"dealt": ring.dealt}
    return {
        **dealt,
        "circle": [night.names[seat] for seat in ring.circle],
        "broken": [night.names[seat] for seat in ring.circle if seat in ring.broken],
        "out": None if ring.out is None or ring.out in ring.gone else night.names[ring.out],
    }


def adjacent(seat: int, night: ClockDownNight) -> list[int]:
    if seat not in night.state.taking_turns:
        return []
    working = night.working
    circle = form_circle(night.scenario(Seating, seating(night)), working)
    return [night.names.index(name) for name in neighbours(circle, night.names[seat], working)]


def won_by(side: Side) -> Finished:
    return Finished(side="The Paradox" if side is Side.PARADOX else side.title())


def ending(night: ClockDownNight) -> Ending | None:
    failures = night.state.failures
    for count, failure in enumerate(failures):
        earlier = changed(night.state, failures=failures[:count]).earlier_failure(failure.seat, failure.side)
        call = {"captor": failure.side, "target": Target.OTHER, "earlier_failure": earlier}
        if (result := capture(night.scenario(CaptureCall, call))).winner:
            return Ending(won_by(result.winner), result.headline)
    if (
        night.state.gone
        and night.working.reading("clockdown.dispute.leaving-early", LeavingEarly) is LeavingEarly.REDEAL
    ):
        return Ending(Finished(), "A player has left, so by your table's ruling nobody wins, and you deal again.")
    return None


def capture_by(seat: int, side: Side, night: ClockDownNight) -> Inputs:
    return {"captor": side, "earlier_failure": night.state.earlier_failure(seat, side)}


def _capture_opening(night: ClockDownNight) -> Inputs:
    holder = night.state.holder
    side = night.state.side_of(holder)
    return capture_by(holder, side, night) if side else {"target_adjacent": True}


def _capture_facts(night: ClockDownNight, chosen: Chosen, given: Inputs) -> Inputs | None:
    seat = night.seat(chosen.get("who"))
    if seat is None:
        return None
    side = night.state.side_of(seat) or given.get("captor")
    return capture_by(seat, Side(side), night) if side else {}


def _adjacency_opening(night: ClockDownNight) -> Inputs:
    return seating(night) | {"player": night.names[night.state.holder]}


def _throw_opening(night: ClockDownNight) -> Inputs:
    return seating(night) | {"thrower": night.names[night.state.holder], "hits": []}


def _circle_facts(night: ClockDownNight, chosen: Chosen, given: Inputs) -> Inputs:
    now = seating(night)
    named = [given.get("player"), given.get("thrower"), *(hit["player"] for hit in given.get("hits", ()))]
    for seat, name in enumerate(night.names):
        if name in named and seat not in night.state.taking_turns:
            raise GoneError(f"{isolated(name)} is out of the game.")
    return now


def called(seat: int, call: CaptureCall, result: CaptureResult) -> Event | None:
    """Return the event for a seat's capture.

    A failed one is logged even if it loses the game. Any other ends the game, and shows the captor's side.
    """
    if not result.legal:
        return None
    if call.target is Target.OTHER or result.winner is None:
        return Failed(seat=seat, side=call.captor)
    return changed(won_by(result.winner), by=seat, by_side=won_by(call.captor).side)


def shown_sides(night: ClockDownNight) -> dict[int, str | None]:
    """Return the side of each seat whose capture has shown it."""
    sides = {failure.seat: won_by(failure.side).side for failure in night.state.failures}
    if (result := night.match.result) and result.by is not None:
        sides[result.by] = result.by_side
    return sides


def _after_capture(call: CaptureCall, result: CaptureResult, night: ClockDownNight) -> Event | None:
    return called(night.state.holder, call, result)


def _thrown(
    before: Seating, after: Sequence[str], result: Aftermath | BreakResult, night: ClockDownNight
) -> Thrown | None:
    """Return the event for a throw that leaves the circle as `after`, unless it was among other players."""
    if result.next_player is None or set(before.circle) != set(seating(night)["circle"]):
        return None
    circle = list(after)
    if before.out is not None and before.out not in circle:  # A Paradox who is out keeps a place in tonight's circle.
        beside = before.circle[before.circle.index(before.out) - 1]
        circle.insert(circle.index(beside) + 1, before.out)
    seat = night.names.index
    broken = tuple(map(seat, result.broken))
    return Thrown(circle=tuple(map(seat, circle)), broken=broken, holder=seat(result.next_player))


def _after_throw(throw: Throw, result: Aftermath, night: ClockDownNight) -> Thrown | None:
    return _thrown(throw, result.circle, result, night)


def _after_break(call: BreakCall, result: BreakResult, night: ClockDownNight) -> Thrown | None:
    return _thrown(call, call.circle, result, night)


LIVE_TOOLS = (
    LiveTool(ADJACENCY, opening=_adjacency_opening, facts=_circle_facts),
    LiveTool(THROW, opening=_throw_opening, facts=_circle_facts, event=_after_throw),
    LiveTool(CAPTURE, opening=_capture_opening, facts=_capture_facts, event=_after_capture),
    LiveTool(BREAK, opening=_throw_opening, facts=_circle_facts, event=_after_break),
)
