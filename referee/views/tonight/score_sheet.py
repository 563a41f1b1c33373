"""The screen of the plain score sheet and turn marker."""

from collections.abc import Callable
from typing import Any

from calculators.tonight import score_sheet
from calculators.tonight.events import MOST_EVENTS, MOST_SEATS, Event, at_place
from calculators.tonight.match import AnyMatch, Match
from calculators.tonight.night import Night
from calculators.tonight.score_sheet import MOST_POINTS, MOST_ROUNDS, PointsAdded, RoundScored, ScoreSheet, TeamsChosen
from calculators.tonight.seats import TurnGiven
from referee.frame.surface import Action, Fields
from referee.views.tonight import actions, held
from referee.views.tonight.glance import BoardRow
from referee.views.tonight.screen import TonightScreen
from referee.views.tonight.typed import whole


def _values(night: Night[ScoreSheet, None]) -> dict[str, Any]:
    leading = [seat for side in night.state.leaders for seat in side.seats]
    return {"sheet": night.state, "events": score_sheet, "TurnGiven": TurnGiven, "likely_winners": leading}


def _board(night: Night[ScoreSheet, None]) -> list[BoardRow]:
    return [BoardRow(side.called(night.match.shown), side.seats, f"{side.total:,}") for side in night.state.standings]


def _points(typed: str, name: str) -> int:
    return whole(typed, f"{name}'s points", -MOST_POINTS, MOST_POINTS)


def _added(fields: Fields, match: Match[ScoreSheet]) -> Event:
    """Read a player's box. Take off takes off, whether or not a minus was typed too."""
    seat = whole(fields.get("seat", ""), "The seat", 0, MOST_SEATS)
    points = _points(fields.get("points", ""), at_place(match.shown, seat))
    if not points:
        raise ValueError("0 points would change nothing.")
    return PointsAdded(seat=seat, points=-abs(points) if "off" in fields else points)


def _round_scored(fields: Fields, match: Match[ScoreSheet]) -> Event:
    """Read only the boxes that were edited, so that two phones can each enter their own."""
    number = whole(fields.get("round", ""), "The round", 1, MOST_ROUNDS)
    seen = match.as_of(whole(fields.get("seen", ""), "What the phone saw", 0, MOST_EVENTS)).state.round(number)
    edited = []
    for seat, name in enumerate(match.shown):
        typed = fields.get(f"points-{seat}", "").strip()
        if (points := _points(typed, name) if typed else None) != seen[seat]:
            edited.append((seat, points))
    if not edited:
        raise ValueError("No points have been entered or changed.")
    # A box that was left alone has meanwhile been filled with what another phone entered.
    news = [(seat, points) for seat, points in edited if points != match.state.round(number)[seat]]
    return RoundScored(round=number, points=tuple(news or edited))


def _teams_chosen(fields: Fields, match: Match[ScoreSheet]) -> Event:
    chosen = (fields.get(f"team-{seat}") for seat in range(len(match.names)))
    return TeamsChosen(teams=tuple(whole(team, "A team", 1, MOST_SEATS) if team else None for team in chosen))


def _form(make: Callable[[Fields, Match[ScoreSheet]], Event]) -> Action:
    def on_a_score_sheet(fields: Fields, match: AnyMatch) -> Event:
        if not isinstance(match.state, ScoreSheet):
            raise ValueError(held.NO_LONGER_KEPT)
        return make(fields, match)

    return actions.form_on_any_game(on_a_score_sheet)


SCORE_SHEET_SCREEN: TonightScreen[Any, Any] = TonightScreen(
    _values,
    actions={"points": _form(_added), "round": _form(_round_scored), "teams": _form(_teams_chosen)},
    board=_board,
    template="tonight/score_sheet.html",
)
