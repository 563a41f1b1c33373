"""The plain score sheet and turn marker, which Tonight keeps for every game that has no state of its own."""

from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from calculators.core.inputs import between, sized
from calculators.core.wording import counted, listed
from calculators.tonight.comings import Comings
from calculators.tonight.events import MOST_SEATS, Change, Event, Names, Place, Started, at_place, changed, replaced
from calculators.tonight.logic import TonightLogic
from calculators.tonight.night import Night
from calculators.tonight.notes import NO_NOTE
from calculators.tonight.seats import Joined, Seated, first_order

MOST_POINTS = 999_999_999
MOST_ROUNDS = 100

Points = Annotated[int, between(-MOST_POINTS, MOST_POINTS)]
Team = Annotated[int, between(1, MOST_SEATS)]
Round = tuple[int | None, ...]
"""Each seat's points in one round, or None where none were entered."""


class Tally(StrEnum):
    """How a table enters its points."""

    TOTALS = "totals"
    ROUNDS = "rounds"

    @property
    def label(self) -> str:
        return "Running totals" if self is Tally.TOTALS else "Round by round"


class Wins(StrEnum):
    """Which total wins."""

    HIGHEST = "highest"
    LOWEST = "lowest"

    @property
    def label(self) -> str:
        return f"{self.value.capitalize()} wins"


class Side(NamedTuple):
    """A team, or a player who is on none."""

    seats: tuple[int, ...]
    total: int

    def called(self, names: Names) -> str:
        return " & ".join(names[seat] for seat in self.seats)


class ScoreSheet(Seated):
    """Points always belong to a player, whose total is their `running` points and those in `rounds`.

    So a table can change its tally or its teams at any time, and lose nothing.
    """

    running: tuple[int, ...]
    teams: tuple[int | None, ...]
    rounds: tuple[Round, ...] = ()
    tally: Tally = Tally.TOTALS
    wins: Wins = Wins.HIGHEST

    @property
    def has_points(self) -> bool:
        return bool(self.rounds) or any(self.running)

    @property
    def next_turn(self) -> int:
        return self.after(self.turn)

    def total(self, seat: int) -> int:
        return at_place(self.running, seat) + sum(points[seat] or 0 for points in self.rounds)

    def round(self, number: int) -> Round:
        """Return a round by its number, counting from 1. One that has yet to be played is blank."""
        return self.rounds[number - 1] if number <= len(self.rounds) else (None,) * len(self.running)

    def side_of(self, seat: int) -> Side:
        team = self.teams[seat]
        seats = (seat,) if team is None else tuple(each for each, its in enumerate(self.teams) if its == team)
        return Side(seats, sum(map(self.total, seats)))

    @property
    def sides(self) -> list[Side]:
        """The sides, in the turn order of their first players. One with nobody in the game is left out."""
        return list(dict.fromkeys(map(self.side_of, self.in_game)))

    @property
    def standings(self) -> list[Side]:
        """The sides, with the one that is winning first."""
        return sorted(self.sides, key=lambda side: side.total, reverse=self.wins is Wins.HIGHEST)

    @property
    def leaders(self) -> list[Side]:
        """The sides that share the best total. There are none until some points are noted."""
        standings = self.standings
        return [side for side in standings if side.total == standings[0].total] if self.has_points else []


class PointsAdded(Change[ScoreSheet]):
    """Points on a player's running total, or off it."""

    KIND = "points"
    ECHO = 20

    seat: Place
    points: Points

    def applied(self, state: ScoreSheet) -> ScoreSheet:
        running = at_place(state.running, self.seat) + self.points
        return changed(state, running=replaced(state.running, self.seat, running))

    def told(self, before: ScoreSheet, after: ScoreSheet, names: Names) -> str:
        verb = "scored" if self.points > 0 else "lost"
        return f"{names[self.seat]} {verb} {counted(abs(self.points), 'point')}, and has {after.total(self.seat):,}."

    def basis(self, state: ScoreSheet) -> object:
        return state.total(self.seat)


class RoundScored(Change[ScoreSheet]):
    """Some seats' points in the next round, or in an earlier one. The others' stay, so each phone can enter its own.

    None rubs a seat's points out, and a last round that is left blank goes.
    """

    KIND = "round"
    ECHO = 60

    round: Annotated[int, between(1, MOST_ROUNDS)]
    points: Annotated[tuple[tuple[Place, Points | None], ...], sized(1, MOST_SEATS)]

    def applied(self, state: ScoreSheet) -> ScoreSheet:
        if self.round > len(state.rounds) + 1:
            raise ValueError(f"Round {len(state.rounds) + 1} has not been scored yet.")
        scored = state.round(self.round)
        for seat, points in self.points:
            scored = replaced(scored, seat, points)
        rounds = [*state.rounds[: self.round - 1], scored, *state.rounds[self.round :]]
        while rounds and all(points is None for points in rounds[-1]):
            rounds.pop()
        return changed(state, rounds=tuple(rounds))

    def told(self, before: ScoreSheet, after: ScoreSheet, names: Names) -> str:
        was = before.round(self.round)
        is_correction = any(was[seat] is not None for seat, _ in self.points)
        scores = (f"{'blank' if points is None else f'{points:,}'} for {names[seat]}" for seat, points in self.points)
        return f"Round {self.round}{', corrected' if is_correction else ''}: {', '.join(scores)}."

    def basis(self, state: ScoreSheet) -> object:
        return [state.round(self.round)[seat] for seat, _ in self.points]

    def says_the_same(self, other: Event) -> bool:
        """Ignore the round's number, as a second phone that enters the same round is by then offered the next."""
        return isinstance(other, RoundScored) and other.points == self.points


class PlayerAdded(Joined[ScoreSheet]):
    """A newcomer is on no team, and starts on `points`."""

    points: int = 0

    def equipped(self, state: ScoreSheet, seat: int) -> ScoreSheet:
        rounds = tuple((*scored, None) for scored in state.rounds)
        return changed(state, running=(*state.running, self.points), teams=(*state.teams, None), rounds=rounds)

    def start_told(self, state: ScoreSheet, seat: int, names: Names) -> str:
        return f", on {counted(self.points, 'point')}"


class ScoringChosen(Change[ScoreSheet]):
    """How points are entered, which total wins, or both."""

    KIND = "scoring"

    tally: Tally | None = None
    wins: Wins | None = None

    def applied(self, state: ScoreSheet) -> ScoreSheet:
        return changed(state, tally=self.tally or state.tally, wins=self.wins or state.wins)

    def told(self, before: ScoreSheet, after: ScoreSheet, names: Names) -> str:
        return f"Scoring: {after.tally.label.lower()}, and the {after.wins.label.lower()}."


class TeamsChosen(Change[ScoreSheet]):
    """Each seat's team, or None for a player who is on none."""

    KIND = "teams"

    teams: Annotated[tuple[Team | None, ...], sized(1, MOST_SEATS)]

    def applied(self, state: ScoreSheet) -> ScoreSheet:
        if len(self.teams) != len(state.teams):
            raise ValueError(f"This game has {counted(len(state.teams), 'player')}, not {len(self.teams)}.")
        return changed(state, teams=self.teams)

    def told(self, before: ScoreSheet, after: ScoreSheet, names: Names) -> str:
        teams = [side.called(names) for side in after.sides if len(side.seats) > 1]
        return f"Teams: {listed(teams, empty='none')}."

    def basis(self, state: ScoreSheet) -> object:
        return state.teams


def _begin(start: Started) -> ScoreSheet:
    teams = tuple(seat.team for seat in start.seats)
    return ScoreSheet(order=first_order(start), running=(0,) * len(start.seats), teams=teams)


def _joining(name: str, night: Night[ScoreSheet, None]) -> PlayerAdded:
    """Start a newcomer level with the last place, so that coming late wins nothing where the lowest wins."""
    return PlayerAdded(name=name, points=night.state.standings[-1].total)


def _same_scoring(last: ScoreSheet) -> Change[ScoreSheet]:
    return ScoringChosen(tally=last.tally, wins=last.wins)


SCORE_SHEET: TonightLogic[Any, Any] = TonightLogic(
    begin=_begin,
    changes=(PointsAdded, RoundScored, ScoringChosen, TeamsChosen, PlayerAdded),
    note=NO_NOTE,
    carried_over=_same_scoring,
    comings=Comings(_joining, sits_anywhere=True),
)
