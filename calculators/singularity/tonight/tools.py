"""Singularity's calculators on tonight's game."""

from calculators.singularity.catalogue import MOVE, SCORE
from calculators.singularity.plan import Plan
from calculators.singularity.readings import Eliminated, SelfCapture
from calculators.singularity.score import FinalCount, FinalScore, score
from calculators.singularity.tonight.note import Note
from calculators.singularity.tonight.state import Collected, Pieces
from calculators.tonight.events import Finished
from calculators.tonight.logic import LiveTool
from calculators.tonight.night import Chosen, Ending, Inputs, Night

SingularityNight = Night[Pieces, Note]


def _count(night: SingularityNight) -> Inputs:
    pieces = night.state
    collected = dict(zip(night.names, pieces.collected, strict=True))
    if not pieces.is_over:
        return {"collected": collected}
    survivor = next((night.names[seat] for seat in pieces.on_board), None)
    mover = None if survivor or pieces.mover is None else night.names[pieces.mover]
    return {"collected": collected, "survivor": survivor, "pieces_left": sum(pieces.left), "mover": mover}


def _result(winners: tuple[str, ...], night: SingularityNight) -> Finished:
    return Finished(winners=tuple(map(night.names.index, winners)))


def ending(night: SingularityNight) -> Ending | None:
    if not night.state.is_over:
        return None
    final = score(night.scenario(FinalCount, _count(night)))
    return Ending(_result(final.winners, night), final.headline)


def takes_turns(night: SingularityNight) -> list[int]:
    plays_on = night.working.reading("singularity.dispute.eliminated", Eliminated) is Eliminated.KEEP_PLAYING
    return [seat for seat, left in enumerate(night.state.left) if left or plays_on]


def capture(by: int, owner: int, night: SingularityNight, pieces: int = 1) -> Collected:
    own_scores = night.working.reading("singularity.dispute.self-capture", SelfCapture) is SelfCapture.SCORES
    return Collected(by=by, owner=owner, pieces=pieces, scores=by != owner or own_scores)


def captures(plan: Plan, collected: int, night: SingularityNight) -> dict[int, dict[int, Collected]]:
    """Return each capture that this move could be, by mover and then by owner. The phone's own player comes first."""
    left = night.state.left
    return {
        by: {
            owner: capture(by, owner, night, collected)
            for owner in range(len(left))
            if left[owner] >= collected and (plan.own if owner == by else plan.opponents) >= collected
        }
        for by in sorted(takes_turns(night), key=lambda seat: seat != night.me)
    }


def _mover(seat: int | None, night: SingularityNight) -> Inputs | None:
    return None if seat is None else {"eliminated": not night.state.left[seat]}


def _move_opening(night: SingularityNight) -> Inputs | None:
    return _mover(night.me, night)


def _move_facts(night: SingularityNight, chosen: Chosen, given: Inputs) -> Inputs | None:
    return _mover(night.seat(chosen.get("who")), night)


def _score_facts(night: SingularityNight, chosen: Chosen, given: Inputs) -> Inputs:
    return _count(night)


def _after_score(count: FinalCount, final: FinalScore, night: SingularityNight) -> Finished | None:
    return _result(final.winners, night) if set(count.collected) == set(night.names) else None


LIVE_TOOLS = (
    LiveTool(MOVE, opening=_move_opening, facts=_move_facts),
    LiveTool(SCORE, opening=_count, facts=_score_facts, event=_after_score),
)
