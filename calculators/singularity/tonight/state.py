"""Singularity in progress: the pieces that each player has left, and those they have collected."""

from typing import Annotated

from pydantic import StrictBool

from calculators.core import facts
from calculators.core.inputs import between
from calculators.core.wording import counted
from calculators.tonight.events import Change, Names, Place, Started, at_place, changed, replaced
from calculators.tonight.seats import Seated, first_order


class Pieces(Seated):
    """By seat. `mover` made the latest capture."""

    left: tuple[int, ...]
    collected: tuple[int, ...]
    mover: int | None = None

    @property
    def on_board(self) -> tuple[int, ...]:
        return tuple(seat for seat, pieces in enumerate(self.left) if pieces)

    @property
    def survivors(self) -> tuple[int, ...]:
        """The players who are left on the board. A leaver whose pieces stayed is not one."""
        return tuple(seat for seat in self.on_board if seat not in self.gone)

    @property
    def colours_in_use(self) -> int:
        return len({*self.in_game, *self.on_board})

    @property
    def is_over(self) -> bool:
        return len(self.survivors) <= 1


def pieces_each() -> int:
    return facts.number("singularity.starting-pieces", "pieces_each")


def most_players() -> int:
    return facts.number("singularity.components", "pieces") // pieces_each()


def begin(start: Started) -> Pieces:
    if not 2 <= len(start.seats) <= most_players():
        raise ValueError(f"Singularity cannot be played by {len(start.seats)}.")
    return Pieces(order=first_order(start), left=(pieces_each(),) * len(start.seats), collected=(0,) * len(start.seats))


class Collected(Change[Pieces]):
    """Under one reading a player's own piece leaves the board, but never `scores`."""

    KIND = "collected"
    ECHO = 30

    by: Place
    owner: Place
    pieces: Annotated[int, between(1, 2)] = 1
    scores: StrictBool = True

    def applied(self, state: Pieces) -> Pieces:
        state.require_in_game(self.by)
        left = at_place(state.left, self.owner)
        if left < self.pieces:
            raise ValueError(f"That player has {counted(left, 'piece')} left on the board.")
        gained = self.pieces if self.scores else 0
        return changed(
            state,
            left=replaced(state.left, self.owner, left - self.pieces),
            collected=replaced(state.collected, self.by, at_place(state.collected, self.by) + gained),
            mover=self.by,
        )

    def told(self, before: Pieces, after: Pieces, names: Names) -> str:
        whose = "their own" if self.by == self.owner else f"{names[self.owner]}'s"
        out = "" if after.left[self.owner] else f" {names[self.owner]} has none left."
        if not self.scores:
            return f"{names[self.by]} lost {self.pieces} of {whose} pieces, for no score.{out}"
        return f"{names[self.by]} collected {self.pieces} of {whose} pieces.{out}"

    def basis(self, state: Pieces) -> object:
        return at_place(state.left, self.owner)


CHANGES = (Collected,)
