"""What Tonight shows before anything is tapped: the help for this turn, and the scoreboard."""

from collections.abc import Sequence
from typing import NamedTuple

from calculators.tonight.events import Event
from calculators.tonight.night import AnyNight
from referee.frame import phone
from rules_kb.game_models import SummaryLine
from rules_kb.loading import library

_MOST_PLAIN_LINES = 3


class Reminder(NamedTuple):
    """What is easily forgotten just now, and its rule. `done` is the event that notes it, if there is one."""

    text: str
    entry: str
    done: Event | None = None


class TurnHelp(NamedTuple):
    """What the player whose turn it is `can` do, and what is `due`. A screen may have its `own_next` button."""

    can: Sequence[SummaryLine] = ()
    due: Sequence[Reminder] = ()
    round: int | None = None
    own_next: bool = False


class BoardRow(NamedTuple):
    """One row of the scoreboard: a player, monster or side, the seats that play it, and its figure or state."""

    name: str
    seats: Sequence[int]
    figure: str
    note: str = ""


def summary_lines(night: AnyNight, *entries: str) -> list[SummaryLine]:
    """Return the first line of the game's summary on each of these entries."""
    game = library().games[night.match.game]
    lines = {line.entry: line for section in reversed(game.summary) for line in reversed(section.lines)}
    return [lines[entry] for entry in entries]


def plain_help(night: AnyNight, seat: int) -> TurnHelp:
    """Return the first lines of the summary's section on a turn, for a game that has one."""
    game = phone.library().games.get(night.match.game)
    sections = [section for section in (game.summary if game else ()) if "turn" in section.title.casefold()]
    return TurnHelp(sections[0].lines[:_MOST_PLAIN_LINES] if sections else ())


def plain_board(night: AnyNight) -> list[BoardRow]:
    """Return the players in their order, with no figures."""
    return [BoardRow(night.match.shown[seat], (seat,), "") for seat in night.state.in_game]
