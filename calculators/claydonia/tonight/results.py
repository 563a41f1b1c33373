"""What a result of Claydonia's calculators does to tonight's game.

`own` and `target` are places in the arena. `own` is None for a kept monster, which is not in it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from calculators.claydonia.attack import TurnOdds
from calculators.claydonia.health import MOST_HP, last_gasp
from calculators.claydonia.limbs import healing_sides
from calculators.claydonia.powers.charge import Impact
from calculators.claydonia.powers.divide import Halves, Split
from calculators.claydonia.powers.drop import Fall
from calculators.claydonia.powers.flight import Pass
from calculators.claydonia.powers.harm import Blow, Harm, Judged
from calculators.claydonia.powers.healing import Healing
from calculators.claydonia.powers.mastery import Handled, Handling
from calculators.claydonia.powers.shape_shift import NewForm, Shift
from calculators.claydonia.powers.stomp import Crush, Shoe
from calculators.claydonia.powers.throw_opponent import OpponentCollision
from calculators.claydonia.powers.throw_self import SelfCollision
from calculators.claydonia.powers.throws import Collision
from calculators.claydonia.tonight.state import CHARGE, STOMP, Damage, Divided, Healed, Reshaped, Used
from calculators.claydonia.tonight.tools import KEYPAD, ClaydoniaNight
from calculators.core.dice import SIDES
from calculators.core.working import Scenario
from calculators.tonight.events import Event

Attack = TurnOdds | Harm
"""The result of a turn's attacks, or of an attacking power."""

_COUNTED_POWERS: Mapping[type[Attack], str] = {Crush: STOMP, Impact: CHARGE}


class Owed(NamedTuple):
    """Another roll that an attack calls for. `place` is None where the calculator does not know whose it is."""

    what: str
    place: int | None = None
    healing: bool = False


def _is_allowed(attack: Attack) -> bool:
    return isinstance(attack, TurnOdds) or attack.allowed


def _counted_power(attack: Attack, own: int, night: ClaydoniaNight) -> str | None:
    """Return the power whose uses Tonight counts, if this attack is one and the monster has revealed it."""
    power = _COUNTED_POWERS.get(type(attack))
    return power if power in night.state.fighter(own).powers else None


def dealt(attack: Attack, own: int | None, target: int, amount: int, night: ClaydoniaNight) -> Damage:
    """Return the event for the damage that was really rolled. It also counts a revealed Stomp or Charge."""
    if own is not None and (power := _counted_power(attack, own, night)):
        return Damage(fighter=target, amount=amount, by=own, power=power)
    return Damage(fighter=target, amount=amount)


def spent(attack: Attack, own: int | None, night: ClaydoniaNight) -> Used | None:
    """Return the event that counts a revealed Stomp or Charge as used, although it cannot hurt its target."""
    if own is None or not (isinstance(attack, Blow) and attack.allowed):
        return None
    power = _counted_power(attack, own, night)
    return Used(fighter=own, power=power, hit=attack.hit_chance > 0) if power else None


def hurts_only_itself(attack: Attack) -> bool:
    """Say whether a monster has thrown itself and missed."""
    return isinstance(attack, SelfCollision) and not attack.mean_damage


def has_a_roll(scenario: Scenario, attack: Attack) -> bool:
    """Say whether an attack leaves any damage to enter."""
    if not _is_allowed(attack):
        return False
    is_unjudged = isinstance(scenario, Judged) and scenario.appearance is None
    may_hit = isinstance(attack, Blow) and attack.hit_chance > 0
    return attack.mean_damage > 0 or (is_unjudged and may_hit) or hurts_only_itself(attack)


def _keypad_of(likelihoods: Mapping[int, float]) -> list[int]:
    """Return as many of the likeliest totals as a keypad holds. Damage that is only judged gets the usual keys."""
    likeliest_first = sorted((total for total in likelihoods if total), key=lambda total: -likelihoods[total])
    return sorted(likeliest_first[: len(KEYPAD)] or KEYPAD)


def likeliest_damage(attack: Attack) -> list[int]:
    if isinstance(attack, SelfCollision) and hurts_only_itself(attack):
        return _keypad_of(attack.thrown_damage.exactly)
    return _keypad_of(attack.damage.exactly)


def likeliest_healing(healing: Healing) -> list[int]:
    middle = healing.dice * (SIDES + 1) / 2
    return _keypad_of({total: -abs(total - middle) for total in range(healing.dice, healing.dice * SIDES + 1)})


def _owed_to_the_attacker(scenario: Scenario, attack: Attack, own: int, night: ClaydoniaNight) -> list[Owed]:
    owed, attacker = [], night.state.fighter(own).called(night.match.shown)
    lands_on_the_target = isinstance(attack, SelfCollision) and not hurts_only_itself(attack)
    stomps_on_itself = isinstance(scenario, Shoe) and scenario.own_dice > 0
    if isinstance(attack, SelfCollision) and attack.out_of_game:
        owed.append(Owed(f"enough damage to put {attacker} out", own))
    elif lands_on_the_target or stomps_on_itself:
        owed.append(Owed(f"the damage to {attacker}", own))
    if isinstance(attack, Blow) and attack.healing_dice:
        owed.append(Owed(f"the {attack.healing_dice}d{healing_sides()} that {attacker} heals", own, healing=True))
    elif isinstance(attack, TurnOdds | Fall | Pass) and attack.healing and attack.healing.mean:
        owed.append(Owed(f"what {attacker} heals", own, healing=True))
    return owed


def still_owed(scenario: Scenario, attack: Attack, own: int | None, night: ClaydoniaNight) -> list[Owed]:
    """Return the rolls that an attack calls for beyond its target's damage."""
    if not _is_allowed(attack):
        return []
    owed = [] if own is None else _owed_to_the_attacker(scenario, attack, own, night)
    if isinstance(attack, OpponentCollision):
        if attack.out_of_game:
            owed.append(Owed("enough damage to put the thrown monster out"))
        elif attack.thrown_damage.mean:
            owed.append(Owed("the thrown monster's damage"))
    if isinstance(scenario, Shoe) and scenario.bystander_dice:
        owed.append(Owed("the damage to the others struck"))
    return owed


def sent_out(attack: Attack, target: int, night: ClaydoniaNight) -> Damage | None:
    """Return the loss of all a target's hit points, if it has left the table and a reading ends its game for that.

    In a throw it is the thrown monster that leaves, which `still_owed` reports.
    """
    if isinstance(attack, TurnOdds | Collision) or not attack.out_of_game:
        return None
    return Damage(fighter=target, amount=night.state.fighter(target).hp + last_gasp(night.working))


def shape_shifted(shift: Shift, form: NewForm, own: int, night: ClaydoniaNight) -> Reshaped | None:
    if not form.allowed:
        return None
    fighter = night.state.fighter(own)
    wounds = max(fighter.starting_hp - fighter.hp, 0)
    return Reshaped(fighter=own, hp=shift.new_form_hp - wounds, most=shift.new_form_hp)


def missile_handled(handling: Handling, handled: Handled, own: int, night: ClaydoniaNight) -> Event | None:
    """Return the event for a use of Missile Mastery, if it changes the monster's hit points by a sure amount."""
    if not handled.allowed or len(handled.hp.exactly) != 1:
        return None
    fighter, gain = night.state.fighter(own), next(iter(handled.hp.exactly)) - handling.hp
    if handled.maximum_follows and 0 < fighter.starting_hp + gain <= MOST_HP:
        return Reshaped(fighter=own, hp=fighter.hp + gain, most=fighter.starting_hp + gain)
    if gain > 0:
        return Healed(fighter=own, amount=gain)
    return Damage(fighter=own, amount=-gain) if gain < 0 else None


def divided(split: Split, halves: Halves, own: int, night: ClaydoniaNight) -> Divided | None:
    return Divided(fighter=own, hurt=split.split_damage) if halves.allowed else None
