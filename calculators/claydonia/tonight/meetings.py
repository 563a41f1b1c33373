"""What each calculator takes from tonight's monsters: one acting alone, or on a target. Only revealed powers count."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from calculators.claydonia.catalogue import ATTACK, DUEL, MONSTER
from calculators.claydonia.health import MOST_SPLITS
from calculators.claydonia.monster import FLIGHT, POISON, REGENERATE, VAMPIRIC, walking_pace
from calculators.claydonia.powers import attacking, changing
from calculators.claydonia.powers.mastery import MASTERY
from calculators.claydonia.tonight.state import CHARGE, STOMP, Fighter
from calculators.claydonia.tonight.tools import ClaydoniaNight, roster, usual_pair
from calculators.core import facts
from calculators.core.working import AnyCalculator, Scenario, Working
from calculators.tonight.logic import LiveTool
from calculators.tonight.night import Chosen, GoneError, Inputs


class Pair(NamedTuple):
    """The monster that acts, and its target. `night` is None for two kept monsters with no game in progress."""

    own: Fighter
    target: Fighter
    night: ClaydoniaNight | None = None


def _hp(fighter: Fighter) -> int:
    """Return a living monster's hit points as the calculators take them. One reading lets it live on 0."""
    return max(fighter.hp, 1)


def _health(fighter: Fighter) -> Inputs:
    return {
        "hp": _hp(fighter),
        "starting_hp": fighter.starting_hp,
        "missile_dice": fighter.missile_dice,
        "splits": fighter.halvings,
    }


def _arms(fighter: Fighter) -> Inputs:
    inputs: Inputs = {}
    if fighter.form:
        inputs["attacks"] = [limb.model_dump(mode="json", exclude_defaults=True) for limb in fighter.form.attacks]
    return inputs | {"poison": POISON in fighter.powers, "vampiric": VAMPIRIC in fighter.powers}


def _aimed(pair: Pair) -> Inputs:
    return {"target_hp": _hp(pair.target)}


def _attack(pair: Pair) -> Inputs:
    inputs = _swoop(pair)
    if VAMPIRIC in pair.own.powers:
        inputs["attacker"] = _health(pair.own)
    return inputs


def _swoop(pair: Pair) -> Inputs:
    return _aimed(pair) | _arms(pair.own)


def _toss(pair: Pair) -> Inputs:
    return _aimed(pair) | {"target_flies": FLIGHT in pair.target.powers}


def _drop(pair: Pair) -> Inputs:
    return _toss(pair) | _arms(pair.own)


def _one_blow(pair: Pair) -> Inputs:
    """Return what a Bowl, a Charge and a Stomp share. Poison depends on the model's shape, so the player says."""
    return _aimed(pair) | {"vampiric": VAMPIRIC in pair.own.powers}


def _stomp(pair: Pair) -> Inputs:
    uses = pair.own.uses_of(STOMP)
    landed = sum(use.hit for use in uses)
    return _one_blow(pair) | {"landed": min(landed, facts.number(STOMP, "uses")), "missed": len(uses) - landed}


def _charge(pair: Pair) -> Inputs:
    own, night = pair.own, pair.night
    this_round = night.state.round if night else 1
    movement = None
    if own.form and FLIGHT not in own.powers:  # A flyer's wings are not known, so nor is its reach.
        movement = walking_pace(own.form.legs, night.working if night else Working(Scenario()))
    charged = any(use.round >= this_round - 1 for use in own.uses_of(CHARGE))
    return _one_blow(pair) | {"charged_last_round": charged, "movement": movement}


def _throw_opponent(pair: Pair) -> Inputs:
    return _aimed(pair) | {"target_has_missile_mastery": MASTERY in pair.target.powers}


def _throw_self(pair: Pair) -> Inputs:
    return _throw_opponent(pair) | {"hp": _hp(pair.own)}


def _duellist(fighter: Fighter) -> Inputs:
    name = {"name": fighter.body.name} if fighter.body else {}
    return {"attacks": [], **name, **_health(fighter), **_arms(fighter), "regenerate": REGENERATE in fighter.powers}


def _duel(pair: Pair) -> Inputs:
    first, second = _duellist(pair.own), _duellist(pair.target)
    if first.get("name", "").casefold() == second.get("name", "").casefold():
        first.pop("name", None)
        second.pop("name", None)
    return {"first": first, "second": second}


def _trade_bodies(pair: Pair) -> Inputs:
    return {"own": _health(pair.own), "target": _health(pair.target)}


def _own_health(pair: Pair) -> Inputs:
    return _health(pair.own)


def _divide_self(pair: Pair) -> Inputs:
    """Return the inputs of Divide Self, which takes the whole monster's total and halves it for each earlier split."""
    own = pair.own
    return {
        "hp": _hp(own),
        "starting_hp": own.whole_hp or own.starting_hp,
        "missile_dice": own.missile_dice,
        "earlier_splits": min(own.splits, MOST_SPLITS),
    }


def _shape_shift(pair: Pair) -> Inputs:
    own = pair.own
    return {"wounds": max(own.starting_hp - own.hp, 0), "traded_body": own.body_from is not None}


def _missile_mastery(pair: Pair) -> Inputs:
    return {"hp": _hp(pair.own), "heals": REGENERATE in pair.own.powers or VAMPIRIC in pair.own.powers}


def _known_for_sure(inputs: Inputs) -> Inputs:
    """Leave out what is only unknown: a power that is not revealed may be there all the same, and so may attacks."""
    known = {key: _known_for_sure(value) if isinstance(value, dict) else value for key, value in inputs.items()}
    return {key: value for key, value in known.items() if value is not None and value is not False and value != []}


@dataclass(frozen=True)
class Meeting:
    """A calculator that is about tonight's monsters. One that `needs_bodies` is only for those that have been named."""

    calculator: AnyCalculator
    inputs: Callable[[Pair], Inputs]
    has_target: bool = True
    needs_bodies: bool = False
    sides: tuple[str, str] = ("Monster", "Target")

    def opening(self, night: ClaydoniaNight) -> Inputs | None:
        own, target = (night.state.fighters[place] for place in usual_pair(night))
        if self.needs_bodies and not (own.body and target.body):
            return None
        return self.inputs(Pair(own, target, night))

    def facts(self, night: ClaydoniaNight, chosen: Chosen, given: Inputs) -> Inputs | None:
        who = chosen.get("who")
        whom = chosen.get("whom") if self.has_target else who
        if not who or not whom:
            return None
        alive = {key: fighter for key, (_, fighter) in roster(night, night.note).items()}
        for place, fighter in enumerate(night.state.fighters):
            if str(place) in (who, whom) and str(place) not in alive:
                fate = "out of the game" if fighter.seat in night.state.gone else "dead"
                raise GoneError(f"{fighter.called(night.match.shown)} is {fate}.")
        if who not in alive or whom not in alive:
            return None
        return _known_for_sure(self.inputs(Pair(alive[who], alive[whom], night)))


MEETINGS = {
    meeting.calculator.op: meeting
    for meeting in (
        Meeting(ATTACK, _attack),
        Meeting(DUEL, _duel, needs_bodies=True, sides=("First", "Second")),
        Meeting(attacking.BITE, _aimed),
        Meeting(attacking.BOWL, _one_blow),
        Meeting(attacking.CHARGE, _charge),
        Meeting(attacking.DROP, _drop),
        Meeting(attacking.SLAM, _aimed),
        Meeting(attacking.STOMP, _stomp),
        Meeting(attacking.SWOOP, _swoop),
        Meeting(attacking.THROW_OPPONENT, _throw_opponent),
        Meeting(attacking.THROW_SELF, _throw_self),
        Meeting(attacking.TOSS, _toss),
        Meeting(changing.TRADE_BODIES, _trade_bodies),
        Meeting(changing.DIVIDE_SELF, _divide_self, has_target=False),
        Meeting(changing.MISSILE_MASTERY, _missile_mastery, has_target=False),
        Meeting(changing.REGENERATE, _own_health, has_target=False),
        Meeting(changing.SCAVENGER, _own_health, has_target=False),
        Meeting(changing.SHAPE_SHIFT, _shape_shift, has_target=False),
    )
}


def _builder_facts(night: ClaydoniaNight, chosen: Chosen, given: Inputs) -> Inputs | None:
    """Take nothing from the game, but keep following it while the monster is being built for one of its players."""
    return {} if chosen.get("who") else None


# None has an `event`: odds are no result, and what does follow depends on which monsters meet. See `results.py`.
LIVE_TOOLS = (
    LiveTool(MONSTER, facts=_builder_facts),
    *(LiveTool(each.calculator, opening=each.opening, facts=each.facts) for each in MEETINGS.values()),
)
