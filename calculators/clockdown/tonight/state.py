"""ClockDown in progress: the circle, who is broken, who holds the die, and failed captures."""

from collections.abc import Iterable
from itertools import combinations, pairwise
from typing import Annotated, Self

from pydantic import StrictBool

from calculators.clockdown.capture import EarlierFailure, Side
from calculators.clockdown.circle import FEWEST_IN_A_CIRCLE, player_counts
from calculators.core.inputs import sized
from calculators.core.wording import listed
from calculators.tonight.events import Change, Names, Place, Started, changed
from calculators.tonight.seats import Absence, Seated, first_order
from rules_kb.models import Frozen

_Seats = Annotated[tuple[Place, ...], sized(0, 17)]


class Failure(Frozen):
    """A failed captor shows their card, so their side is public."""

    seat: int
    side: Side


class Ring(Seated):
    """`order` runs clockwise, and keeps a place for whoever sits out. `dealt` is how many began the game."""

    dealt: int
    broken: frozenset[int] = frozenset()
    failures: tuple[Failure, ...] = ()

    @property
    def circle(self) -> tuple[int, ...]:
        return self.in_game

    @property
    def holder(self) -> int:
        return self.turn

    @property
    def has_paradox(self) -> bool:
        return self.dealt % 2 == 1

    @property
    def out(self) -> int | None:
        return next((failure.seat for failure in self.failures if failure.side is Side.PARADOX), None)

    @property
    def taking_turns(self) -> tuple[int, ...]:
        out = self.out
        return tuple(seat for seat in super().taking_turns if seat != out)

    def side_of(self, seat: int) -> Side | None:
        return next((failure.side for failure in self.failures if failure.seat == seat), None)

    def earlier_failure(self, seat: int, side: Side) -> EarlierFailure:
        failed = {failure.seat for failure in self.failures if failure.side is side}
        if failed - {seat}:
            return EarlierFailure.TEAMMATE
        return EarlierFailure.CAPTOR if failed else EarlierFailure.NONE

    def require_playing(self, *seats: int) -> None:
        self.require_in_game(*seats)
        if self.out in seats:
            raise ValueError("That player is out of the game.")

    def passed_to(self, seat: int) -> Self:
        """Return the ring once a seat has the die. A broken player recovers as their turn begins."""
        self.require_playing(seat)
        return changed(self, turn=seat, broken=self.broken - {seat})

    def without(self, seat: int, why: Absence) -> Self:
        state = super().without(seat, why)
        return changed(state, broken=state.broken - state.gone).within_limits()

    def with_back(self, seat: int) -> Self:
        return super().with_back(seat).within_limits()

    def within_limits(self) -> Self:
        """Return the ring as it is. Raises `ValueError` if the circle is too small or too large to play on."""
        if len(self.taking_turns) < FEWEST_IN_A_CIRCLE:
            raise ValueError(f"The circle needs {FEWEST_IN_A_CIRCLE} players. Record the result instead.")
        if len(self.circle) > player_counts()[-1]:
            raise ValueError(f"The circle holds at most {player_counts()[-1]} players.")
        return self

    def rearranged(self, circle: Iterable[int]) -> Self:
        """Return the ring with another circle. Whoever sits out keeps a place beside the same neighbour."""
        order = list(circle)
        for place, seat in enumerate(self.order):
            if seat not in order:
                order.insert(order.index(self.order[place - 1]) + 1 if place else 0, seat)
        return changed(self, order=tuple(order))


def begin(start: Started) -> Ring:
    if len(start.seats) not in player_counts():
        raise ValueError(f"ClockDown cannot be played by {len(start.seats)}.")
    return Ring(order=first_order(start), dealt=len(start.seats))


class Broke(Change[Ring]):
    KIND = "broke"

    seat: Place
    broken: StrictBool

    def applied(self, state: Ring) -> Ring:
        state.require_playing(self.seat)
        return changed(state, broken=state.broken | {self.seat} if self.broken else state.broken - {self.seat})

    def told(self, before: Ring, after: Ring, names: Names) -> str:
        return f"{names[self.seat]} {'broke' if self.broken else 'is no longer broken'}."


class Passed(Change[Ring]):
    KIND = "passed"

    to: Place

    def applied(self, state: Ring) -> Ring:
        return state.passed_to(self.to)

    def told(self, before: Ring, after: Ring, names: Names) -> str:
        return f"{names[self.to]} took the die{', and recovered' if self.to in before.broken else ''}."

    def basis(self, state: Ring) -> object:
        return state.holder, state.circle


class Swapped(Change[Ring]):
    KIND = "swapped"
    ECHO = 30

    seat: Place
    other: Place

    def applied(self, state: Ring) -> Ring:
        state.require_playing(self.seat, self.other)
        swap = {self.seat: self.other, self.other: self.seat}
        return changed(state, order=tuple(swap.get(seat, seat) for seat in state.order))

    def told(self, before: Ring, after: Ring, names: Names) -> str:
        return f"{names[self.seat]} and {names[self.other]} swapped places."

    def basis(self, state: Ring) -> object:
        return state.circle


class Moved(Change[Ring]):
    KIND = "moved"

    seat: Place
    left_of: Place

    def applied(self, state: Ring) -> Ring:
        state.require_playing(self.seat, self.left_of)
        if self.seat == self.left_of:
            return state
        circle = [seat for seat in state.circle if seat != self.seat]
        circle.insert(circle.index(self.left_of) + 1, self.seat)
        return state.rearranged(circle)

    def told(self, before: Ring, after: Ring, names: Names) -> str:
        return f"{names[self.seat]} moved to the left of {names[self.left_of]}."

    def basis(self, state: Ring) -> object:
        return state.circle


def _moves(before: tuple[int, ...], after: tuple[int, ...], names: Names) -> list[str]:
    """Return the log's sentence on who has moved, if anyone has.

    One swap or one move is told as such. A circle has no first place, so only who follows whom is compared.
    """

    def ring(seats: Iterable[int]) -> set[tuple[int, int]]:
        order = list(seats)
        return set(pairwise([*order, order[0]]))

    if ring(before) == (now := ring(after)):
        return []
    for seat, other in combinations(before, 2):
        if ring({seat: other, other: seat}.get(each, each) for each in before) == now:
            return [f"{names[seat]} and {names[other]} swapped places."]
    for right, seat in now:
        if ring(each for each in before if each != seat) == ring(each for each in after if each != seat):
            return [f"{names[seat]} moved to the left of {names[right]}."]
    return [f"The circle is now {', '.join(names[seat] for seat in after)}."]


class Thrown(Change[Ring]):
    """A whole throw, as a calculator worked it out. `holder` goes next."""

    KIND = "thrown"

    circle: _Seats
    broken: _Seats = ()
    holder: Place

    def applied(self, state: Ring) -> Ring:
        if sorted(self.circle) != sorted(state.circle):
            raise ValueError("That circle has other players than this game.")
        state.require_playing(*self.broken)
        return changed(state.rearranged(self.circle), broken=frozenset(self.broken)).passed_to(self.holder)

    def told(self, before: Ring, after: Ring, names: Names) -> str:
        broke = [names[seat] for seat in after.circle if seat in after.broken - before.broken]
        mended = [names[seat] for seat in after.circle if seat in before.broken - after.broken - {self.holder}]
        news = []
        if broke:
            news.append(f"{listed(broke)} broke.")
        if mended:
            news.append(f"{listed(mended)} recovered.")
        news += _moves(before.circle, after.circle, names)
        return " ".join([*news, f"{names[self.holder]} took the die."])

    def basis(self, state: Ring) -> object:
        return state


class Failed(Change[Ring]):
    """A capture is the captor's whole turn, so if they held the die, it moves on."""

    KIND = "failed"
    ECHO = 60

    seat: Place
    side: Side

    def applied(self, state: Ring) -> Ring:
        state.require_playing(self.seat)
        shown = state.side_of(self.seat)
        if shown and shown != self.side:
            raise ValueError(f"That player has already shown a {shown.title()} card.")
        if self.side is Side.PARADOX and (state.out is not None or not state.has_paradox):
            raise ValueError("There is one Paradox, and only with an odd number of players.")
        failures = (*state.failures, Failure(seat=self.seat, side=self.side))
        state = changed(state, failures=failures, broken=state.broken - {self.seat})
        return state.passed_to(state.after(self.seat)) if state.holder == self.seat else state

    def told(self, before: Ring, after: Ring, names: Names) -> str:
        if self.side is Side.PARADOX:
            return f"{names[self.seat]} failed a capture, and is out as the Paradox."
        return f"{names[self.seat]} failed a capture for {self.side.title()}."

    def basis(self, state: Ring) -> object:
        return state.failures


CHANGES = (Broke, Passed, Swapped, Moved, Thrown, Failed)
