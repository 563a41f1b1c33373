"""ClockDown's screen: the circle, and the taps for the player who is picked."""

from typing import Any

from calculators.clockdown.capture import Side
from calculators.clockdown.tonight import state as events
from calculators.clockdown.tonight.tools import ClockDownNight, adjacent, shown_sides, won_by
from calculators.core.wording import listed
from referee.frame import url
from referee.games.clockdown.tools.ring import MOST_ROOMY_SEATS, Marks, spots
from referee.views.tonight.glance import BoardRow, Reminder, TurnHelp
from referee.views.tonight.screen import TonightScreen, picked
from rules_kb.game_models import SummaryLine

_MOVES = {"swap": "swap with", "move": "stand to the left of"}


def _marks(night: ClockDownNight) -> Marks:
    ring, names = night.state, night.names
    has_room = len(ring.circle) <= MOST_ROOMY_SEATS
    return {
        "chosen": {names[ring.holder]: "has the die" if has_room else "die"},
        "broken": {names[seat]: "broken" for seat in ring.broken},
        "out": {} if ring.out is None or ring.out in ring.gone else {names[ring.out]: "out"},
        "adjacent": {names[seat]: "adjacent" if has_room else "beside" for seat in adjacent(ring.holder, night)},
    }


def _values(night: ClockDownNight) -> dict[str, Any]:
    ring, names = night.state, night.names
    seat = picked(night, len(names))
    if seat not in ring.taking_turns:
        seat = -1
    sides = [side for side in Side if side is not Side.PARADOX or ring.has_paradox]
    captor_sides = [side for side in sides if side is not Side.PARADOX or ring.out is None]
    if shown := ring.side_of(seat):
        captor_sides = [shown]
    return {
        "ring": ring,
        "events": events,
        "spots": list(zip(ring.circle, spots([names[each] for each in ring.circle], _marks(night)), strict=True)),
        "picked": seat,
        "doing": url.choice("then", _MOVES, "") if seat >= 0 else "",
        "moves": _MOVES,
        "href": url.href,
        "captor_sides": captor_sides,
        "shown_sides": shown_sides(night),
        "sides": [won_by(side).side for side in sides],
    }


def _turn_help(night: ClockDownNight, seat: int) -> TurnHelp:
    """Say whom they can capture, and warn a team that has already failed a capture."""
    ring, names = night.state, night.match.shown
    beside = listed((names[each] for each in adjacent(seat, night)), "or", empty="")
    choices = f"Capture {beside}, or throw the die at anyone else" if beside else "Throw the die at anyone"
    can = SummaryLine(
        label="Do one", text=f"{choices}. Call Break! as you throw to guess a card.", entry="clockdown.turn"
    )
    failed = dict.fromkeys(failure.side for failure in ring.failures if failure.side is not Side.PARADOX)
    due = [
        Reminder(f"{side.title()} has failed a capture, and loses if a teammate fails too.", "clockdown.failed-capture")
        for side in failed
    ]
    return TurnHelp([can], due, own_next=True)


def _board(night: ClockDownNight) -> list[BoardRow]:
    ring, rows = night.state, []
    for seat in ring.circle:
        states = {"Out": seat == ring.out, "Broken": seat in ring.broken}
        side = ring.side_of(seat)
        figure = next((word for word, holds in states.items() if holds), "")
        rows.append(BoardRow(night.match.shown[seat], (seat,), figure, f"failed as {side.title()}" if side else ""))
    return rows


SCREEN = TonightScreen(_values, turn_help=_turn_help, board=_board)
