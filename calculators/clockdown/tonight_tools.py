"""ClockDown's calculators on tonight's game."""

from typing import Any

from calculators.clockdown.capture import CaptureCall, Side, Target, capture
from calculators.clockdown.circle import Seating, form_circle, neighbours
from calculators.clockdown.tonight import Failed, Ring, Thrown
from calculators.tonight.events import Event, Finished, changed
from calculators.tonight.night import Ending, Inputs, Night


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


def event(op: str, scenario: Any, outcome: Any, night: Night) -> Event | None:
    ring: Ring = night.state
    if op == "clockdown.capture":
        if outcome.winner:
            return won_by(outcome.winner)
        return Failed(seat=ring.holder, side=scenario.captor) if outcome.legal else None
    if op == "clockdown.adjacency" or outcome.next_player is None or set(scenario.circle) != set(night.names):
        return None
    circle = list(outcome.circle if op == "clockdown.throw" else scenario.circle)
    if scenario.out is not None and scenario.out not in circle:
        beside = scenario.circle[scenario.circle.index(scenario.out) - 1]
        circle.insert(circle.index(beside) + 1, scenario.out)
    seat = night.names.index
    broken = tuple(map(seat, outcome.broken))
    return Thrown(circle=tuple(map(seat, circle)), broken=broken, holder=seat(outcome.next_player))
