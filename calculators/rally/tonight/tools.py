"""24/7 Rally's calculators on tonight's game."""

from typing import Any

from calculators.rally.saved_sheet import same_game
from calculators.rally.score import Ending as RoundEnding
from calculators.rally.score import RoundScore
from calculators.rally.seating import Goal
from calculators.rally.sheet import Round, Sheet, Standings, side_id, standings
from calculators.rally.tonight.state import Moved, Race, Scored
from calculators.tonight.events import Event, Finished, changed
from calculators.tonight.night import Chosen, Ending, Inputs, Night


def sheet(night: Night) -> Sheet:
    race: Race = night.state
    return changed(race.sheet(night.names), readings=dict(night.readings))


def on_points(night: Night) -> bool:
    return sheet(night).goal(night.working) is Goal.POINTS


def totals(night: Night) -> Standings | None:
    """None if a ruling has changed how the game is won, so that a round lacks what now counts."""
    try:
        return standings(sheet(night))
    except ValueError:
        return None


def ending(night: Night) -> Ending | None:
    race: Race = night.state
    if not (result := totals(night)) or not result.winners:
        return None
    colours = tuple(colour for side in race.seating.sides if side_id(side) in result.winners for colour in side)
    return Ending(Finished(winners=race.seats_of(colours)), result.headline)


def dial(night: Night) -> Inputs:
    race: Race = night.state
    seating = race.seating
    return {"mode": seating.mode, "wanderers": seating.wanderers, "team": seating.team, "figures": race.figures}


def inputs(op: str, night: Night) -> Inputs | None:
    race: Race = night.state
    if op == "rally.sheet":
        return sheet(night).model_dump(mode="json", exclude={"readings"})
    if op != "rally.midnight":
        return dial(night)
    boosters = {"largest_booster": values[-1], "boosters": values} if (values := night.note.values) else {}
    return dial(night) | {"colour": race.colours[night.me or 0][0]} | boosters


def standing(op: str, night: Night, chosen: Chosen, given: Inputs) -> Inputs | None:
    return None if op == "rally.sheet" else dial(night)


def round_of(scored: RoundScore) -> Round:
    ran_out = scored.ending is RoundEnding.CARDS_RAN_OUT
    return Round(points=scored.points, winners=scored.round_winners, cards_ran_out=ran_out)


def event(op: str, scenario: Any, outcome: Any, night: Night) -> Event | None:
    race: Race = night.state
    if op not in ("rally.move", "rally.score") or not same_game(scenario, race.seating):
        return None
    if op == "rally.score":
        return Scored(round=round_of(outcome))
    moved = {colour: hour for colour, hour in outcome.figures.items() if hour != race.figures[colour]}
    return Moved(figures=moved) if moved else None
