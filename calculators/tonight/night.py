"""The game on the table as calculators, screens and questions see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from calculators.core.working import In, Scenario, Working
from calculators.tonight.events import Finished
from calculators.tonight.match import Match
from calculators.tonight.notes import GameNote
from calculators.tonight.seats import GameState

Inputs = dict[str, Any]
"""Some or all of a calculator's input, as batch takes it."""

Chosen = Mapping[str, str]
"""Whom a calculator is about, under `who` and `whom`. Each is a seat, unless the game has keys of its own."""


class GoneError(ValueError):
    """The one whom a calculator is about has left the game."""


@dataclass(frozen=True)
class Night(Generic[GameState, GameNote]):
    """A match with the table's note on that game, its readings, and the seat of whoever holds the phone (`me`)."""

    match: Match[GameState]
    note: GameNote
    readings: Mapping[str, str] = field(default_factory=dict)
    me: int | None = None

    @property
    def state(self) -> GameState:
        return self.match.state

    @property
    def names(self) -> tuple[str, ...]:
        return self.match.names

    @property
    def working(self) -> Working:
        """Return a fresh `Working`, from which to take the table's reading of a dispute."""
        return Working(Scenario(readings=dict(self.readings)))

    def seat(self, key: str | None) -> int | None:
        """Return the seat that a link names, if its player is in the game."""
        return next((seat for seat in self.state.in_game if key == str(seat)), None)

    def scenario(self, model: type[In], inputs: Inputs) -> In:
        """Return these inputs as a calculator's scenario, under the table's readings."""
        return model.model_validate({**inputs, "readings": dict(self.readings)})


AnyNight = Night[Any, Any]


class Ending(NamedTuple):
    """The result that the state calls for, and why. Nothing is recorded until somebody taps it."""

    result: Finished
    why: str
