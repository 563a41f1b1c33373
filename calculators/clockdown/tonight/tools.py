"""ClockDown's calculators on tonight's game."""

from typing import Any

from calculators.clockdown.capture import CaptureCall, CaptureResult, Side, Target, capture
from calculators.clockdown.circle import Seating, form_circle, neighbours
from calculators.clockdown.tonight.state import Failed, Ring, Thrown
from calculators.core.wording import isolated
from calculators.tonight.events import Event, Finished, changed
from calculators.tonight.night import Chosen, Ending, GoneError, Inputs, Night


def seating(night: Night) -> Inputs:
    ring: Ring = night.state
    return {
        "circle": [night.names[seat] for seat in ring.circle],
        "broken": [night.names[seat] for seat in ring.circle if seat in ring.broken],
        "out": None if ring.out is None else night.names[ring.out],
    }


def adjacent(seat: int, night: Night) -> list[int]:
    if seat == night.state.out:
        return []
    working = night.working
    circle = form_circle(night.scenario(Seating, seating(night)), working)
    return [night.names.index(name) for name in neighbours(circle, night.names[seat], working)]


def won_by(side: Side) -> Finished:
    return Finished(side="The Paradox" if side is Side.PARADOX else side.title())


def ending(night: Night) -> Ending | None:
    failures = night.state.failures
    for count, failure in enumerate(failures):
        earlier = changed(night.state, failures=failures[:count]).earlier_failure(failure.seat, failure.side)
        call = {"captor": failure.side, "target": Target.OTHER, "earlier_failure": earlier}
        if (result := capture(night.scenario(CaptureCall, call))).winner:
            return Ending(won_by(result.winner), result.headline)
    return None


def capture_by(seat: int, side: Side, night: Night) -> Inputs:
    return {"captor": side, "earlier_failure": night.state.earlier_failure(seat, side)}


def inputs(op: str, night: Night) -> Inputs | None:
    ring: Ring = night.state
    if op == "clockdown.capture":
        side = ring.side_of(ring.holder)
        return capture_by(ring.holder, side, night) if side else {"target_adjacent": True}
    if op == "clockdown.adjacency":
        return seating(night) | {"player": night.names[ring.holder]}
    return seating(night) | {"thrower": night.names[ring.holder], "hits": []}


def standing(op: str, night: Night, chosen: Chosen, given: Inputs) -> Inputs | None:
    if op != "clockdown.capture":
        now = seating(night)
        named = [given.get("player"), given.get("thrower"), *(hit["player"] for hit in given.get("hits", ()))]
        if now["out"] and now["out"] in named:
            raise GoneError(f"{isolated(now['out'])} is out of the game.")
        return now
    if (seat := night.seat(chosen.get("who"))) is None:
        return None
    side = night.state.side_of(seat) or given.get("captor")
    return capture_by(seat, Side(side), night) if side else {}


def called(seat: int, call: CaptureCall, result: CaptureResult) -> Event | None:
    """A failed capture is logged even if it loses the game. Any other ends it, and shows the captor's side."""
    if not result.legal:
        return None
    if call.target is Target.OTHER or result.winner is None:
        return Failed(seat=seat, side=call.captor)
    return changed(won_by(result.winner), by=seat, by_side=won_by(call.captor).side)


def shown_sides(night: Night) -> dict[int, str | None]:
    """The side of each seat whose capture has shown it."""
    sides = {failure.seat: won_by(failure.side).side for failure in night.state.failures}
    if (result := night.match.result) and result.by is not None:
        sides[result.by] = result.by_side
    return sides


def event(op: str, scenario: Any, outcome: Any, night: Night) -> Event | None:
    ring: Ring = night.state
    if op == "clockdown.capture":
        return called(ring.holder, scenario, outcome)
    if op == "clockdown.adjacency" or outcome.next_player is None or set(scenario.circle) != set(night.names):
        return None
    circle = list(outcome.circle if op == "clockdown.throw" else scenario.circle)
    if scenario.out is not None and scenario.out not in circle:
        beside = scenario.circle[scenario.circle.index(scenario.out) - 1]
        circle.insert(circle.index(beside) + 1, scenario.out)
    seat = night.names.index
    broken = tuple(map(seat, outcome.broken))
    return Thrown(circle=tuple(map(seat, circle)), broken=broken, holder=seat(outcome.next_player))
