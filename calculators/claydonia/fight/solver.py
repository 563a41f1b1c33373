"""Each side's chance to win a fight, right to nine places, and the rounds that it is expected to last."""

from calculators.claydonia.fight.sides import LARGEST_ERROR, Odds, Side
from calculators.core.dice import SIDES

LONGEST_FIGHT = 100_000
"""Rounding errors grow with the expected rounds, and beyond this many they could reach the ninth place."""

_NEVER_QUITE = 2**-53


def _can_win(side: Side, foe: Side, leads: bool, fresh_initiative: bool) -> bool:
    """Say whether the side wins when every roll goes its way."""
    sure = [blow for blow in foe.blows if blow.chance == 1]
    if not side.blows or not sure:
        return bool(side.blows)
    damage, foe_damage = SIDES * sum(blow.dice for blow in side.blows), sum(blow.dice for blow in sure)
    healing = SIDES * side.regeneration_dice + side.healing_sides * sum(blow.healing_dice for blow in side.blows)
    foe_healing = foe.regeneration_dice + sum(blow.healing_dice for blow in sure)
    hp, foe_hp, seen = side.hp, foe.hp, set()
    turns = [True, False] if leads else [False, True]
    while (hp, foe_hp) not in seen:
        seen.add((hp, foe_hp))
        for own_turn in turns:
            if own_turn:
                hp, foe_hp = max(hp, min(hp + healing, side.ceiling)), foe_hp - damage
            else:
                hp, foe_hp = hp - foe_damage, max(foe_hp, min(foe_hp + foe_healing, foe.ceiling))
            if min(hp, foe_hp) <= 0:
                return hp > 0
        turns = [True, False] if fresh_initiative else turns
    return True


def solve(first: Side, second: Side, fresh_initiative: bool = False, error: float = LARGEST_ERROR) -> Odds | None:
    """Return a fight's odds. `first` acts first in round one, and with `fresh_initiative` half the time after that.

    None means that the fight is endless, or is expected to outlast `LONGEST_FIGHT` rounds.
    A chance is 0 or 1 only if the result is certain. A larger `error` makes a fight with healing quicker.
    """
    # These are imported late, so that the game's other calculators and its pages do not wait for NumPy.
    from calculators.claydonia.fight.healing import healing_fight
    from calculators.claydonia.fight.race import race

    if not first.blows and not second.blows:
        return None
    heals = first.heals or second.heals
    odds = healing_fight(first, second, fresh_initiative, error) if heals else race(first, second, fresh_initiative)
    if odds is None or odds.rounds > LONGEST_FIGHT:
        return None
    if not _can_win(first, second, True, fresh_initiative):
        return Odds(0.0, 1.0, odds.rounds)
    if not _can_win(second, first, False, fresh_initiative):
        return Odds(1.0, 0.0, odds.rounds)
    first_wins, second_wins = (min(max(chance, _NEVER_QUITE), 1 - _NEVER_QUITE) for chance in odds[:2])
    return Odds(first_wins, second_wins, odds.rounds)
