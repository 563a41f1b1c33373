"""24/7 Rally's screen: the dial and the score sheet, which the Score sheet tool draws too."""

import math
from itertools import combinations
from typing import Any

from calculators.rally.card import LARGEST_BOOSTER
from calculators.rally.dial import MIDNIGHT, NOON
from calculators.rally.modes import Colour
from calculators.rally.score import RoundEnd, score
from calculators.rally.seating import Goal
from calculators.rally.sheet import MOST_POINTS, Round, gained, side_id
from calculators.rally.tonight import state as events
from calculators.rally.tonight import tools
from calculators.rally.tonight.note import BOOSTER_CARDS, Note
from calculators.rally.tonight.state import Race
from calculators.tonight.events import Event
from calculators.tonight.match import Match
from calculators.tonight.night import Night
from referee.frame import url
from referee.frame.surface import Fields
from referee.games.rally.tonight.round_form import form_for, submitted
from referee.views.tonight import actions, held

_OUTER_RADIUS, _INNER_RADIUS = 42.6, 27.6  # Per cent of the dial's width; `rally.css` sizes the hours to fit.


def _spot(hour: int) -> str:
    angle, radius = math.tau * hour / NOON, _INNER_RADIUS if hour > NOON else _OUTER_RADIUS
    return f"left: {50 + radius * math.sin(angle):.2f}%; top: {50 - radius * math.cos(angle):.2f}%"


def values(night: Night) -> dict[str, Any]:
    race: Race = night.state
    return sheet_values(night) | {
        "hours": {hour: _spot(hour) for hour in range(1, MIDNIGHT + 1)},
        "picked": Colour(url.choice("pick", list(Colour), race.colours[night.me or 0][0])),
        "href": url.href,
        "round_over": _round_over(night),
        "swaps": [pair for pair in combinations(Colour, 2) if not set(pair) <= set(race.seating.wanderers)],
    }


def _round_over(night: Night) -> tuple[str, Event] | None:
    """The score, once the dial shows a round that has been won on midnight."""
    race: Race = night.state
    reached = all if tools.sheet(night).goal(night.working) is Goal.BOTH_FIGURES else any
    if not any(reached(race.figures[colour] == MIDNIGHT for colour in side) for side in race.seating.sides):
        return None
    try:
        played = tools.round_of(score(night.scenario(RoundEnd, tools.dial(night))))
        race.check(played)
    except ValueError:
        return None
    return race.summary(played, night.match.shown), events.Scored(round=played)


def sheet_values(night: Night) -> dict[str, Any]:
    race: Race = night.state
    seating, on_points = race.seating, tools.on_points(night)
    called = {side: race.called(side, night.match.shown) for side in seating.sides}
    return {
        "race": race,
        "events": events,
        "standings": tools.totals(night),
        "on_points": on_points,
        "most_points": MOST_POINTS,
        "columns": [(side_id(side), name, side) for side, name in called.items()],
        "rounds": [
            (key, [gained(played, side, on_points) for side in called], form_for(played, called, on_points))
            for key, played in race.rounds.items()
        ],
        "blank": form_for(Round(), called, on_points),
    }


def scored(fields: Fields, match: Match) -> Event:
    on_points = tools.on_points(held.night(match))
    return events.Scored(round=submitted(fields, match.state.seating, on_points, Round()))


def _corrected(fields: Fields, match: Match) -> Event:
    was = Round.model_validate_json(fields.get("seen", ""))
    now = submitted(fields, match.state.seating, tools.on_points(held.night(match)), was)
    return events.Corrected(round=fields.get("round", ""), was=was, now=now)


def _recoloured(fields: Fields, match: Match) -> Event:
    return events.Recoloured.model_validate(
        dict(zip(("colour", "other"), fields.get("pair", "").split(), strict=False))
    )


def note_values(note: Note) -> dict[str, Any]:
    return {"version": actions.version_of(note, "boosters"), "booster_cards": BOOSTER_CARDS}


def _save_boosters(fields: Fields) -> str:
    boosters = sorted(actions.whole_numbers(fields.get("boosters", ""), "A Booster's number", 1, LARGEST_BOOSTER))
    if len(boosters) > BOOSTER_CARDS:
        raise ValueError(f"The box has {BOOSTER_CARDS} Boosters, not {len(boosters)}.")
    actions.revise_note("rally", fields, lambda note: actions.edited(note, fields, boosters=boosters))
    return "Boosters saved for your table."


ACTIONS = {
    "add": actions.form(scored),
    "correct": actions.form(_corrected),
    "recolour": actions.form(_recoloured),
    "boosters": _save_boosters,
}
