"""Add a player and Sits out: the ruling that each shows, and the taps that follow from it."""

from dataclasses import replace
from typing import Any, NamedTuple

from calculators.core.wording import isolated
from calculators.registry import logic_of
from calculators.tonight.comings import can_happen
from calculators.tonight.events import MOST_SEATS, Event
from calculators.tonight.match import AnyMatch
from calculators.tonight.night import AnyNight
from calculators.tonight.score_sheet import ScoreSheet
from calculators.tonight.seats import CameBack, SatOut
from referee.frame import phone
from referee.frame.surface import Fields
from referee.table.rulings import Ruling
from referee.views.tonight import held
from referee.views.tonight.typed import whole
from rules_kb.models import Entry

_JOINING = "joining-late"
_LEAVING = "leaving-early"
_ON_THE_SHEET = {
    _JOINING: "A newcomer starts level with whoever is last, and plays when the turn reaches their seat.",
    _LEAVING: "Whoever sits out misses their turns, and cannot win unless they come back. Their points are kept.",
}
_ELSEWHERE = {
    _JOINING: "A newcomer waits for the next game.",
    _LEAVING: "Whoever sits out misses their turns, and cannot win unless they come back.",
}


class Point(NamedTuple):
    """How an arrival or a departure is played: by the table's `ruling` on a `dispute`, or else as we suggest."""

    text: str
    dispute: Entry | None = None
    ruling: Ruling | None = None

    def nights(self, night: AnyNight) -> dict[str, AnyNight]:
        """Return the night to act on, under no name. A ruling in the table's own words cannot be followed, so then
        the players choose the nearest reading, and there is a night under each one's name.
        """
        if not (self.dispute and self.ruling) or self.dispute.id in night.readings:
            return {"": night}
        return {
            reading.name: replace(night, readings={**night.readings, self.dispute.id: reading.id})
            for reading in self.dispute.readings
        }


def _point(night: AnyNight, name: str) -> Point:
    dispute = phone.library().entries.get(f"{night.match.game}.dispute.{name}")
    ruling = phone.rulings().get(dispute.id) if dispute else None
    if isinstance(night.state, ScoreSheet):  # The sheet does the same whatever has been ruled.
        return Point(_ON_THE_SHEET[name])
    if dispute is None:
        return Point(_ELSEWHERE[name])
    return Point(ruling.text if ruling else dispute.readings[0].ruling, dispute, ruling)


def _ways_out(seat: int, point: Point, night: AnyNight) -> dict[str, Event]:
    ways: dict[str, SatOut[Any]] = {}
    for reading, under_it in point.nights(night).items():
        for label, event in logic_of(night.match.game).tonight.comings.leaving(seat, under_it).items():
            if event not in ways.values():
                ways[f"{label} ({reading.lower()})" if reading else label] = event
    return {label: event for label, event in ways.items() if night.state.away.get(seat) is not event.why}


def values(night: AnyNight) -> dict[str, Any]:
    """Return what `tonight/comings.html` needs."""
    comings, state = logic_of(night.match.game).tonight.comings, night.state
    joining, leaving = _point(night, _JOINING), _point(night, _LEAVING)
    nights = joining.nights(night)
    can_join = {reading: comings.joining("Newcomer", each) is not None for reading, each in nights.items()}
    returns: dict[int, Event] = {seat: CameBack(seat=seat) for seat in state.away}
    return {
        "joining": joining,
        "can_join": can_join,
        "asks_where": comings.sits_anywhere and any(can_join.values()),
        "leaving": leaving,
        "ways_out": {seat: _ways_out(seat, leaving, night) for seat in state.in_game},
        "returns": {seat: event for seat, event in returns.items() if can_happen(event, night.match)},
    }


def arrival(fields: Fields, match: AnyMatch) -> Event:
    """Read the form of Add a player."""
    if not fields.get("name", "").strip():
        raise ValueError("Type the new player's name.")
    night = held.night(match)
    nights = _point(night, _JOINING).nights(night)
    if fields.get("reading", "") not in nights:
        raise ValueError(f"Your table's ruling has just changed. Read it, and add {isolated(fields['name'])} again.")
    game = phone.library().games.get(match.game)
    most = game.players.most if game else MOST_SEATS
    after = whole(fields["after"], "The seat", 0, MOST_SEATS - 1) if fields.get("after") else None
    return logic_of(match.game).tonight.arrival(fields["name"], nights[fields.get("reading", "")], most, after)
