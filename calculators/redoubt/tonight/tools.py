"""Spaceship Redoubt's calculators on tonight's game."""

from typing import Any

from calculators.redoubt.call import Engine, State
from calculators.redoubt.tonight.state import Ship
from calculators.tonight.events import Event, Finished
from calculators.tonight.night import Chosen, Ending, Inputs, Night


def rounds_after(night: Night) -> int | None:
    rounds: int | None = night.note.rounds_after(night.state.orbit, night.readings)
    return rounds


def ending(night: Night) -> Ending | None:
    if night.note.colour(night.state.repairs) is Engine.LAST_SPACE:
        return Ending(Finished(side="Red"), "Engine Repair has reached its last space.")
    if (rounds := rounds_after(night)) is not None and rounds < 0:
        return Ending(Finished(side="Red"), "The orbits have run out.")
    return None


def _orbit(night: Night) -> Inputs:
    return {} if (rounds := rounds_after(night)) is None else {"final_orbit": rounds == 0}


def options_for(seat: int, night: Night) -> Inputs:
    ship: Ship = night.state
    return {**ship.crew[seat].model_dump(), "captain": ship.captain == seat, **_orbit(night)}


def challenge(seat: int, doubter: int, night: Night) -> Inputs:
    ship: Ship = night.state
    people = {"player": ship.crew[seat].model_dump(), "doubters": [ship.crew[doubter].model_dump()]}
    return {**people, "captain": ship.captain == seat, **_orbit(night)}


def inputs(op: str, night: Night) -> Inputs | None:
    if op == "redoubt.deck":
        return {"players": len(night.names)}
    if op == "redoubt.options":
        return _orbit(night) | {"own_turn": True} if night.me is None else options_for(night.me, night)
    if op == "redoubt.doubtful":
        return _orbit(night) | {"captain": False}
    engine = night.note.colour(night.state.repairs)
    return {"no_reds": False} | ({"engine": engine} if engine else {}) if op == "redoubt.call" else None


def orbits_left(night: Night) -> int | None:
    spaces: int | None = night.note.orbits
    return max(spaces - night.state.orbit, 0) if spaces else None


def _tracks(given: Inputs, night: Night) -> Inputs:
    """What the ending that was chosen takes from the two tracks and the jail."""
    if given.get("caller") and (engine := night.note.colour(night.state.repairs)):
        return {"engine": engine}
    if given.get("orbits_left") is None:
        return {}
    jailed = {"first_player_jailed": 0 in night.state.jailed}
    return jailed if (left := orbits_left(night)) is None else jailed | {"orbits_left": left}


def standing(op: str, night: Night, chosen: Chosen, given: Inputs) -> Inputs | None:
    who, whom = night.seat(chosen.get("who")), night.seat(chosen.get("whom"))
    if op == "redoubt.deck":
        return {"players": len(night.names)}
    if op == "redoubt.call":
        return _tracks(given, night)
    if op == "redoubt.options":
        return _orbit(night) if who is None else options_for(who, night)
    return _orbit(night) if who is None or whom is None else challenge(who, whom, night)


def event(op: str, scenario: Any, outcome: Any, night: Night) -> Event | None:
    if op == "redoubt.call" and outcome.state in (State.WON, State.BOTH_LOSE):
        return Finished(side=outcome.winner.title() if outcome.winner else None)
    return None
