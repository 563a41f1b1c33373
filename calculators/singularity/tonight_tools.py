"""Singularity's calculators on tonight's game."""

from typing import Any

from calculators.singularity.score import FinalCount, score
from calculators.singularity.tonight import Pieces
from calculators.tonight.events import Event, Finished
from calculators.tonight.night import Ending, Inputs, Night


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


def inputs(op: str, night: Night) -> Inputs | None:
    return _count(night) if op == "singularity.score" else None


def event(op: str, scenario: Any, outcome: Any, night: Night) -> Event | None:
    if op == "singularity.score" and set(scenario.collected) == set(night.names):
        return _result(outcome.winners, night)
    return None
