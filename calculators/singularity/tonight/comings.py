"""A player who joins Singularity late, and the pieces of one who leaves."""

from enum import StrEnum
from typing import Any

from pydantic import StrictBool

from calculators.singularity.tonight.state import Pieces, most_players, pieces_each
from calculators.singularity.tonight.tools import SingularityNight
from calculators.tonight.comings import Comings, steps_away
from calculators.tonight.events import Names, changed, replaced
from calculators.tonight.seats import Absence, Joined, SatOut


class JoiningLate(StrEnum):
    BEFORE_FIRST_CAPTURE = "before-first-capture"
    NEXT_GAME = "next-game"


class LeavingEarly(StrEnum):
    REMOVE = "remove"
    STAY = "stay"


class PiecesJoined(Joined[Pieces]):
    def equipped(self, state: Pieces, seat: int) -> Pieces:
        state = changed(state, left=(*state.left, pieces_each()), collected=(*state.collected, 0))
        if state.colours_in_use > most_players():
            raise ValueError("No colour is free.")
        return state

    def start_told(self, state: Pieces, seat: int, names: Names) -> str:
        return f", with {pieces_each()} pieces on START"


class PiecesLeft(SatOut[Pieces]):
    takes_pieces: StrictBool = False

    def cleared(self, state: Pieces) -> Pieces:
        return changed(state, left=replaced(state.left, self.seat, 0)) if self.takes_pieces else state

    def told(self, before: Pieces, after: Pieces, names: Names) -> str:
        fate = "are off the board" if self.takes_pieces else "stay in play"
        return super().told(before, after, names) + (f" Their pieces {fate}." if before.left[self.seat] else "")


def _joining(name: str, night: SingularityNight) -> PiecesJoined | None:
    pieces = night.state
    reading = night.working.reading("singularity.dispute.joining-late", JoiningLate)
    is_too_late = reading is JoiningLate.NEXT_GAME or pieces.mover is not None
    return None if is_too_late or pieces.colours_in_use >= most_players() else PiecesJoined(name=name)


def _leaving(seat: int, night: SingularityNight) -> dict[str, SatOut[Any]]:
    if night.working.reading("singularity.dispute.leaving-early", LeavingEarly) is LeavingEarly.STAY:
        return {"Leaves": PiecesLeft(seat=seat)}
    return steps_away(seat) | {"Leaves": PiecesLeft(seat=seat, why=Absence.LEFT, takes_pieces=True)}


CHANGES = (PiecesJoined, PiecesLeft)
COMINGS = Comings(_joining, _leaving, sits_anywhere=True)
