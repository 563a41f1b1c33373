"""How a game is kept on Tonight: its state, its events, its note, and what its calculators take from them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic

from calculators.core.working import Calculator, In, Out, Outcome, Scenario
from calculators.tonight.comings import Comings, require_room
from calculators.tonight.events import Change, Event, Finished, Renamed, Started, Undone, changed
from calculators.tonight.night import Chosen, Ending, Inputs, Night
from calculators.tonight.notes import GameNote, NoteKind
from calculators.tonight.seats import SHARED_CHANGES, GameState, Waits
from calculators.tonight.turns import Turns, plain_turns


def _nothing(*_: object) -> None:
    return None


class LiveTool(Generic[GameState, GameNote]):
    """Joins one calculator to tonight's game. Each function may be left out, and may return None for "nothing".

    - `opening` gives the inputs on which the calculator opens.
    - `facts` gives the inputs that are the game's state, and so keep following it while the player edits the rest. It
      is told whom the page is about and the page's own inputs, and raises `GoneError` if that player has left.
    - `event` gives the event that applies a result to the game.
    """

    def __init__(
        self,
        calculator: Calculator[In, Out],
        *,
        opening: Callable[[Night[GameState, GameNote]], Inputs | None] = _nothing,
        facts: Callable[[Night[GameState, GameNote], Chosen, Inputs], Inputs | None] = _nothing,
        event: Callable[[In, Out, Night[GameState, GameNote]], Event | None] = _nothing,
    ) -> None:
        self.op = calculator.op
        self.opening = opening
        self.facts = facts
        self.event: Callable[[Any, Any, Night[GameState, GameNote]], Event | None] = event


@dataclass(frozen=True)
class TonightLogic(Generic[GameState, GameNote]):
    """`begin` makes the first state, and `changes` are the events that lead on from it.

    `ending` says whether a state has decided the game, and for whom. `carried_over` takes the state of the table's
    last game of this kind, and gives the change with which the next one opens. `comings` is for those who arrive or
    leave, and `turns` for a game in which turns do not simply go round.
    """

    begin: Callable[[Started], GameState]
    changes: tuple[type[Change[GameState]], ...]
    note: NoteKind[GameNote]
    ending: Callable[[Night[GameState, GameNote]], Ending | None] = _nothing
    tools: tuple[LiveTool[GameState, GameNote], ...] = ()
    carried_over: Callable[[GameState], Change[GameState] | None] = _nothing
    comings: Comings[GameState, GameNote] = field(default_factory=Comings)
    turns: Callable[[Night[GameState, GameNote]], Turns] = plain_turns

    @cached_property
    def event_kinds(self) -> dict[str, type[Event]]:
        """Return every event that can happen in this game, by its stored `kind`."""
        kinds: tuple[type[Event], ...] = (Started, Renamed, Finished, Undone, *SHARED_CHANGES, *self.changes)
        return {kind.KIND: kind for kind in kinds}

    def result_due(self, night: Night[GameState, GameNote]) -> Ending | None:
        """Return the ending that the state calls for, unless the game is already over."""
        return self.ending(night) if night.match.in_play else None

    def arrival(self, name: str, night: Night[GameState, GameNote], most: int, after: int | None = None) -> Event:
        """Return the event for a newcomer, who joins or waits. Raises `ValueError` at `most` players."""
        waits: Waits[GameState] = Waits(name=name)
        require_room(waits.name, night.match, most)
        joined = None if self.result_due(night) else self.comings.joining(waits.name, night)
        if joined and self.comings.sits_anywhere:
            return changed(joined, after=after)
        return joined or waits

    def _tool(self, op: str) -> LiveTool[GameState, GameNote] | None:
        return next((tool for tool in self.tools if tool.op == op), None)

    def opening(self, op: str, night: Night[GameState, GameNote]) -> Inputs | None:
        """Return the inputs on which a calculator opens, or None if the game knows none of them."""
        tool = self._tool(op)
        return tool.opening(night) if tool else None

    def facts(self, op: str, night: Night[GameState, GameNote], chosen: Chosen, given: Inputs) -> Inputs | None:
        """Return a calculator's inputs that follow the game, or None if none does. Raises `GoneError`."""
        tool = self._tool(op)
        return tool.facts(night, chosen, given) if tool else None

    def event(self, op: str, scenario: Scenario, outcome: Outcome, night: Night[GameState, GameNote]) -> Event | None:
        """Return the event that applies a result, or None if it changes nothing or is about other players."""
        tool = self._tool(op)
        return tool.event(scenario, outcome, night) if tool and night.match.in_play else None
