"""24/7 Rally's screen: the dial and the score sheet, which the Score sheet tool draws too."""

from itertools import combinations
from typing import Any

from calculators.core.wording import listed
from calculators.rally.card import LARGEST_BOOSTER
from calculators.rally.dial import MIDNIGHT
from calculators.rally.logic import LOGIC
from calculators.rally.modes import Colour
from calculators.rally.score import RoundEnd, score
from calculators.rally.seating import Goal, side_name
from calculators.rally.sheet import MOST_POINTS, Round, gained, side_id
from calculators.rally.tonight import state as events
from calculators.rally.tonight import tools
from calculators.rally.tonight.note import BOOSTER_CARDS, NOTE, Note
from calculators.rally.tonight.tools import RallyNight
from calculators.tonight.events import Event
from referee.frame import url
from referee.frame.surface import Fields
from referee.games.rally.tonight.round_form import form_for, submitted
from referee.games.rally.tools.dial import place_on_the_dial
from referee.views.tonight import actions
from referee.views.tonight.glance import BoardRow, Reminder, TurnHelp
from referee.views.tonight.note_actions import save_fields, version_of
from referee.views.tonight.screen import TonightScreen
from referee.views.tonight.typed import whole_numbers
from rules_kb.game_models import SummaryLine


def _spot(hour: int) -> str:
    left, top = place_on_the_dial(hour)
    return f"left: {left:.2f}%; top: {top:.2f}%"


def _values(night: RallyNight) -> dict[str, Any]:
    race = night.state
    return sheet_values(night) | {
        "hours": {hour: _spot(hour) for hour in range(1, MIDNIGHT + 1)},
        "picked": Colour(url.choice("pick", list(Colour), tools.own_colour(night))),
        "href": url.href,
        "round_over": _round_over(night),
        "swaps": [pair for pair in combinations(Colour, 2) if not set(pair) <= set(race.seating.wanderers)],
    }


def _turn_help(night: RallyNight, seat: int) -> TurnHelp:
    """Remind them of the catch-up card as a round begins, and otherwise to draw."""
    race, names = night.state, night.match.shown
    standings = tools.totals(night)
    due = Reminder("Draw 1 card after you play.", "rally.turn")
    if seat in race.gone:
        due = Reminder(f"{names[seat]} has left, so a teammate takes this turn.", "rally.dispute.leaving-early")
    elif race.awaits_starter and standings and standings.catch_up:
        behind = listed(race.called(side, names) for side in race.seating.sides if side_id(side) in standings.catch_up)
        due = Reminder(f"As this round starts, give the catch-up card to {behind}.", "rally.lowest-score-bonus")
    text = "1 Hour card, and move both its colours. Or use your active ghost to swap cards."
    return TurnHelp([SummaryLine(label="Play", text=text, entry="rally.turn")], [due])


def _board(night: RallyNight) -> list[BoardRow]:
    race, standings = night.state, tools.totals(night)
    return [
        BoardRow(
            race.called(side, night.match.shown),
            race.seats_of(side),
            str(standings.totals[side_id(side)]) if standings else "",
            side_name(side),
        )
        for side in race.sides_in_game
    ]


def _round_over(night: RallyNight) -> tuple[str, Event] | None:
    """Return the score and its event, once the dial shows a round that has been won on midnight."""
    race = night.state
    reached = all if tools.sheet(night).goal(night.working) is Goal.BOTH_FIGURES else any
    if not any(reached(race.figures[colour] == MIDNIGHT for colour in side) for side in race.seating.sides):
        return None
    try:
        played = tools.round_of(score(night.scenario(RoundEnd, tools.dial(night))))
        race.check(played)
    except ValueError:
        return None
    return race.summary(played, night.match.shown), events.Scored(round=played)


def sheet_values(night: RallyNight) -> dict[str, Any]:
    race = night.state
    seating, on_points = race.seating, tools.on_points(night)
    called = {side: race.called(side, night.match.shown) for side in seating.sides}
    return {
        "race": race,
        "events": events,
        "standings": tools.totals(night),
        "seat_labels": [f"Who plays {side_name(colours) or 'no figure'}" for colours in race.colours],
        "on_points": on_points,
        "most_points": MOST_POINTS,
        "columns": [(side_id(side), name, side) for side, name in called.items()],
        "rounds": [
            (key, [gained(played, side, on_points) for side in called], form_for(played, called, on_points))
            for key, played in race.rounds.items()
        ],
        "blank": form_for(Round(), called, on_points),
    }


def _scored(fields: Fields, night: RallyNight) -> Event:
    on_points = tools.on_points(night)
    return events.Scored(round=submitted(fields, night.state.seating, on_points, Round()))


def _corrected(fields: Fields, night: RallyNight) -> Event:
    was = Round.model_validate_json(fields.get("seen", ""))
    now = submitted(fields, night.state.seating, tools.on_points(night), was)
    return events.Corrected(round=fields.get("round", ""), was=was, now=now)


def _recoloured(fields: Fields, night: RallyNight) -> Event:
    colour, _, other = fields.get("pair", "").partition(" ")
    return events.Recoloured.model_validate({"colour": colour, "other": other})


def _note_values(note: Note) -> dict[str, Any]:
    return {"version": version_of(note, "boosters"), "booster_cards": BOOSTER_CARDS}


def _save_boosters(fields: Fields) -> str:
    boosters = sorted(whole_numbers(fields.get("boosters", ""), "A Booster's number", 1, LARGEST_BOOSTER))
    if len(boosters) > BOOSTER_CARDS:
        raise ValueError(f"The box has {BOOSTER_CARDS} Boosters, not {len(boosters)}.")
    save_fields(NOTE, fields, boosters=boosters)
    return "Boosters saved for your table."


SCREEN = TonightScreen(
    _values,
    _note_values,
    turn_help=_turn_help,
    board=_board,
    actions={
        "add": actions.form(LOGIC, _scored),
        "correct": actions.form(LOGIC, _corrected),
        "recolour": actions.form(LOGIC, _recoloured),
        "boosters": _save_boosters,
    },
)
