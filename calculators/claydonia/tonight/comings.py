"""A monster that joins a fight late, and one whose player leaves."""

from enum import StrEnum

from pydantic import StrictBool

from calculators.claydonia.health import MOST_HP, HitPoints, usual_hit_points
from calculators.claydonia.tonight.state import Arena, Fighter
from calculators.claydonia.tonight.tools import ClaydoniaNight, living
from calculators.tonight.comings import SITS_OUT, Comings
from calculators.tonight.events import MOST_SEATS, Names, Place, changed
from calculators.tonight.seats import Absence, Joined, SatOut


class JoiningLate(StrEnum):
    NEXT_ROUND = "next-round"
    NEXT_FIGHT = "next-fight"


class LeavingEarly(StrEnum):
    WITHDRAWN = "withdrawn"
    DIES = "dies"
    HANDED_OVER = "handed-over"


class MonsterJoined(Joined[Arena]):
    """It takes turns from the next round, and starts on no more than `most` hit points, in any body."""

    most: HitPoints

    def equipped(self, state: Arena, seat: int) -> Arena:
        if len(state.fighters) == MOST_SEATS:
            raise ValueError(f"The arena holds at most {MOST_SEATS} monsters.")
        points = min(usual_hit_points(), self.most)
        fighter = Fighter(seat=seat, hp=points, starting_hp=points, ceiling=self.most)
        return changed(state, fighters=(*state.fighters, fighter)).without(seat, Absence.COMING)

    def start_told(self, state: Arena, seat: int, names: Names) -> str:
        return f", on {state.fighters[-1].hp} HP"


class MonsterLeft(SatOut[Arena]):
    """The monster goes with its player, unless it `dies` or is handed to the seat `heir`."""

    dies: StrictBool = False
    heir: Place | None = None

    def cleared(self, state: Arena) -> Arena:
        if self.heir is not None:
            state.require_in_game(self.heir)
            swap = {self.seat: self.heir, self.heir: self.seat}
            fighters = (changed(each, seat=swap.get(each.seat, each.seat)) for each in state.fighters)
            return changed(state, fighters=tuple(fighters))
        for place, fighter in enumerate(state.fighters):
            if self.dies and fighter.seat == self.seat:
                state = state.having(place, hp=min(fighter.hp, 0))
        return state

    def told(self, before: Arena, after: Arena, names: Names) -> str:
        said = super().told(before, after, names)
        if self.heir is not None:
            return f"{said} {names[self.heir]} took over their monster."
        return f"{said} Their monster {'died where it stood' if self.dies else 'is off the table'}."


def _joining(name: str, night: ClaydoniaNight) -> MonsterJoined | None:
    points = [max(night.state.fighters[place].hp, 0) for place in living(night)]
    if not points or night.working.reading("claydonia.dispute.joining-late", JoiningLate) is JoiningLate.NEXT_FIGHT:
        return None
    return MonsterJoined(name=name, most=min(max(sum(points) // len(points), 1), MOST_HP))


def _leaving(seat: int, night: ClaydoniaNight) -> dict[str, MonsterLeft]:
    arena = night.state
    reading = night.working.reading("claydonia.dispute.leaving-early", LeavingEarly)
    alive = {arena.fighters[place].seat for place in living(night)}
    if seat not in alive or reading is LeavingEarly.WITHDRAWN:
        return {SITS_OUT: MonsterLeft(seat=seat)}
    if reading is LeavingEarly.DIES:
        return {"Leaves": MonsterLeft(seat=seat, why=Absence.LEFT, dies=True)}
    heirs = {
        f"Hands it to {night.match.shown[heir]}": MonsterLeft(seat=seat, why=Absence.LEFT, heir=heir)
        for heir in arena.taking_turns
        if heir not in alive
    }
    return heirs or {"Leaves, with nobody to take it": MonsterLeft(seat=seat)}


CHANGES = (MonsterJoined, MonsterLeft)
COMINGS = Comings(_joining, _leaving)
