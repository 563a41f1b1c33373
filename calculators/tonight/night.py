"""Tonight as calculators and questions see it, and each game's own way of reading it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, NamedTuple

from calculators.tonight.events import Event, Finished
from calculators.tonight.fold import GAMES_WITH_STATE, Match
from calculators.working import Outcome, Scenario, Working

Inputs = dict[str, Any]


@dataclass(frozen=True)
class Night:
    """`note` is the table's note on this game's components. `me` is the seat of whoever holds the phone."""

    match: Match
    note: Any = None
    readings: Mapping[str, str] = field(default_factory=dict)
    me: int | None = None

    @property
    def state(self) -> Any:
        return self.match.state

    @property
    def names(self) -> tuple[str, ...]:
        return self.match.names

    @property
    def working(self) -> Working:
        return Working(Scenario(readings=dict(self.readings)))

    def scenario(self, model: type[Scenario], inputs: Inputs) -> Any:
        return model.model_validate({**inputs, "readings": dict(self.readings)})


class Ending(NamedTuple):
    """The result that the state calls for, and why. Nothing is recorded until somebody taps it."""

    result: Finished
    why: str


def _tools(night: Night) -> Any:
    """A game's `tonight_tools.py` has `ending`, `inputs` and `event`."""
    game = night.match.game
    return import_module(f"calculators.{game}.tonight_tools") if game in GAMES_WITH_STATE else None


def ending(night: Night) -> Ending | None:
    tools = _tools(night)
    return tools.ending(night) if tools and night.match.in_play else None


def inputs(op: str, night: Night) -> Inputs | None:
    """The part of a calculator's input that tonight's game knows."""
    tools = _tools(night)
    return tools.inputs(op, night) if tools else None


def event(op: str, scenario: Scenario, outcome: Outcome, night: Night) -> Event | None:
    """The event that applies a result. None if it changes nothing, or is about other players."""
    tools = _tools(night)
    return tools.event(op, scenario, outcome, night) if tools and night.match.in_play else None
