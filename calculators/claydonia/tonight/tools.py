"""What follows from a game of Claydonia in progress, under the table's readings."""

from typing import NamedTuple

from calculators.claydonia.health import MOST_HP, last_gasp, maximum
from calculators.claydonia.limbs import Limb, Size
from calculators.claydonia.monster import POISON, REGENERATE, VAMPIRIC, Design, Monster
from calculators.claydonia.powers.healing import SCAVENGER, Cap
from calculators.claydonia.powers.stomp import StompLimit
from calculators.claydonia.powers.trade import TradedMaximum
from calculators.claydonia.tonight.note import Note
from calculators.claydonia.tonight.state import (
    BLOBS,
    CHARGE,
    STOMP,
    Arena,
    Basis,
    Body,
    Damage,
    Entered,
    Fighter,
    Healed,
    Traded,
    Turn,
)
from calculators.core import facts
from calculators.core.wording import counted, isolated
from calculators.tonight.events import Finished, changed
from calculators.tonight.night import Ending, Night
from calculators.tonight.seats import Absence
from calculators.tonight.turns import Turns

ClaydoniaNight = Night[Arena, Note]

KEPT = "kept:"
"""In a link, before the name of a kept monster that is not in the arena."""
KEYPAD = range(1, 19)


class Count(NamedTuple):
    """What a revealed power has left. It is `ready` if it can be used now."""

    text: str
    ready: bool = False


def is_alive(fighter: Fighter, night: ClaydoniaNight) -> bool:
    return fighter.hp > 0 or fighter.hp + last_gasp(night.working) > 0


def living(night: ClaydoniaNight) -> list[int]:
    """Return the places of the living monsters that are in the game, in turn order."""
    arena = night.state
    places = [place for place, fighter in enumerate(arena.fighters) if is_alive(fighter, night)]
    places = [place for place in places if arena.fighters[place].seat not in arena.gone]
    return sorted(places, key=lambda place: arena.order.index(arena.fighters[place].seat))


def most_hp(fighter: Fighter, night: ClaydoniaNight) -> int:
    """Return the most that a monster can heal up to, under the table's readings."""
    most = max(maximum(fighter.starting_hp, fighter.missile_dice, night.working, fighter.halvings), 1)
    return most if fighter.body else min(most, fighter.starting_hp)  # With no body, it may have paid for missiles.


def next_turn(night: ClaydoniaNight) -> Turn | None:
    arena = night.state
    alive = [arena.fighters[place].seat for place in living(night)]
    later = [seat for seat in arena.order[arena.order.index(arena.turn) + 1 :] if seat in alive]
    if this_round := [seat for seat in later if seat not in arena.away]:
        return Turn(seat=this_round[0], round=arena.round)
    next_round = [seat for seat in alive if arena.away.get(seat) in (None, Absence.COMING)]
    return Turn(seat=next_round[0], round=arena.round + 1) if next_round else None


def turns(night: ClaydoniaNight) -> Turns:
    passing = next_turn(night)
    return Turns(night.state.turn, passing.seat if passing else night.state.turn, passing)


def stomps_used(fighter: Fighter, night: ClaydoniaNight) -> int:
    tries = night.working.reading("claydonia.dispute.stomp-limit", StompLimit) is StompLimit.TWO_ATTEMPTS
    return sum(use.hit or tries for use in fighter.uses_of(STOMP))


def count_of(power: str, fighter: Fighter, night: ClaydoniaNight) -> Count | None:
    if power == STOMP:
        left = max(facts.number(STOMP, "uses") - stomps_used(fighter, night), 0)
        return Count(f"{counted(left, 'Stomp')} left", left > 0)
    if power == BLOBS:
        return Count(f"{counted(len(fighter.uses_of(BLOBS)), 'Blob')} thrown", True)
    if power == CHARGE:
        ready = max((use.round + facts.number(CHARGE, "every_rounds") for use in fighter.uses_of(CHARGE)), default=0)
        if ready <= night.state.round:
            return Count("Charge is ready", True)
        return Count(f"Charge waits for round {ready}")
    if power == POISON:
        sharp = counted(sum(limb.sharp for limb in fighter.form.attacks), "sharp attack") if fighter.form else None
        return Count(f"Poison: +{facts.number(POISON, 'extra_dice')}d6 on {sharp or 'each sharp attack'}")
    return None


def trade(place: int, other: int, night: ClaydoniaNight) -> Traded:
    reading = night.working.reading("claydonia.dispute.trade-max", TradedMaximum)
    return Traded(fighter=place, other=other, own_maximum=reading is TradedMaximum.WITH_PLAYER)


def ending(night: ClaydoniaNight) -> Ending | None:
    arena = night.state
    seats = {arena.fighters[place].seat for place in living(night)}
    if not seats:
        if any(is_alive(each, night) for each in arena.fighters):
            return Ending(Finished(), "No living monster is left in the game.")
        return Ending(Finished(), "The last monsters died together.")
    if len(seats) == 1 and len(arena.order) > 1:
        last, *halves = (arena.fighters[place] for place in living(night))
        survivor = (changed(last, half=0) if halves else last).called(night.match.shown)
        return Ending(
            Finished(winners=tuple(seats)), f"{survivor} is the last one {'in the game' if arena.gone else 'alive'}."
        )
    return None


def body_of(name: str, design: Design, monster: Monster) -> Body:
    if monster.hit_point_dice_to_roll:
        raise ValueError("Roll its extra hit points first, and enter the total.")
    if monster.hit_points < 1:
        raise ValueError("It has no hit points to start on.")
    attacks = tuple(design.limbs[place] for place in monster.limbs_used) or (Limb(size=Size.WHOLE_BODY),)
    return Body(name=name, hp=monster.hit_points, legs=design.legs, attacks=attacks, missiles=design.missiles)


def fresh(body: Body) -> Fighter:
    """Return a kept monster that is not in the arena as an unhurt fighter."""
    return Fighter(seat=0, hp=body.hp, starting_hp=body.hp, body=body, basis=Basis(missile_dice=sum(body.missiles)))


def entering(place: int, body: Body) -> Entered:
    return Entered(fighter=place, body=body, keeps_total=True)


def roster(night: ClaydoniaNight | None, note: Note) -> dict[str, tuple[str, Fighter]]:
    """Return the monsters that a calculator can be about, with their names, by their key in a link."""
    found = {}
    if night:
        for place in living(night):
            fighter = night.state.fighters[place]
            found[str(place)] = fighter.called(night.match.shown), fighter
    fighting = [fighter.body for _, fighter in found.values()]
    for body in note.monsters:
        if body not in fighting:
            found[KEPT + body.name] = isolated(body.name), fresh(body)
    return found


def usual_pair(night: ClaydoniaNight) -> tuple[int, int]:
    """Return the places of the two monsters on which a calculator opens.

    The first is that of whoever holds the phone, or else has the turn. The second is the next player's.
    """
    arena = night.state
    seat_of = {place: arena.fighters[place].seat for place in living(night)}
    if not seat_of:
        return arena.place_of(arena.turn), arena.place_of(arena.turn)
    first = night.me if night.me is not None and night.me in seat_of.values() else arena.turn

    def turns_away(place: int) -> int:
        return (arena.order.index(seat_of[place]) - arena.order.index(first)) % len(arena.order)

    own, *later = sorted(seat_of, key=turns_away)
    return own, next((place for place in later if seat_of[place] != seat_of[own]), own)


def points(place: int, amount: int, healing: bool, night: ClaydoniaNight) -> Damage | Healed:
    """Return the event for an amount on Tonight's keypad. A monster that heals only by scavenging has had a meal."""
    if not healing:
        return Damage(fighter=place, amount=amount)
    powers = night.state.fighter(place).powers
    is_meal = SCAVENGER in powers and REGENERATE not in powers and VAMPIRIC not in powers
    return meal(place, amount, night) if is_meal else healed(place, amount, night)


def healed(place: int, amount: int, night: ClaydoniaNight) -> Healed:
    """Return the event for healing that stops at the monster's maximum."""
    return Healed(fighter=place, amount=amount, most=most_hp(night.state.fighter(place), night))


def meal(place: int, amount: int, night: ClaydoniaNight) -> Healed:
    """Return the event for a Scavenger's healing, which one reading lets pass its maximum."""
    capped = night.working.reading("claydonia.dispute.scavenge-cap", Cap) is Cap.CAPPED
    return healed(place, amount, night) if capped else Healed(fighter=place, amount=amount, most=MOST_HP)
