"""What a game gives the Tonight page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from calculators.tonight.night import AnyNight, Night
from calculators.tonight.notes import GameNote
from calculators.tonight.seats import GameState
from referee.frame import url
from referee.frame.surface import Action
from referee.views.tonight.glance import BoardRow, TurnHelp, plain_board, plain_help


@dataclass(frozen=True)
class TonightScreen(Generic[GameState, GameNote]):
    """The values for a game's `templates/tonight.html` and, if it has a note, its `templates/note.html`.

    `actions` are what their forms do. The page around them also takes four optional `values`: `sides` (the teams
    that can win), `shown_sides` (seat → the team that it has shown), `likely_winners` (the seats that are ticked under
    Record the winner) and `seat_labels` (for the boxes under Names).

    `turn_help` is given the seat that has the turn, and `board` makes the scoreboard of a wide screen.
    """

    values: Callable[[Night[GameState, GameNote]], Mapping[str, Any]]
    note_values: Callable[[GameNote], Mapping[str, Any]] = lambda note: {}
    actions: Mapping[str, Action] = field(default_factory=dict)
    turn_help: Callable[[Night[GameState, GameNote], int], TurnHelp] = plain_help
    board: Callable[[Night[GameState, GameNote]], Sequence[BoardRow]] = plain_board
    template: str | None = None
    """Takes the place of `templates/tonight.html`, for a screen that belongs to no one game."""


def picked(night: AnyNight, count: int) -> int:
    """Return which of a screen's rows the URL has open, or -1 for none. A game that is over has none."""
    return url.number("pick", -1, 0, count - 1) if night.match.in_play else -1
