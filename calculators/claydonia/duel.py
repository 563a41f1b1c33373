"""A duel of two monsters that stay in reach and spend every attack on their own turns."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Self

from pydantic import StrictBool, model_validator

from calculators.claydonia.fight.sides import LARGEST_ERROR, Blow, Odds, Side
from calculators.claydonia.fight.solver import LONGEST_FIGHT, solve
from calculators.claydonia.health import Health, last_gasp
from calculators.claydonia.limbs import Limb, healing_sides, strikes_of, with_vampirism
from calculators.claydonia.rounded import RoundedOutcome
from calculators.core import facts
from calculators.core.fields import about
from calculators.core.inputs import Name, sized
from calculators.core.wording import listed, percent
from calculators.core.working import Scenario, Working

MOST_HP_WITH_HEALING = 150
_LONGER_THAN_AN_EVENING = 500
_HEADLINE_ERROR = 1e-6
_solved = lru_cache(maxsize=256)(solve)  # A page redraws for reasons that leave the fight as it was.
_FIRST, _SECOND = "the first monster", "the second monster"


class Initiative(StrEnum):
    ROLL_ONCE = "roll-once"
    EVERY_ROUND = "every-round"


class Fighter(Health):
    name: Annotated[Name | None, about("Name", "What the result calls it.")] = None
    attacks: Annotated[tuple[Limb, ...], sized(0, 5), about("Attacks", "The limbs that it attacks with every turn.")]
    poison: Annotated[StrictBool, about("Poison", "Whether it has Poison, which adds to sharp attacks.")] = False
    regenerate: Annotated[StrictBool, about("Regenerate", "Whether it has Regenerate.")] = False
    vampiric: Annotated[StrictBool, about("Vampiric", "Whether it has Vampiric Regeneration.")] = False

    @property
    def heals(self) -> bool:
        return self.regenerate or self.vampiric


class Duel(Scenario):
    first: Annotated[Fighter, about("First monster", "The one that acts first.")]
    second: Annotated[Fighter, about("Second monster", "The one that acts second.")]

    @model_validator(mode="after")
    def _within_reach_of_the_solver(self) -> Self:
        for name, fighter in (("first", self.first), ("second", self.second)):
            for field, points in (("hp", fighter.hp), ("starting_hp", fighter.starting_hp or 0)):
                if (self.first.heals or self.second.heals) and points > MOST_HP_WITH_HEALING:
                    raise ValueError(
                        f"{name}.{field}: must be from 1 to {MOST_HP_WITH_HEALING} when a monster heals, not {points:,}"
                    )
        return self


class DuelOdds(RoundedOutcome):
    """The figures are None if the fight is `endless`."""

    first_wins: float | None = None
    second_wins: float | None = None
    expected_rounds: float | None = None
    endless: bool


def _opening(name: str) -> str:
    """Return a name as it starts a sentence. A player's own spelling is left alone."""
    return name.capitalize() if name in (_FIRST, _SECOND) else name


def _side(fighter: Fighter, name: str, spare_hp: int, working: Working) -> Side:
    strikes = strikes_of(fighter.attacks, fighter.poison, working, name)
    mean = float(sum(strike.mean_damage for strike in strikes))
    attacks = f"attacks for {listed(strikes)}: {mean:.1f} damage a turn on average" if strikes else "has no attacks"
    working.step(f"{_opening(name)} has {fighter.hp:,} HP and {attacks}.", "claydonia.attack-sizes")
    if fighter.vampiric:
        strikes = with_vampirism(strikes, working, name)
    regeneration = facts.number("claydonia.regenerate", "dice") if fighter.regenerate else 0
    if regeneration:
        working.step(
            f"We take it that {name} moves a little on each of its turns, and so regenerates {regeneration}d6.",
            "claydonia.regenerate",
            "claydonia.dispute.regen-move",
        )
    most = fighter.maximum(working) if fighter.heals else fighter.hp
    if fighter.heals:
        working.step(f"{_opening(name)} can heal up to {most} HP.", "claydonia.dispute.max-hp")
    blows = tuple(Blow(float(strike.chance), strike.damage_dice, strike.healing_dice) for strike in strikes)
    return Side(fighter.hp + spare_hp, blows, regeneration, most + spare_hp, healing_sides())


def _rounds(rounds: float) -> str:
    return f"{rounds:,.0f} rounds" if rounds >= 100 else f"{rounds:.1f} rounds"


def _headline(duel: Duel, odds: Odds | None) -> str:
    if odds is None:
        if not duel.first.attacks and not duel.second.attacks:
            return "The fight is endless, as neither monster has an attack."
        return f"Healing makes this fight practically endless: it would last over {LONGEST_FIGHT:,} rounds on average."
    first, second = percent(odds.first_wins), percent(odds.second_wins)
    leader = _opening(duel.first.name or _FIRST)
    other = duel.second.name or (_SECOND if duel.first.name else "the second")
    if odds.rounds > _LONGER_THAN_AN_EVENING and (duel.first.heals or duel.second.heals):
        return f"Healing makes this fight all but endless: about {_rounds(odds.rounds)}. {leader} wins {first}."
    return f"{leader} wins {first} of the time and {other} {second}, in about {_rounds(odds.rounds)}."


def fight(duel: Duel) -> DuelOdds:
    return _fight(duel, LARGEST_ERROR)


def sketch(duel: Duel) -> DuelOdds:
    """Return the same headline in about half the time. The figures are right to six places."""
    return _fight(duel, _HEADLINE_ERROR)


def _fight(duel: Duel, error: float) -> DuelOdds:
    working = Working(duel)
    working.step(
        "Both stay in reach and spend every attack on their own turns. There are no counterattacks, missiles, "
        "critical hits or other powers.",
        "claydonia.turn",
        "claydonia.counterattacks",
        ours=True,
    )
    fresh = working.reading("claydonia.dispute.initiative", Initiative) is Initiative.EVERY_ROUND
    spare_hp, leader = last_gasp(working), duel.first.name or _FIRST
    working.step(
        f"{_opening(leader)} acts first in {'round one, and then half the time' if fresh else 'every round'}. "
        f"A monster dies {'below' if spare_hp else 'at'} 0 HP.",
        "claydonia.dispute.initiative",
        "claydonia.dispute.death",
    )
    first = _side(duel.first, leader, spare_hp, working)
    second = _side(duel.second, duel.second.name or _SECOND, spare_hp, working)
    if (odds := _solved(first, second, fresh, error)) is None:
        working.step("Neither monster can be expected to die, so no odds are given.", "claydonia.game-end")
        return working.outcome(DuelOdds, _headline(duel, odds), endless=True)
    exact = f"{odds.first_wins:.9f}"
    if 0 < odds.first_wins < 1:
        exact = {"0.000000000": "under 0.000000001", "1.000000000": "over 0.999999999"}.get(exact, exact)
    working.step(f"Over every way that the dice can fall, {leader}'s chance is {exact}.", "claydonia.game-end")
    return working.outcome(
        DuelOdds,
        _headline(duel, odds),
        first_wins=odds.first_wins,
        second_wins=odds.second_wins,
        expected_rounds=odds.rounds,
        endless=False,
    )
