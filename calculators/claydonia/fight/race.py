"""A fight with no healing, which is a race: the turns that each side needs for a kill are independent."""

from collections.abc import Iterator

import numpy as np

from calculators.claydonia.fight.chances import damage_by_healing_dice, exactly_and_at_least
from calculators.claydonia.fight.sides import Odds, Side

_NEGLIGIBLE = 1e-13


def _turns(attacker: Side, target_hp: int) -> Iterator[tuple[float, float]]:
    """Yield the chance that the target dies on each turn, and that it is still alive afterwards."""
    damage = damage_by_healing_dice(attacker)[1]
    lethal = exactly_and_at_least(damage, target_hp + 1)[1][0, :0:-1]
    weights = np.array([lethal, 1 - lethal])
    step = damage[0, :target_hp]
    wounds = np.zeros(target_hp)
    wounds[0] = 1
    while True:
        dies, lives = (weights @ wounds).tolist()
        yield dies, lives
        wounds = np.convolve(wounds, step)[:target_hp]


def race(first: Side, second: Side, fresh_initiative: bool) -> Odds:
    """Return the odds of a fight with no healing. At least one side must have an attack."""
    first_wins = second_wins = rounds = 0.0
    both_alive = first_leads = 1.0
    turns = zip(_turns(first, second.hp), _turns(second, first.hp), strict=False)
    while both_alive > _NEGLIGIBLE:
        (second_dies, second_lives), (first_dies, first_lives) = next(turns)
        both_would_die = first_dies * second_dies
        rounds += both_alive
        first_wins += second_dies * first_lives + both_would_die * first_leads
        second_wins += first_dies * second_lives + both_would_die * (1 - first_leads)
        both_alive, first_leads = first_lives * second_lives, 0.5 if fresh_initiative else 1.0
    return Odds(first_wins, second_wins, rounds)
