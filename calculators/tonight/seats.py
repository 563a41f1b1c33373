"""What every game's state holds about its players: their order, whose turn it is, and who has come or gone."""

from collections.abc import Container
from enum import StrEnum
from typing import Any, Self, TypeVar

from calculators.core.inputs import Name
from calculators.core.wording import isolated
from calculators.tonight.events import MOST_SEATS, Change, Names, Place, Started, at_place, changed
from rules_kb.models import Frozen


class Absence(StrEnum):
    """Why a seat takes no turns. The first two are still in the game, and can win it."""

    COMING = "coming"
    RESTING = "resting"
    OUT = "out"
    LEFT = "left"

    @property
    def label(self) -> str:
        """The words that follow a name. Somebody who is `OUT` may come back, and somebody who has `LEFT` may not."""
        return {
            Absence.COMING: "joins at the next round",
            Absence.RESTING: "has stepped away",
            Absence.OUT: "is sitting out",
            Absence.LEFT: "has left this game",
        }[self]


class Seated(Frozen):
    """The base of every game's state. `order` has every seat, absent or not. `waiting` play in the next game.

    A game in which more follows from a turn, an absence or a return overrides the method for it.
    """

    order: tuple[int, ...]
    turn: int = 0
    away: dict[int, Absence] = {}
    waiting: tuple[str, ...] = ()

    @property
    def gone(self) -> frozenset[int]:
        """The seats that are out of the game, and cannot win it."""
        return frozenset(seat for seat, why in self.away.items() if why in (Absence.OUT, Absence.LEFT))

    @property
    def in_game(self) -> tuple[int, ...]:
        gone = self.gone
        return tuple(seat for seat in self.order if seat not in gone)

    @property
    def taking_turns(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.order if seat not in self.away)

    def after(self, seat: int, among: Container[int] | None = None) -> int:
        """Return the next seat that takes turns, or the next `among` some. With no other, it is the same seat."""
        among = self.taking_turns if among is None else among
        place = self.order.index(seat)
        return next((other for other in self.order[place + 1 :] + self.order[:place] if other in among), seat)

    def goes_round(self, seat: int) -> bool:
        """Say whether the turn passes the head of the order on its way to a seat."""
        return self.order.index(seat) <= self.order.index(self.turn)

    def require_in_game(self, *seats: int) -> None:
        for seat in seats:
            at_place(self.order, seat)
            if seat in self.gone:
                raise ValueError("That player is out of the game.")

    def passed_to(self, seat: int) -> Self:
        """Return the state once a seat has the turn."""
        at_place(self.order, seat)
        if seat not in self.taking_turns:
            raise ValueError("That player is sitting out.")
        return changed(self, turn=seat)

    def without(self, seat: int, why: Absence) -> Self:
        """Return the state once a seat is absent. If it had the turn, that moves on."""
        state = changed(self, away=self.away | {seat: why})
        if not set(state.taking_turns) - set(state.away):
            raise ValueError("Nobody would be left to play. Record the result instead.")
        return state if state.turn in state.taking_turns else state.passed_to(state.after(state.turn))

    def with_back(self, seat: int) -> Self:
        """Return the state once an absent seat takes turns."""
        return changed(self, away={each: why for each, why in self.away.items() if each != seat})


GameState = TypeVar("GameState", bound=Seated)


def first_order(start: Started) -> tuple[int, ...]:
    return tuple(range(len(start.seats)))


class TurnGiven(Change[GameState]):
    """The marker goes to a seat, and not just onward, so that two phones that both tap Next move it once."""

    KIND = "turn"

    seat: Place

    def applied(self, state: GameState) -> GameState:
        return state.passed_to(self.seat)

    def told(self, before: GameState, after: GameState, names: Names) -> str:
        return f"The turn went to {names[self.seat]}."

    def basis(self, state: GameState) -> object:
        return state.turn


class Joined(Change[GameState]):
    """A newcomer takes the next free seat, and plays `after` another or else last.

    A game that takes newcomers has a subclass, whose `equipped` gives them what they start with.
    """

    KIND = "joined"
    LAST_ONLY = True

    name: Name
    after: Place | None = None

    def equipped(self, state: GameState, seat: int) -> GameState:
        raise NotImplementedError

    def start_told(self, state: GameState, seat: int, names: Names) -> str:
        """Return what the newcomer starts with, as the end of the log's sentence."""
        return ""

    def applied(self, state: GameState) -> GameState:
        seat, order = len(state.order), list(state.order)
        if seat == MOST_SEATS:
            raise ValueError(f"A game holds at most {MOST_SEATS} players.")
        if self.after is None:
            order.append(seat)
        else:
            at_place(order, self.after)
            order.insert(order.index(self.after) + 1, seat)
        waiting = tuple(name for name in state.waiting if name.casefold() != self.name.casefold())
        return self.equipped(changed(state, order=tuple(order), waiting=waiting), seat)

    def told(self, before: GameState, after: GameState, names: Names) -> str:
        seat = len(before.order)
        verb = Absence.COMING.label if seat in after.away else "joined"
        return f"{names[seat]} {verb}{self.start_told(after, seat, names)}."


class Waits(Change[GameState]):
    """A newcomer who cannot join this game is put down for the next."""

    KIND = "waits"

    name: Name

    def applied(self, state: GameState) -> GameState:
        if self.name.casefold() in map(str.casefold, state.waiting):
            return state
        return changed(state, waiting=(*state.waiting, self.name))

    def told(self, before: GameState, after: GameState, names: Names) -> str:
        return f"{isolated(self.name)} will play in the next game."


class SatOut(Change[GameState]):
    """A player stops taking turns. A game in which that can change more has a subclass, with its own `cleared`."""

    KIND = "sat-out"

    seat: Place
    why: Absence = Absence.OUT

    def cleared(self, state: GameState) -> GameState:
        """Return the state once the player's things are dealt with, just before they go."""
        return state

    def applied(self, state: GameState) -> GameState:
        at_place(state.order, self.seat)
        if state.away.get(self.seat) is self.why:
            return state
        state.require_in_game(self.seat)
        if self.why is Absence.COMING:
            raise ValueError("Only a newcomer can be waiting for the next round.")
        return self.cleared(state).without(self.seat, self.why)

    def told(self, before: GameState, after: GameState, names: Names) -> str:
        return f"{names[self.seat]} {self.why.label}."


class CameBack(Change[GameState]):
    """An absent player takes turns again, with what they had. So does a newcomer whose round has begun."""

    KIND = "came-back"

    seat: Place

    def applied(self, state: GameState) -> GameState:
        at_place(state.order, self.seat)
        if state.away.get(self.seat) is Absence.LEFT:
            raise ValueError("That player has left this game for good.")
        return state.with_back(self.seat) if self.seat in state.away else state

    def told(self, before: GameState, after: GameState, names: Names) -> str:
        return f"{names[self.seat]} {'is now playing' if before.away.get(self.seat) is Absence.COMING else 'is back'}."


SHARED_CHANGES: tuple[type[Change[Any]], ...] = (TurnGiven, Waits, SatOut, CameBack)
"""The changes that every game takes. One of a game's own with the same `KIND` takes its place."""
