"""A player who takes over a Wanderer in 24/7 Rally, and the figure of one who leaves."""

from enum import StrEnum
from typing import Any

from pydantic import StrictBool

from calculators.core.wording import counted
from calculators.rally.modes import Colour, Mode
from calculators.rally.tonight.state import Race
from calculators.rally.tonight.tools import RallyNight
from calculators.tonight.comings import SITS_OUT, Comings, steps_away
from calculators.tonight.events import Names, changed, replaced
from calculators.tonight.seats import Absence, Joined, SatOut


class JoiningLate(StrEnum):
    NEXT_ROUND = "next-round"
    AT_ONCE = "at-once"


class LeavingEarly(StrEnum):
    WANDERER = "wanderer"
    STOP = "stop"


class RacerJoined(Joined[Race]):
    """They take a Wanderer `at_once` with no points, or else as the next round begins, level with the lowest."""

    colour: Colour
    at_once: StrictBool = False

    def equipped(self, state: Race, seat: int) -> Race:
        if self.colour not in state.spare_colours:
            raise ValueError(f"{self.colour.label} is not free to be taken over.")
        state = changed(state, colours=(*state.colours, ()))
        if self.at_once:
            return state.taken_over(seat, self.colour, level_with=None)
        return changed(state, promised=state.promised | {seat: self.colour}).without(seat, Absence.COMING)

    def start_told(self, state: Race, seat: int, names: Names) -> str:
        return f", as {self.colour.label}, {'on no points' if self.at_once else 'level with the lowest score'}"


class RacerLeft(SatOut[Race]):
    """If it `stops_the_game`, this round is the last. Otherwise, whoever leaves for good gives up their figure."""

    stops_the_game: StrictBool = False

    def cleared(self, state: Race) -> Race:
        if self.stops_the_game:
            return changed(state, last_round=state.last_round or len(state.rounds) + 1)
        if self.why is not Absence.LEFT:
            return state
        own, mates = state.colours[self.seat], state.teammates(self.seat)
        if mates:
            held = tuple(colour for colour in Colour if colour in (*own, *state.colours[mates[0]]))
            return changed(state, colours=replaced(state.colours, mates[0], held))
        promised = {seat: colour for seat, colour in state.promised.items() if seat != self.seat}
        state = changed(state, colours=replaced(state.colours, self.seat, ()), promised=promised)
        is_played_on = state.seating.mode is Mode.FREE_FOR_ALL and len(state.sides_in_game) > 1
        return state.with_wanderers((*state.seating.wanderers, *own)) if is_played_on else state

    def told(self, before: Race, after: Race, names: Names) -> str:
        said = super().told(before, after, names)
        if self.stops_the_game:
            return f"{said} The game ends after {counted(after.last_round or 0, 'round')}."
        if wandering := set(after.seating.wanderers) - set(before.seating.wanderers):
            return f"{said} {wandering.pop().label} is now a Wanderer."
        is_covered = self.seat in after.taking_turns
        return f"{said} Their team keeps the figure, and takes their turns." if is_covered else said


def _joining(name: str, night: RallyNight) -> RacerJoined | None:
    if not (spare := night.state.spare_colours):
        return None
    reading = night.working.reading("rally.dispute.joining-late", JoiningLate)
    return RacerJoined(name=name, colour=spare[0], at_once=reading is JoiningLate.AT_ONCE)


def _leaving(seat: int, night: RallyNight) -> dict[str, SatOut[Any]]:
    leaves: dict[str, SatOut[Any]] = {"Leaves": RacerLeft(seat=seat, why=Absence.LEFT)}
    if seat in night.state.promised:
        return leaves
    if night.working.reading("rally.dispute.leaving-early", LeavingEarly) is LeavingEarly.STOP:
        return {SITS_OUT: RacerLeft(seat=seat, why=Absence.RESTING, stops_the_game=True)}
    return steps_away(seat) | leaves


CHANGES = (RacerJoined, RacerLeft)
COMINGS = Comings(_joining, _leaving, sits_anywhere=True)
