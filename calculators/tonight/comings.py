"""People who arrive or leave in mid-game: what a game says of them, and the event that follows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from calculators.core.wording import isolated
from calculators.tonight.events import Event
from calculators.tonight.match import AnyMatch, continued
from calculators.tonight.night import AnyNight, Night
from calculators.tonight.notes import GameNote
from calculators.tonight.seats import Absence, GameState, Joined, SatOut

SITS_OUT = "Sits out"


def _must_wait(name: str, night: AnyNight) -> None:
    return None


def sits_out(seat: int, night: AnyNight) -> dict[str, SatOut[Any]]:
    """Return the one way to leave in most games: out of the game, until they come back."""
    return {SITS_OUT: SatOut(seat=seat)}


def steps_away(seat: int) -> dict[str, SatOut[Any]]:
    """Return the way to miss some turns and stay in the game."""
    return {"Steps away": SatOut(seat=seat, why=Absence.RESTING)}


@dataclass(frozen=True)
class Comings(Generic[GameState, GameNote]):
    """How a game takes arrivals and departures, under the readings of the night that it is given.

    - `joining` gives a newcomer's event, or None if they must wait for the next game.
    - `leaving` gives each way in which a seat can stop playing, by the label of its button.
    - `sits_anywhere` lets a newcomer say after whom they play.
    """

    joining: Callable[[str, Night[GameState, GameNote]], Joined[GameState] | None] = _must_wait
    leaving: Callable[[int, Night[GameState, GameNote]], Mapping[str, SatOut[GameState]]] = sits_out
    sits_anywhere: bool = False


def can_happen(event: Event, match: AnyMatch) -> bool:
    """Say whether an event is possible now, and would change the state."""
    try:
        return bool(continued(match, [event]).state != match.state)
    except ValueError:
        return False


def require_room(name: str, match: AnyMatch, most: int) -> None:
    """Raise `ValueError`, saying what to do, unless the table has room for one more player of this name."""
    known = [each.casefold() for each in match.names]
    if name.casefold() in known:
        why = match.state.away.get(known.index(name.casefold()))
        if why in (Absence.RESTING, Absence.OUT):
            raise ValueError(f"{isolated(name)} {why.label}. Tap Comes back, beside their name.")
        if why is Absence.LEFT:
            raise ValueError(f"{isolated(name)} {why.label}. Undo that under What happened, or wait for the next.")
        raise ValueError(f"This game already has a {isolated(name)}. Add an initial, or choose another name.")
    if len([each for each in match.next_players if each.casefold() != name.casefold()]) >= most:
        raise ValueError(
            f"This game takes at most {most} players. {isolated(name)} can share somebody's place, "
            "or take it over: change its name under Names."
        )
