"""What every throw shares, with a Break call or without: who counts as hit, and whose turn is next."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import StrictBool

from calculators.clockdown.circle import BROKEN_GAP, Circle, Direction, Seating, form_circle, neighbours
from calculators.core.fields import about
from calculators.core.inputs import Name, between, quoted
from calculators.core.wording import listed
from calculators.core.working import Working

WHAT_IS_A_HIT = "clockdown.dispute.what-is-a-hit"
RICOCHET = "clockdown.dispute.adjacent-ricochet"
MISS = "clockdown.dispute.miss-or-cocked"


class WhatIsAHit(StrEnum):
    ANY_CONTACT = "any-contact"
    FIRST_CONTACT = "first-contact"
    DODGE_OR_CATCH = "dodge-or-catch"


class Ricochet(StrEnum):
    IGNORE_NEIGHBOUR = "ignore-neighbour"
    VOID_THROW = "void-throw"


class Miss(StrEnum):
    MISS_SPENT = "miss-spent"
    ALWAYS_SPENT = "always-spent"
    THROW_AGAIN = "throw-again"


class Flight(Seating):
    """The die touched its first `together` players at one moment. `caught` means that the last one caught it."""

    thrower: Annotated[Name, about("Thrower", "The name of the player who threw the die.")]
    together: Annotated[
        int,
        between(1, 16),
        about("Touched at the same moment", "How many of the first players hit were touched at once."),
    ] = 1
    caught: Annotated[StrictBool, about("The last player it touched caught it", "One reading cancels that hit.")] = (
        False
    )

    def require_touchable(self, touched: Sequence[str]) -> None:
        self.require_playing("thrower", [self.thrower])
        self.require_playing("hits", touched)
        if self.thrower in touched:
            raise ValueError(f"hits: {quoted(self.thrower)} threw the die; list only other players")
        if self.together > max(len(touched), 1):
            raise ValueError(f"together: must be from 1 to the number of hits, which is {len(touched)}")
        if self.caught and not touched:
            raise ValueError("caught: list the catcher last of the players hit")


@dataclass(frozen=True)
class Landing:
    """Who was hit, in the order of contact. When nobody was, `reason` says why as a sentence."""

    victims: tuple[str, ...] = ()
    reason: str = ""
    throw_again: bool = False


def begin_turn(flight: Flight, working: Working) -> Circle:
    circle = form_circle(flight, working)
    if flight.thrower in circle.broken:
        working.step(f"{flight.thrower} recovers as their turn begins.", "clockdown.settled.broken-turn")
    return circle.recovered(flight.thrower)


def land(flight: Flight, circle: Circle, touched: Sequence[str], working: Working, *, tilted: bool = False) -> Landing:
    counted = _counted(flight, touched, working)
    if (tilted or not counted) and (spoilt := _spoilt(missed=not counted, working=working)):
        return spoilt
    adjacent = [name for name in neighbours(circle, flight.thrower, working) if name in touched]
    victims = tuple(name for name in counted if name not in adjacent)
    if adjacent:
        fact = f"{listed(adjacent)} {'is' if len(adjacent) == 1 else 'are'} adjacent to {flight.thrower}"
        across_gap = [BROKEN_GAP] if set(adjacent) - _beside(circle, flight.thrower) else []
        working.step(f"{fact}, so cannot be hit.", "clockdown.no-hitting-neighbours", *across_gap)
        if not victims:
            return Landing(reason=f"Nothing happens, as {fact}.")
        if working.reading(RICOCHET, Ricochet) is Ricochet.VOID_THROW:
            working.step("Touching a neighbour spoils the whole throw.", RICOCHET)
            return Landing(reason=f"The whole throw is void, as {fact}.")
        working.step("The rest of the throw still counts.", RICOCHET)
    if broken := [name for name in victims if name in circle.broken]:
        working.step(f"{listed(broken)} can be hit while broken.", "clockdown.broken")
    working.step(f"{flight.thrower} hits {listed(victims)}.", "clockdown.turn")
    return Landing(victims)


def _beside(circle: Circle, player: str) -> set[str]:
    return {circle.others(player, direction)[0] for direction in Direction}


def _counted(flight: Flight, touched: Sequence[str], working: Working) -> Sequence[str]:
    """Return the touches that are hits, if they are not on neighbours."""
    if len(touched) <= flight.together and not flight.caught:
        return touched
    reading = working.reading(WHAT_IS_A_HIT, WhatIsAHit)
    if reading is WhatIsAHit.FIRST_CONTACT:
        working.step(f"Only the first touch counts, on {listed(touched[: flight.together])}.", WHAT_IS_A_HIT)
        return touched[: flight.together]
    if reading is WhatIsAHit.DODGE_OR_CATCH and flight.caught:
        working.step(f"{touched[-1]} caught the die, which cancels that hit.", WHAT_IS_A_HIT)
        return touched[:-1]
    working.step(f"Every touch counts{', even a catch' if flight.caught else ''}.", WHAT_IS_A_HIT)
    return touched


def _spoilt(*, missed: bool, working: Working) -> Landing | None:
    """Return what becomes of a miss or a tilted die. None means that the hits stand."""
    reading = working.reading(MISS, Miss)
    reason = "The die hit nobody." if missed else "The die landed tilted."
    if reading is Miss.THROW_AGAIN:
        working.step(f"{reason} The whole throw is taken again.", MISS)
        return Landing(reason=reason, throw_again=True)
    if missed or reading is Miss.ALWAYS_SPENT:
        working.step(f"{reason} That uses up the turn.", MISS)
        return Landing(reason=reason)
    working.step(f"{reason} Keep the hits and roll again for a face: the one given here is taken as that roll.", MISS)
    return None


def pass_die(thrower: str, before: Circle, after: Circle, landing: Landing, working: Working) -> tuple[str, str]:
    """Return who throws next, and a sentence that says so."""
    if landing.throw_again:
        return thrower, f"{thrower} throws again."
    due, following = (circle.players_from(thrower, Direction.CLOCKWISE)[0] for circle in (before, after))
    if following == due:
        working.step(f"{following} is the next player on {thrower}'s left.", "clockdown.turn")
    else:
        working.step(
            f"{following} is now on {thrower}'s left, so goes next, not {due}.", "clockdown.settled.next-player"
        )
    if following in after.broken:
        working.step(f"{following} recovers as that turn begins.", "clockdown.settled.broken-turn")
        return following, f"{following} goes next, and recovers."
    return following, f"{following} goes next."
