"""Singularity's calculators on tonight's game."""

from typing import Any

from calculators.singularity.plan import Plan
from calculators.singularity.readings import Eliminated, SelfCapture
from calculators.singularity.score import FinalCount, score
from calculators.singularity.tonight.state import Collected, Pieces
from calculators.tonight.events import Event, Finished
from calculators.tonight.night import Chosen, Ending, Inputs, Night


def _count(night: Night) -> Inputs:
    pieces: Pieces = night.state
    collected = dict(zip(night.names, pieces.collected, strict=True))
    if not pieces.is_over:
        return {"collected": collected}
    survivor = next((night.names[seat] for seat in pieces.on_board), None)
    mover = None if survivor or pieces.mover is None else night.names[pieces.mover]
    return {"collected": collected, "survivor": survivor, "pieces_left": sum(pieces.left), "mover": mover}


def _result(winners: tuple[str, ...], night: Night) -> Finished:
    return Finished(winners=tuple(map(night.names.index, winners)))


def ending(night: Night) -> Ending | None:
    if not night.state.is_over:
        return None
    final = score(night.scenario(FinalCount, _count(night)))
    return Ending(_result(final.winners, night), final.headline)


def takes_turns(night: Night) -> list[int]:
    plays_on = night.working.reading("singularity.dispute.eliminated", Eliminated) is Eliminated.KEEP_PLAYING
    return [seat for seat, left in enumerate(night.state.left) if left or plays_on]


def capture(by: int, owner: int, night: Night, pieces: int = 1) -> Collected:
    own_scores = night.working.reading("singularity.dispute.self-capture", SelfCapture) is SelfCapture.SCORES
    return Collected(by=by, owner=owner, pieces=pieces, scores=by != owner or own_scores)


def captures(plan: Plan, collected: int, night: Night) -> dict[int, dict[int, Collected]]:
    """By mover and then by owner, whose pieces these could be. Whoever holds the phone comes first."""
    left = night.state.left
    return {
        by: {
            owner: capture(by, owner, night, collected)
            for owner in range(len(left))
            if left[owner] >= collected and (plan.own if owner == by else plan.opponents) >= collected
        }
        for by in sorted(takes_turns(night), key=lambda seat: seat != night.me)
    }


def _mover(seat: int | None, night: Night) -> Inputs | None:
    return None if seat is None else {"eliminated": not night.state.left[seat]}


def inputs(op: str, night: Night) -> Inputs | None:
    return _count(night) if op == "singularity.score" else _mover(night.me, night)


def standing(op: str, night: Night, chosen: Chosen, given: Inputs) -> Inputs | None:
    return _count(night) if op == "singularity.score" else _mover(night.seat(chosen.get("who")), night)


def event(op: str, scenario: Any, outcome: Any, night: Night) -> Event | None:
    if op == "singularity.score" and set(scenario.collected) == set(night.names):
        return _result(outcome.winners, night)
    return None
