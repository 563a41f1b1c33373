"""Tonight as calculators and questions see it, and each game's own way of reading it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from calculators.core.working import Outcome, Scenario, Working
from calculators.tonight.events import Event, Finished
from calculators.tonight.match import GAMES_WITH_STATE, GameState, Match

Inputs = dict[str, Any]
GameNote = TypeVar("GameNote", default=Any)
Chosen = Mapping[str, str]
"""Whom a calculator is about, under `who` and `whom`: each a seat, or a monster's place in the arena."""


class GoneError(ValueError):
    """The one whom a calculator is about has left the game."""


@dataclass(frozen=True)
class Night(Generic[GameState, GameNote]):
    """`note` is the table's note on this game's components. `me` is the seat of whoever holds the phone."""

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
        return Working(Scenario(readings=dict(self.readings)))

    def seat(self, key: str | None) -> int | None:
        """The seat that a link names, if the game has it."""
        return next((seat for seat in range(len(self.names)) if key == str(seat)), None)

    def scenario(self, model: type[Scenario], inputs: Inputs) -> Any:
        return model.model_validate({**inputs, "readings": dict(self.readings)})


class Ending(NamedTuple):
    """The result that the state calls for, and why. Nothing is recorded until somebody taps it."""

    result: Finished
    why: str


def _tools(night: Night) -> Any:
    """A game's `tonight_tools.py` has `ending`, `inputs`, `standing` and `event`."""
    game = night.match.game
    return import_module(f"calculators.{game}.tonight.tools") if game in GAMES_WITH_STATE else None


def ending(night: Night) -> Ending | None:
    tools = _tools(night)
    return tools.ending(night) if tools and night.match.in_play else None


def inputs(op: str, night: Night) -> Inputs | None:
    """The part of a calculator's input that tonight's game knows."""
    tools = _tools(night)
    return tools.inputs(op, night) if tools else None


def standing(op: str, night: Night, chosen: Chosen, given: Inputs) -> Inputs | None:
    """The inputs that are the game's state, and not the player's to choose. `given` are the calculator's own.

    None if the game has nothing to say of them. Raises `GoneError`.
    """
    tools = _tools(night)
    return tools.standing(op, night, chosen, given) if tools else None


def event(op: str, scenario: Scenario, outcome: Outcome, night: Night) -> Event | None:
    """The event that applies a result. None if it changes nothing, or is about other players."""
    tools = _tools(night)
    return tools.event(op, scenario, outcome, night) if tools and night.match.in_play else None
