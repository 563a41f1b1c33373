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
from calculators.tonight.turns import Turns, turns_among

SingularityNight = Night[Pieces, Note]


def _count(night: SingularityNight) -> Inputs | None:
    """Return the count of those who are in the game, or None if only one is."""
    pieces = night.state
    collected = {night.names[seat]: pieces.collected[seat] for seat in pieces.in_game}
    if len(collected) < 2:
        return None
    count: Inputs = {"collected": collected}
    if pieces.is_over:
        survivor = next((night.names[seat] for seat in pieces.survivors), None)
        mover = None if survivor or pieces.mover is None else night.names[pieces.mover]
        left = sum(pieces.left[seat] for seat in pieces.survivors)
        count |= {"survivor": survivor, "pieces_left": left, "mover": mover if mover in collected else None}
    if pieces.gone:
        on_board = [pieces.left[seat] for seat in pieces.survivors]
        count["pieces_in_count"] = sum(collected.values()) + sum(on_board)
    return count


def _result(winners: tuple[str, ...], night: SingularityNight) -> Finished:
    return Finished(winners=tuple(map(night.names.index, winners)))


def ending(night: SingularityNight) -> Ending | None:
    if not night.state.is_over:
        return None
    count = _count(night)
    if count is None:
        (last,) = night.state.in_game
        return Ending(Finished(winners=(last,)), f"{night.match.shown[last]} is the only player left.")
    try:
        final = score(night.scenario(FinalCount, count))
    except ValueError:  # The tie would go to whoever cleared the board, and they have left.
        return None
    return Ending(_result(final.winners, night), final.headline)


def takes_turns(night: SingularityNight) -> list[int]:
    plays_on = night.working.reading("singularity.dispute.eliminated", Eliminated) is Eliminated.KEEP_PLAYING
    return [seat for seat in night.state.taking_turns if night.state.left[seat] or plays_on]


def turns(night: SingularityNight) -> Turns:
    return turns_among(takes_turns(night), night.state.turn, night)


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


def _score_facts(night: SingularityNight, chosen: Chosen, given: Inputs) -> Inputs | None:
    return _count(night)


def _after_score(count: FinalCount, final: FinalScore, night: SingularityNight) -> Finished | None:
    playing = {night.names[seat] for seat in night.state.in_game}
    return _result(final.winners, night) if set(count.collected) == playing else None


LIVE_TOOLS = (
    LiveTool(MOVE, opening=_move_opening, facts=_move_facts),
    LiveTool(SCORE, opening=_count, facts=_score_facts, event=_after_score),
)
