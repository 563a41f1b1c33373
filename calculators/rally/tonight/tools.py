"""24/7 Rally's calculators on tonight's game."""

from calculators.rally.card import Play
from calculators.rally.catalogue import MIDNIGHT, MOVE, SCORE, SHEET
from calculators.rally.move import Landing
from calculators.rally.score import Ending as RoundEnding
from calculators.rally.score import RoundEnd, RoundScore
from calculators.rally.seating import Goal
from calculators.rally.sheet import Round, Sheet, Standings, side_id, standings
from calculators.rally.tonight.note import Note
from calculators.rally.tonight.state import Moved, Race, Scored
from calculators.tonight.events import Finished, changed
from calculators.tonight.logic import LiveTool
from calculators.tonight.night import Chosen, Ending, Inputs, Night

RallyNight = Night[Race, Note]


def sheet(night: RallyNight) -> Sheet:
    race = night.state
    return changed(race.sheet(night.names), readings=dict(night.readings))


def on_points(night: RallyNight) -> bool:
    return sheet(night).goal(night.working) is Goal.POINTS


def totals(night: RallyNight) -> Standings | None:
    """Return the standings, or None if a ruling has changed how the game is won and a round lacks what now counts."""
    try:
        return standings(sheet(night))
    except ValueError:
        return None


def ending(night: RallyNight) -> Ending | None:
    race = night.state
    result = totals(night)
    if result is None or not result.winners:
        return None
    colours = tuple(colour for side in race.seating.sides if side_id(side) in result.winners for colour in side)
    return Ending(Finished(winners=race.seats_of(colours)), result.headline)


def dial(night: RallyNight) -> Inputs:
    race = night.state
    seating = race.seating
    return {"mode": seating.mode, "wanderers": seating.wanderers, "team": seating.team, "figures": race.figures}


def sheet_inputs(night: RallyNight) -> Inputs:
    return sheet(night).model_dump(mode="json", exclude={"readings"})


def midnight_inputs(night: RallyNight) -> Inputs:
    """Return the dial, with the figure of whoever holds the phone and any Boosters that the table has entered."""
    inputs = dial(night) | {"colour": night.state.colours[night.me or 0][0]}
    if boosters := night.note.values:
        inputs |= {"largest_booster": boosters[-1], "boosters": boosters}
    return inputs


def _dial_facts(night: RallyNight, chosen: Chosen, given: Inputs) -> Inputs:
    return dial(night)


def round_of(scored: RoundScore) -> Round:
    ran_out = scored.ending is RoundEnding.CARDS_RAN_OUT
    return Round(points=scored.points, winners=scored.round_winners, cards_ran_out=ran_out)


def _after_score(end: RoundEnd, scored: RoundScore, night: RallyNight) -> Scored | None:
    return Scored(round=round_of(scored)) if end.has_sides_of(night.state.seating) else None


def _after_move(play: Play, landing: Landing, night: RallyNight) -> Moved | None:
    if not play.has_sides_of(night.state.seating):
        return None
    moved = {colour: hour for colour, hour in landing.figures.items() if hour != night.state.figures[colour]}
    return Moved(figures=moved) if moved else None


LIVE_TOOLS = (
    LiveTool(SCORE, opening=dial, facts=_dial_facts, event=_after_score),
    LiveTool(MOVE, opening=dial, facts=_dial_facts, event=_after_move),
    LiveTool(MIDNIGHT, opening=midnight_inputs, facts=_dial_facts),
    LiveTool(SHEET, opening=sheet_inputs),
)
