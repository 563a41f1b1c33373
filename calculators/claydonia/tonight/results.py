"""What a result of Claydonia's calculators does to tonight's game."""

from typing import Any, NamedTuple

from calculators.claydonia.health import MOST_HP, last_gasp
from calculators.claydonia.limbs import healing_sides
from calculators.claydonia.monster import REGENERATE
from calculators.claydonia.powers.healing import SCAVENGER
from calculators.claydonia.tonight.state import CHARGE, DIVIDE, STOMP, TRADE, Damage, Divided, Healed, Reshaped, Used
from calculators.claydonia.tonight.tools import HEALING, KEYPAD, meal, most_hp, trade
from calculators.core.dice import SIDES
from calculators.tonight.events import Event
from calculators.tonight.night import Night

THROW_SELF, THROW_OPPONENT = "claydonia.throw-self", "claydonia.throw-opponent"


class Owed(NamedTuple):
    """Another roll that an attack calls for. `place` is None where the calculator does not know whose it is."""

    what: str
    place: int | None = None
    healing: bool = False


def rolled(op: str, amount: int, own: int, target: int, night: Night) -> Event:
    """A Stomp or a Charge is counted too, once it has been revealed."""
    if op in (STOMP, CHARGE) and op in night.state.fighter(own).powers:
        return Damage(fighter=target, amount=amount, by=own, power=op)
    if op == REGENERATE:
        return Healed(fighter=target, amount=amount, most=most_hp(night.state.fighter(target), night))
    return meal(target, amount, night) if op == SCAVENGER else Damage(fighter=target, amount=amount)


def hurts_only_itself(op: str, outcome: Any) -> bool:
    return op == THROW_SELF and not outcome.mean_damage


def has_a_roll(op: str, scenario: Any, outcome: Any) -> bool:
    """Whether the result leaves any damage or healing to enter for its monster."""
    if op in HEALING:
        return bool(outcome.mean_healed > 0)
    if not getattr(outcome, "allowed", True):
        return False
    is_unjudged = getattr(scenario, "appearance", 0) is None and getattr(outcome, "hit_chance", 0) > 0
    return bool(outcome.mean_damage or is_unjudged or hurts_only_itself(op, outcome))


def spent(op: str, outcome: Any, own: int, night: Night) -> Used | None:
    """A revealed Charge or Stomp that cannot hurt its target counts as used all the same."""
    if op in (STOMP, CHARGE) and outcome.allowed and op in night.state.fighter(own).powers:
        return Used(fighter=own, power=op, hit=outcome.hit_chance > 0)
    return None


def likeliest_rolls(op: str, outcome: Any) -> list[int]:
    """As many totals as a keypad holds. Damage that is only judged by eye gets the usual keys."""
    if op in HEALING:
        middle = outcome.dice * (SIDES + 1) / 2
        chances = {total: -abs(total - middle) for total in range(outcome.dice, outcome.dice * SIDES + 1)}
    else:
        chances = (outcome.thrown_damage if hurts_only_itself(op, outcome) else outcome.damage).exactly
    totals = sorted(filter(None, chances), key=lambda total: -chances[total])
    return sorted(totals[: len(KEYPAD)] or KEYPAD)


def still_owed(op: str, scenario: Any, outcome: Any, own: int | None, night: Night) -> list[Owed]:
    """Beyond the target's damage. `own` is None for a kept monster, which is not in the arena."""
    owed = []
    if own is not None:
        attacker = night.state.fighter(own).called(night.match.shown)
        if op == THROW_SELF and outcome.out_of_game:
            owed.append(Owed(f"enough damage to put {attacker} out", own))
        elif (op == THROW_SELF and not hurts_only_itself(op, outcome)) or (op == STOMP and scenario.own_dice):
            owed.append(Owed(f"the damage to {attacker}", own))
        if dice := getattr(outcome, "healing_dice", 0):
            owed.append(Owed(f"the {dice}d{healing_sides()} that {attacker} heals", own, healing=True))
        elif (healing := getattr(outcome, "healing", None)) and healing.mean:
            owed.append(Owed(f"what {attacker} heals", own, healing=True))
    if op == THROW_OPPONENT and outcome.out_of_game:
        owed.append(Owed("enough damage to put the thrown monster out"))
    elif op == THROW_OPPONENT and outcome.thrown_damage.mean:
        owed.append(Owed("the thrown monster's damage"))
    if op == STOMP and scenario.bystander_dice:
        owed.append(Owed("the damage to the others struck"))
    return owed


def sent_out(op: str, outcome: Any, target: int, night: Night) -> Damage | None:
    """One reading ends the game for a target that leaves the table. That is noted as all its hit points."""
    if op in (THROW_SELF, THROW_OPPONENT) or not getattr(outcome, "out_of_game", False):
        return None
    return Damage(fighter=target, amount=night.state.fighter(target).hp + last_gasp(night.working))


def outcome_for(op: str, scenario: Any, outcome: Any, own: int, target: int, night: Night) -> Event | None:
    """The event for a result that holds no odds."""
    fighter = night.state.fighter(own)
    if op == "claydonia.shape-shift" and outcome.allowed:
        wounds = max(fighter.starting_hp - fighter.hp, 0)
        return Reshaped(fighter=own, hp=scenario.new_form_hp - wounds, most=scenario.new_form_hp)
    if op == "claydonia.missile-mastery" and outcome.allowed and len(outcome.hp.exactly) == 1:
        gain = next(iter(outcome.hp.exactly)) - scenario.hp
        if outcome.maximum_follows and 0 < fighter.starting_hp + gain <= MOST_HP:
            return Reshaped(fighter=own, hp=fighter.hp + gain, most=fighter.starting_hp + gain)
        return Healed(fighter=own, amount=gain) if gain > 0 else Damage(fighter=own, amount=-gain) if gain else None
    if op == TRADE and own != target:
        return trade(own, target, night)
    return Divided(fighter=own, hurt=scenario.split_damage) if op == DIVIDE and outcome.allowed else None
