"""Spaceship Redoubt in progress: the jail, the size of each hand, the offices and the two tracks."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import StrictBool

from calculators.core.inputs import between, sized
from calculators.core.wording import counted, listed
from calculators.redoubt.call import LONGEST_TRACK
from calculators.redoubt.player import HandSize, Player
from calculators.tonight.events import Change, Names, Place, Started, at_place, changed, replaced
from calculators.tonight.seats import Absence, Seated, TurnGiven, first_order
from rules_kb.loading import library

_Count = Annotated[int, between(0, LONGEST_TRACK)]


class Ship(Seated):
    """`orbit` is the space that the red crystal is on, and 0 beside the track. The first seat keeps the tracks.

    `has_orbited` says that the crystal's move has been noted in this `round`.
    """

    crew: tuple[Player, ...]
    captain: int | None = None
    orbit: int = 0
    repairs: int = 0
    round: int = 1
    has_orbited: bool = False

    @property
    def jailed(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.in_game if self.crew[seat].in_jail)

    def passed_to(self, seat: int) -> Self:
        state = super().passed_to(seat)
        return changed(state, round=self.round + 1, has_orbited=False) if self.goes_round(seat) else state

    def without(self, seat: int, why: Absence) -> Self:
        state = super().without(seat, why)
        return changed(state, captain=None) if state.captain in state.gone else state

    def with_back(self, seat: int) -> Self:
        if len(self.taking_turns) >= (most := library().games["redoubt"].players.most):
            raise ValueError(f"This game takes at most {most} players, and that place has been filled.")
        return super().with_back(seat)


def begin(start: Started) -> Ship:
    return Ship(order=first_order(start), crew=(Player(),) * len(start.seats))


def _with(state: Ship, seat: int, **fields: object) -> Ship:
    state.require_in_game(seat)
    return changed(state, crew=replaced(state.crew, seat, changed(at_place(state.crew, seat), **fields)))


def _sent_down(before: Ship, after: Ship, names: Names) -> str:
    new = [names[seat] for seat in after.jailed if seat not in before.jailed]
    return f" With no cards, {listed(new)} {'is' if len(new) == 1 else 'are'} jailed." if new else ""


class Jailed(Change[Ship]):
    KIND = "jailed"

    seat: Place
    jailed: StrictBool

    def applied(self, state: Ship) -> Ship:
        if not at_place(state.crew, self.seat).cards:
            if not self.jailed:
                raise ValueError("A player with no cards stays in jail.")
            return state
        return _with(state, self.seat, jailed=self.jailed)

    def told(self, before: Ship, after: Ship, names: Names) -> str:
        return f"{names[self.seat]} was {'jailed' if self.jailed else 'freed'}."


class Holds(Change[Ship]):
    KIND = "holds"

    seat: Place
    cards: HandSize

    def applied(self, state: Ship) -> Ship:
        return _with(state, self.seat, cards=self.cards)

    def told(self, before: Ship, after: Ship, names: Names) -> str:
        return f"{names[self.seat]} holds {counted(self.cards, 'card')}.{_sent_down(before, after, names)}"

    def basis(self, state: Ship) -> object:
        return at_place(state.crew, self.seat).cards


class LostCards(Change[Ship]):
    """The result of a Doubtful call."""

    KIND = "lost-cards"
    ECHO = 30

    seats: Annotated[tuple[Place, ...], sized(1, 7)]

    def applied(self, state: Ship) -> Ship:
        for seat in self.seats:
            if not (cards := at_place(state.crew, seat).cards):
                raise ValueError("That player has no card to lose.")
            state = _with(state, seat, cards=cards - 1)
        return state

    def told(self, before: Ship, after: Ship, names: Names) -> str:
        return f"{listed(names[seat] for seat in self.seats)} lost a card.{_sent_down(before, after, names)}"

    def basis(self, state: Ship) -> object:
        return [at_place(state.crew, seat).cards for seat in self.seats]


class Captaincy(Change[Ship]):
    KIND = "captaincy"

    seat: Place | None = None

    def applied(self, state: Ship) -> Ship:
        if self.seat is not None:
            state.require_in_game(self.seat)
        return changed(state, captain=self.seat)

    def told(self, before: Ship, after: Ship, names: Names) -> str:
        return "The Captaincy went back to the middle." if self.seat is None else f"{names[self.seat]} is Captain."

    def basis(self, state: Ship) -> object:
        return state.captain


class Orbit(Change[Ship]):
    KIND = "orbit"

    to: _Count

    def applied(self, state: Ship) -> Ship:
        return changed(state, orbit=self.to, has_orbited=self.to > state.orbit)

    def told(self, before: Ship, after: Ship, names: Names) -> str:
        return f"The orbit crystal moved to space {self.to}." if self.to else "The orbit crystal left the track."

    def basis(self, state: Ship) -> object:
        return state.orbit


class TurnEnded(TurnGiven[Ship]):
    """With `orbits`, the turn that ends was one on which the crystal moves, and nobody had noted that."""

    orbits: StrictBool = False

    def applied(self, state: Ship) -> Ship:
        if self.orbits and not state.has_orbited:
            state = Orbit(to=min(state.orbit + 1, LONGEST_TRACK)).applied(state)
        return state.passed_to(self.seat)

    def told(self, before: Ship, after: Ship, names: Names) -> str:
        crystal = f" The orbit crystal is on space {after.orbit}." if after.orbit != before.orbit else ""
        return super().told(before, after, names) + crystal


class Repairs(Change[Ship]):
    KIND = "repairs"

    to: _Count

    def applied(self, state: Ship) -> Ship:
        return changed(state, repairs=self.to)

    def told(self, before: Ship, after: Ship, names: Names) -> str:
        return f"The engine has {counted(self.to, 'repair crystal')}."

    def basis(self, state: Ship) -> object:
        return state.repairs


class Resolved(Change[Ship]):
    """A Doubtful call and the action that then went ahead, as one step to undo. `seats` each lose a card."""

    KIND = "resolved"
    ECHO = 30

    seats: Annotated[tuple[Place, ...], sized(0, 7)] = ()
    repair: StrictBool = False
    captain: Place | None = None
    jails: Place | None = None
    frees: Place | None = None

    def _parts(self, state: Ship) -> Iterator[Change[Ship]]:
        if self.seats:
            yield LostCards(seats=self.seats)
        if self.repair:
            yield Repairs(to=min(state.repairs + 1, LONGEST_TRACK))
        if self.captain is not None:
            yield Captaincy(seat=self.captain)
        for seat, jailed in ((self.jails, True), (self.frees, False)):
            if seat is not None:
                yield Jailed(seat=seat, jailed=jailed)

    def applied(self, state: Ship) -> Ship:
        for part in self._parts(state):
            state = part.applied(state)
        return state

    def told(self, before: Ship, after: Ship, names: Names) -> str:
        return " ".join(part.told(before, part.applied(before), names) for part in self._parts(before))

    def basis(self, state: Ship) -> object:
        return [part.basis(state) for part in self._parts(state)]


CHANGES = (Jailed, Holds, LostCards, Captaincy, Orbit, TurnEnded, Repairs, Resolved)
