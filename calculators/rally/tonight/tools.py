"""24/7 Rally's calculators on tonight's game."""

from calculators.core.wording import listed
from calculators.rally.card import Play
from calculators.rally.catalogue import MIDNIGHT, MOVE, SCORE, SHEET
from calculators.rally.modes import Colour
from calculators.rally.move import Landing
from calculators.rally.score import Ending as RoundEnding
from calculators.rally.score import RoundEnd, RoundScore
from calculators.rally.seating import Goal
from calculators.rally.setup import FirstPlayer
from calculators.rally.sheet import Round, Sheet, Standings, side_id, standings
from calculators.rally.tonight.note import Note
from calculators.rally.tonight.state import Moved, Race, Scored
from calculators.tonight.events import Finished, changed
from calculators.tonight.logic import LiveTool
from calculators.tonight.night import Chosen, Ending, Inputs, Night
from calculators.tonight.turns import Turns, turns_among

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


def starter(night: RallyNight, rounds_ahead: int = 0) -> int:
    """Return the seat that starts this round, or a later one. Of those level in last place, it is the earliest."""
    race = night.state
    takes_turns = night.working.reading("rally.dispute.first-player", FirstPlayer) is FirstPlayer.ROTATE
    if not takes_turns and race.rounds and (result := totals(night)):
        last = min(race.sides_in_game, key=lambda side: result.totals[side_id(side)])
        return race.seats_of(last)[0]
    seats = race.taking_turns
    return seats[(len(race.rounds) + rounds_ahead) % len(seats)]


def turns(night: RallyNight) -> Turns:
    race = night.state
    return turns_among(race.taking_turns, starter(night) if race.awaits_starter else race.turn, night)


def own_colour(night: RallyNight) -> Colour:
    """Return the figure of whoever holds the phone, or else the first player's."""
    race = night.state
    return next(colour for seat in (night.me or 0, *race.order) for colour in race.colours[seat])


def _cut_short(result: Standings | None, night: RallyNight) -> Ending | None:
    """Return the result of a game that ends because somebody has left it."""
    race, names = night.state, night.match.shown
    sides = race.sides_in_game
    if len(sides) == 1:
        return Ending(Finished(winners=race.seats_of(sides[0])), f"Only {race.called(sides[0], names)} can play on.")
    if result is None or race.last_round is None or len(race.rounds) < race.last_round:
        return None
    best = max(result.totals[side_id(side)] for side in sides)
    leaders = [side for side in sides if result.totals[side_id(side)] == best]
    who = listed(race.called(side, names) for side in leaders)
    return Ending(Finished(winners=race.seats_of(sum(leaders, ()))), f"The game ends here, with {who} in the lead.")


def ending(night: RallyNight) -> Ending | None:
    race = night.state
    result = totals(night)
    if result is None or not result.winners:
        return _cut_short(result, night)
    colours = tuple(colour for side in race.seating.sides if side_id(side) in result.winners for colour in side)
    return Ending(Finished(winners=race.seats_of(colours)), result.headline)


def dial(night: RallyNight) -> Inputs:
    race = night.state
    seating = race.seating
    players = {"players": seating.players} if seating.players else {}
    return {
        **players,
        "mode": seating.mode,
        "wanderers": seating.wanderers,
        "team": seating.team,
        "figures": race.figures,
    }


def sheet_inputs(night: RallyNight) -> Inputs:
    return sheet(night).model_dump(mode="json", exclude={"readings"})


def midnight_inputs(night: RallyNight) -> Inputs:
    """Return the dial, with the figure of whoever holds the phone and any Boosters that the table has entered."""
    inputs = dial(night) | {"colour": own_colour(night)}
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
