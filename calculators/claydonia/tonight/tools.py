"""Claydonia's calculators on tonight's game. Only revealed powers reach them."""

from enum import StrEnum
from typing import Any, NamedTuple

from calculators.claydonia.health import MOST_HP, MOST_MISSILE_DICE, MOST_SPLITS, last_gasp, maximum
from calculators.claydonia.limbs import Limb, Size
from calculators.claydonia.monster import FLIGHT, POISON, REGENERATE, VAMPIRIC, Design, Monster, walking_pace
from calculators.claydonia.powers.healing import SCAVENGER, Cap
from calculators.claydonia.powers.mastery import MASTERY
from calculators.claydonia.tonight.note import Note
from calculators.claydonia.tonight.state import (
    BLOBS,
    CHARGE,
    DIVIDE,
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
from calculators.core.working import Scenario, Working
from calculators.tonight.events import Event, Finished, changed
from calculators.tonight.night import Chosen, Ending, GoneError, Inputs, Night

BUILDER = "claydonia.monster"
DUEL = "claydonia.duel"
HEALING = (REGENERATE, SCAVENGER)
KEPT = "kept:"
"""In a link, before the name of a kept monster that is not in the arena."""
KEYPAD = range(1, 19)
AIMED = ("attack", "charge", "bowl", "drop", "stomp", "swoop", "throw-opponent", "throw-self", "slam", "toss", "bite")
OF_TWO = tuple(f"claydonia.{tool}" for tool in (*AIMED, "duel", "trade-bodies"))
OF_ONE = tuple(
    f"claydonia.{tool}" for tool in ("regenerate", "scavenger", "divide-self", "shape-shift", "missile-mastery")
)


class StompLimit(StrEnum):
    TWO_SUCCESSES = "two-successes"
    TWO_ATTEMPTS = "two-attempts"


class TradeMaximum(StrEnum):
    WITH_BODY = "with-body"
    WITH_PLAYER = "with-player"


class Count(NamedTuple):
    """What a revealed power has left. It is `ready` if it can be used now."""

    text: str
    ready: bool = False


def is_alive(fighter: Fighter, night: Night) -> bool:
    return fighter.hp > 0 or fighter.hp + last_gasp(night.working) > 0


def living(night: Night) -> list[int]:
    """Places among the fighters, in turn order."""
    arena: Arena = night.state
    places = [place for place, fighter in enumerate(arena.fighters) if is_alive(fighter, night)]
    return sorted(places, key=lambda place: arena.order.index(arena.fighters[place].seat))


def most_hp(fighter: Fighter, night: Night) -> int:
    most = max(maximum(fighter.starting_hp, _missile_dice(fighter), night.working, _halvings(fighter)), 1)
    return most if fighter.body else min(most, fighter.starting_hp)  # With no body, it may have paid for missiles.


def _missile_dice(fighter: Fighter) -> int:
    return min(fighter.basis.missile_dice, MOST_MISSILE_DICE)


def _halvings(fighter: Fighter) -> int:
    return min(fighter.basis.halvings, MOST_SPLITS)


def next_turn(night: Night) -> Turn | None:
    arena: Arena = night.state
    alive = [arena.fighters[place].seat for place in living(night)]
    later = [seat for seat in arena.order[arena.order.index(arena.turn) + 1 :] if seat in alive]
    if later:
        return Turn(seat=later[0], round=arena.round)
    return Turn(seat=alive[0], round=arena.round + 1) if alive else None


def stomps_used(fighter: Fighter, night: Night) -> int:
    tries = night.working.reading("claydonia.dispute.stomp-limit", StompLimit) is StompLimit.TWO_ATTEMPTS
    return sum(use.hit or tries for use in fighter.uses_of(STOMP))


def count_of(power: str, fighter: Fighter, night: Night) -> Count | None:
    if power == STOMP:
        left = max(facts.number(STOMP, "uses") - stomps_used(fighter, night), 0)
        return Count(f"{counted(left, 'Stomp')} left", left > 0)
    if power == BLOBS:
        return Count(f"{counted(len(fighter.uses_of(BLOBS)), 'Blob')} thrown", True)
    if power == CHARGE:
        ready = max((use.round + facts.number(CHARGE, "every_rounds") for use in fighter.uses_of(CHARGE)), default=0)
        return (
            Count("Charge is ready", True) if ready <= night.state.round else Count(f"Charge waits for round {ready}")
        )
    if power == POISON:
        sharp = counted(sum(limb.sharp for limb in fighter.form.attacks), "sharp attack") if fighter.form else None
        return Count(f"Poison: +{facts.number(POISON, 'extra_dice')}d6 on {sharp or 'each sharp attack'}")
    return None


def trade(place: int, other: int, night: Night) -> Traded:
    reading = night.working.reading("claydonia.dispute.trade-max", TradeMaximum)
    return Traded(fighter=place, other=other, own_maximum=reading is TradeMaximum.WITH_PLAYER)


def ending(night: Night) -> Ending | None:
    arena: Arena = night.state
    seats = {arena.fighters[place].seat for place in living(night)}
    if not seats:
        return Ending(Finished(), "The last monsters died together.")
    if len(seats) == 1 and len(arena.order) > 1:
        last, *halves = (arena.fighters[place] for place in living(night))
        survivor = (changed(last, half=0) if halves else last).called(night.match.shown)
        return Ending(Finished(winners=tuple(seats)), f"{survivor} is the last one alive.")
    return None


def body_of(name: str, design: Design, monster: Monster) -> Body:
    if monster.hit_point_dice_to_roll:
        raise ValueError("Roll its extra hit points first, and enter the total.")
    if monster.hit_points < 1:
        raise ValueError("It has no hit points to start on.")
    attacks = tuple(design.limbs[place] for place in monster.limbs_used) or (Limb(size=Size.WHOLE_BODY),)
    return Body(name=name, hp=monster.hit_points, legs=design.legs, attacks=attacks, missiles=design.missiles)


def fresh(body: Body) -> Fighter:
    """A kept monster that is not in the arena."""
    return Fighter(seat=0, hp=body.hp, starting_hp=body.hp, body=body, basis=Basis(missile_dice=sum(body.missiles)))


def entering(place: int, body: Body) -> Entered:
    return Entered(fighter=place, body=body, keeps_total=True)


def roster(night: Night | None, note: Note) -> dict[str, tuple[str, Fighter]]:
    """The monsters that a calculator can be about, with their names: by a place in the arena, or by a kept one's."""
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


def _health(fighter: Fighter) -> Inputs:
    began = {"starting_hp": fighter.starting_hp, "missile_dice": _missile_dice(fighter), "splits": _halvings(fighter)}
    return {"hp": max(fighter.hp, 1), **began}


def _to_split(fighter: Fighter) -> Inputs:
    """Divide Self takes the whole monster's total, and halves it once for each earlier split."""
    return {
        "hp": max(fighter.hp, 1),
        "starting_hp": fighter.whole_hp or fighter.starting_hp,
        "missile_dice": _missile_dice(fighter),
        "earlier_splits": min(fighter.splits, MOST_SPLITS),
    }


def _to_charge(fighter: Fighter, night: Night | None) -> Inputs:
    """A flyer's wings are not known, so nor is its reach."""
    this_round = night.state.round if night else 1
    body = None if FLIGHT in fighter.powers else fighter.form
    return {
        "charged_last_round": any(use.round >= this_round - 1 for use in fighter.uses_of(CHARGE)),
        "movement": walking_pace(body.legs, night.working if night else Working(Scenario())) if body else None,
    }


def _arms(fighter: Fighter) -> Inputs:
    limbs = fighter.form.attacks if fighter.form else ()
    attacks = {"attacks": [limb.model_dump(mode="json", exclude_defaults=True) for limb in limbs]} if limbs else {}
    return attacks | {"poison": POISON in fighter.powers, "vampiric": VAMPIRIC in fighter.powers}


def _duellist(fighter: Fighter) -> Inputs:
    name = {"name": fighter.body.name} if fighter.body else {}
    return {"attacks": [], **name, **_health(fighter), **_arms(fighter), "regenerate": REGENERATE in fighter.powers}


def _powers_that_bear(tool: str, own: Fighter, target: Fighter) -> Inputs:
    """Poison on a Charge or a Bite depends on the model's shape, so that is left to the player."""
    if tool in ("bowl", "charge", "stomp"):
        return {"vampiric": VAMPIRIC in own.powers}
    if tool in ("drop", "toss"):
        return {"target_flies": FLIGHT in target.powers}
    if tool in ("throw-opponent", "throw-self"):
        return {"target_has_missile_mastery": MASTERY in target.powers}
    return {}


def meeting(op: str, own: Fighter, target: Fighter, night: Night | None = None) -> Inputs:
    """A calculator's inputs for one monster, acting on another if it needs one."""
    tool = op.partition(".")[2]
    if tool == "duel":
        first, second = _duellist(own), _duellist(target)
        if first.get("name", "").casefold() == second.get("name", "").casefold():
            first.pop("name", None)
            second.pop("name", None)
        return {"first": first, "second": second}
    if tool == "trade-bodies":
        return {"own": _health(own), "target": _health(target)}
    if tool == "shape-shift":
        return {"wounds": max(own.starting_hp - own.hp, 0), "traded_body": own.body_from is not None}
    if tool == "missile-mastery":
        return {"hp": max(own.hp, 1), "heals": REGENERATE in own.powers or VAMPIRIC in own.powers}
    if tool not in AIMED:
        return _to_split(own) if op == DIVIDE else _health(own)
    aimed = {"target_hp": max(target.hp, 1), **_powers_that_bear(tool, own, target)}
    if tool == "attack":
        return aimed | _arms(own) | ({"attacker": _health(own)} if VAMPIRIC in own.powers else {})
    if tool == "stomp":
        landed = sum(use.hit for use in own.uses_of(STOMP))
        return aimed | {"landed": min(landed, facts.number(STOMP, "uses")), "missed": len(own.uses_of(STOMP)) - landed}
    if tool == "charge":
        return aimed | _to_charge(own, night)
    if tool == "throw-self":
        return aimed | {"hp": max(own.hp, 1)}
    return aimed | (_arms(own) if tool in ("swoop", "drop") else {})


def usual_pair(night: Night) -> tuple[int, int]:
    """The living monster of whoever holds the phone, or else has the turn, and the next one along."""
    arena: Arena = night.state
    seats, turn = {place: arena.fighters[place].seat for place in living(night)}, arena.order.index
    first = night.me if night.me in seats.values() else arena.turn
    along = sorted(seats, key=lambda place: (turn(seats[place]) - turn(first)) % len(arena.order)) or [arena.turn]
    return along[0], next((place for place in along[1:] if seats[place] != seats[along[0]]), along[0])


def inputs(op: str, night: Night) -> Inputs | None:
    if op not in OF_ONE + OF_TWO:
        return None
    own, target = (night.state.fighters[place] for place in usual_pair(night))
    if op == DUEL and not (own.body and target.body):
        return None
    return meeting(op, own, target, night)


def _public(inputs: Inputs) -> Inputs:
    """Without what is only unknown: a power that is not revealed may be there all the same, and so may attacks."""
    known = {key: _public(value) if isinstance(value, dict) else value for key, value in inputs.items()}
    return {key: value for key, value in known.items() if value is not None and value is not False and value != []}


def standing(op: str, night: Night, chosen: Chosen, given: Inputs) -> Inputs | None:
    who = chosen.get("who")
    if op == BUILDER:
        return {} if who else None
    whom = chosen.get("whom") if op in OF_TWO else who
    if op not in OF_ONE + OF_TWO or not who or not whom:
        return None
    alive = roster(night, night.note)
    for place, fighter in enumerate(night.state.fighters):
        if str(place) in (who, whom) and str(place) not in alive:
            raise GoneError(f"{fighter.called(night.match.shown)} is dead.")
    if who not in alive or whom not in alive:
        return None
    return _public(meeting(op, alive[who][1], alive[whom][1], night))


def event(op: str, scenario: Any, outcome: Any, night: Night) -> Event | None:
    """Odds are no result, and what does follow depends on which monsters meet: see `tonight_results`."""
    return None


def points(place: int, amount: int, healing: bool, night: Night) -> Event:
    if not healing:
        return Damage(fighter=place, amount=amount)
    fighter = night.state.fighter(place)
    is_meal = SCAVENGER in fighter.powers and not {REGENERATE, VAMPIRIC} & set(fighter.powers)
    return meal(place, amount, night) if is_meal else Healed(fighter=place, amount=amount, most=most_hp(fighter, night))


def meal(place: int, amount: int, night: Night) -> Healed:
    """A Scavenger's healing, which one reading lets pass its maximum."""
    capped = night.working.reading("claydonia.dispute.scavenge-cap", Cap) is Cap.CAPPED
    return Healed(fighter=place, amount=amount, most=most_hp(night.state.fighter(place), night) if capped else MOST_HP)
