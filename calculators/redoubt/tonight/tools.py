"""Spaceship Redoubt's calculators on tonight's game."""

from enum import StrEnum

from calculators.redoubt.call import Ending as Call
from calculators.redoubt.call import Engine, Result, State
from calculators.redoubt.catalogue import CALL, DECK, DOUBTFUL, OPTIONS
from calculators.redoubt.readings import FirstTick, JailedTimekeeper
from calculators.redoubt.tonight.note import Note
from calculators.redoubt.tonight.state import Ship, TurnEnded
from calculators.tonight.events import Finished
from calculators.tonight.logic import LiveTool
from calculators.tonight.night import Chosen, Ending, Inputs, Night
from calculators.tonight.turns import Turns, plain_turns

RedoubtNight = Night[Ship, Note]


class LeavingEarly(StrEnum):
    SET_ASIDE = "set-aside"
    REDEAL = "redeal"


def is_orbit_due(night: RedoubtNight) -> bool:
    """Say whether the crystal moves on this turn, and that is yet to be noted. An empty first seat still moves it."""
    ship, working = night.state, night.working
    if ship.has_orbited or ship.turn != ship.taking_turns[0]:
        return False
    if ship.round == 1 and not ship.orbit:
        return working.reading("redoubt.dispute.first-tick", FirstTick) is FirstTick.FROM_FIRST_TURN
    timekeeper = working.reading("redoubt.dispute.jailed-timekeeper", JailedTimekeeper)
    return 0 not in ship.jailed or timekeeper is JailedTimekeeper.KEEPS_MOVING


def turns(night: RedoubtNight) -> Turns:
    plain = plain_turns(night)
    return plain._replace(passing=plain.passing and TurnEnded(seat=plain.following, orbits=is_orbit_due(night)))


def rounds_after(night: RedoubtNight) -> int | None:
    return night.note.rounds_after(night.state.orbit, night.readings)


def ending(night: RedoubtNight) -> Ending | None:
    if night.note.colour(night.state.repairs) is Engine.LAST_SPACE:
        return Ending(Finished(side="Red"), "Engine Repair has reached its last space.")
    if (rounds := rounds_after(night)) is not None and rounds < 0:
        return Ending(Finished(side="Red"), "The orbits have run out.")
    if night.state.gone and night.working.reading("redoubt.dispute.leaving-early", LeavingEarly) is LeavingEarly.REDEAL:
        return Ending(Finished(), "A player has left, so by your table's ruling nobody wins.")
    return None


def _orbit(night: RedoubtNight) -> Inputs:
    return {} if (rounds := rounds_after(night)) is None else {"final_orbit": rounds == 0}


def options_for(seat: int, night: RedoubtNight) -> Inputs:
    ship = night.state
    return {**ship.crew[seat].model_dump(), "captain": ship.captain == seat, **_orbit(night)}


def challenge(seat: int, doubter: int, night: RedoubtNight) -> Inputs:
    ship = night.state
    people = {"player": ship.crew[seat].model_dump(), "doubters": [ship.crew[doubter].model_dump()]}
    return {**people, "captain": ship.captain == seat, **_orbit(night)}


def orbits_left(night: RedoubtNight) -> int | None:
    spaces = night.note.orbits
    return max(spaces - night.state.orbit, 0) if spaces else None


def _doubtful_opening(night: RedoubtNight) -> Inputs:
    return _orbit(night) | {"captain": False}


def _doubtful_facts(night: RedoubtNight, chosen: Chosen, given: Inputs) -> Inputs:
    who, whom = night.seat(chosen.get("who")), night.seat(chosen.get("whom"))
    return _orbit(night) if who is None or whom is None else challenge(who, whom, night)


def _options_opening(night: RedoubtNight) -> Inputs:
    if night.me is None or night.me in night.state.gone:
        return _orbit(night) | {"own_turn": True}
    return options_for(night.me, night)


def _options_facts(night: RedoubtNight, chosen: Chosen, given: Inputs) -> Inputs:
    who = night.seat(chosen.get("who"))
    return _orbit(night) if who is None else options_for(who, night)


def _call_opening(night: RedoubtNight) -> Inputs:
    inputs: Inputs = {"no_reds": False}
    if engine := night.note.colour(night.state.repairs):
        inputs["engine"] = engine
    return inputs


def _call_facts(night: RedoubtNight, chosen: Chosen, given: Inputs) -> Inputs:
    """Return what the ending that was chosen takes from the two tracks and the jail."""
    engine, left = night.note.colour(night.state.repairs), orbits_left(night)
    if given.get("caller") and engine:
        return {"engine": engine}
    if given.get("orbits_left") is None:
        return {}
    jailed = {"first_player_jailed": 0 in night.state.jailed}
    return jailed if left is None else jailed | {"orbits_left": left}


def _after_call(call: Call, result: Result, night: RedoubtNight) -> Finished | None:
    if result.state not in (State.WON, State.BOTH_LOSE):
        return None
    return Finished(side=result.winner.title() if result.winner else None)


def _head_count(night: RedoubtNight, *_: object) -> Inputs:
    """Return how many were dealt in at the start, as the deck stays as it was built for them."""
    return {"players": len(night.match.start.seats)}


LIVE_TOOLS = (
    LiveTool(DOUBTFUL, opening=_doubtful_opening, facts=_doubtful_facts),
    LiveTool(OPTIONS, opening=_options_opening, facts=_options_facts),
    LiveTool(CALL, opening=_call_opening, facts=_call_facts, event=_after_call),
    LiveTool(DECK, opening=_head_count, facts=_head_count),
)
