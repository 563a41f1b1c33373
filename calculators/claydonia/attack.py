"""The odds of one turn's attacks and missiles against one target."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from math import lcm
from typing import Annotated, Self

import icepool
from pydantic import StrictBool, model_validator

from calculators.claydonia.criticals import Criticals, critical_chance, criticals_in_play
from calculators.claydonia.health import Health, HitPoints, last_gasp
from calculators.claydonia.limbs import Dice, Limb, Strike, healing_sides, most_attacks, strikes_of, with_vampirism
from calculators.claydonia.rounded import RoundedOutcome
from calculators.claydonia.totals import total_of
from calculators.core import facts
from calculators.core.dice import SIDES, Spread
from calculators.core.fields import about
from calculators.core.inputs import Input, between, sized
from calculators.core.wording import as_float, listed, percent
from calculators.core.working import Scenario, Working
from rules_kb.models import Frozen

MOST_BOWL_SPANS = 30


class MissileHit(StrEnum):
    REAL_THROW = "real-throw"
    ROLL_SEVEN = "roll-seven"
    THROW_AND_ROLL = "throw-and-roll"


class MissileBudget(StrEnum):
    SEPARATE = "separate"
    USE_ATTACKS = "use-attacks"


class Missile(Input):
    """`hit` says whether the real throw touched the target."""

    dice: Annotated[Dice, about("Damage dice", "The six-sided dice that the missile deals.")]
    hit: Annotated[StrictBool, about("Hit", "Whether the real throw touched the target.")] = True


class Turn(Scenario):
    """`attacker` caps the healing of a `vampiric` monster, and `bowl_spans` is how far a critical Bowl would go."""

    attacks: Annotated[tuple[Limb, ...], sized(0, 5), about("Attacks", "The limbs that attack this turn.")]
    target_hp: Annotated[HitPoints, about("Target's hit points", "What the target has now.")]
    poison: Annotated[StrictBool, about("Poison", "Whether the attacker has Poison, which adds to sharp attacks.")] = (
        False
    )
    vampiric: Annotated[StrictBool, about("Vampiric", "Whether the attacker has Vampiric Regeneration.")] = False
    attacker: Annotated[Health | None, about("Attacker", "Its hit points, which cap a vampire's healing.")] = None
    missiles: Annotated[
        tuple[Missile, ...], sized(0, 3), about("Missiles thrown", "The missiles thrown at the target this turn.")
    ] = ()
    criticals: Annotated[StrictBool, about("Critical hits", "Whether a double 6 rolls on the critical hit table.")] = (
        False
    )
    bowl_spans: Annotated[
        int,
        between(0, MOST_BOWL_SPANS),
        about("Hand-spans that a critical Bowl would go", "It counts only with critical hits."),
    ] = 0

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.attacks and not self.missiles:
            raise ValueError(f"attacks: is missing; add 1 to {most_attacks()}, or a missile")
        return self


class AttackOdds(Frozen):
    """One limb's odds, before critical hits."""

    dice: int
    to_hit: int
    hit_chance: float
    mean_damage: float

    @classmethod
    def of(cls, strike: Strike) -> Self:
        assert strike.to_hit is not None
        return cls(
            dice=strike.damage_dice,
            to_hit=strike.to_hit,
            hit_chance=float(strike.chance),
            mean_damage=float(strike.mean_damage),
        )


class TurnOdds(RoundedOutcome):
    mean_damage: float
    miss_chance: float
    kill_chance: float
    lethal_damage: int
    attacks: tuple[AttackOdds, ...]
    damage: Spread
    healing: Spread | None


def _limbs_used(turn: Turn, working: Working) -> Sequence[Limb]:
    room, dispute = most_attacks() - len(turn.missiles), "claydonia.dispute.missile-budget"
    if len(turn.attacks) <= room:
        return turn.attacks
    if working.reading(dispute, MissileBudget) is MissileBudget.SEPARATE:
        working.step("Missiles are thrown on top of your attacks.", "claydonia.turn", dispute)
        return turn.attacks
    working.step(
        f"Each missile uses one of your {most_attacks()} attacks, so only the first {room} limbs are counted.",
        "claydonia.attack-limit",
        dispute,
    )
    return turn.attacks[:room]


def _thrown(missiles: Sequence[Missile], working: Working) -> list[Strike]:
    """Return the missiles that can still do damage."""
    if not missiles:
        return []
    reading = working.reading("claydonia.dispute.missile-hit", MissileHit)
    to_hit = None if reading is MissileHit.REAL_THROW else facts.number("claydonia.standard-to-hit", "to_hit")
    strikes = [Strike(missile.dice, to_hit) for missile in missiles if missile.hit or reading is MissileHit.ROLL_SEVEN]
    how = {
        MissileHit.REAL_THROW: "A missile hits if the real throw touches the target",
        MissileHit.ROLL_SEVEN: f"A missile hits on a roll of {to_hit} or more, whatever your aim",
        MissileHit.THROW_AND_ROLL: f"A missile must touch the target, and then needs a roll of {to_hit} or more",
    }
    working.step(
        f"{how[reading]}. Yours add {listed(strikes, empty='nothing')}.",
        "claydonia.missile-damage",
        "claydonia.dispute.missile-hit",
    )
    return strikes


def _dice_dealt(limbs: Sequence[Strike], criticals: Criticals | None) -> icepool.Die[int]:
    """Return the number of damage dice. Hits are counted too, as one critical power needs the third."""
    states = {(0, 0): 1}
    critical = critical_chance() if criticals else Fraction(0)
    for made, limb in enumerate(limbs):
        plain = [(0, 0, 1 - limb.chance), (1, limb.damage_dice, limb.chance - critical)]
        on_critical = [criticals.dice(limb, hits + 1) if criticals else {} for hits in range(made + 1)]
        results = [plain + [(1, more, critical * share) for more, share in each.items()] for each in on_critical]
        # Whole weights over one denominator are far quicker to add up than fractions.
        ways = lcm(*(chance.denominator for each in results for *_, chance in each))
        weights = [[(hit, more, int(chance * ways)) for hit, more, chance in each] for each in results]
        after: dict[tuple[int, int], int] = defaultdict(int)
        for (hits, dice), so_far in states.items():
            for hit, more, weight in weights[hits]:
                after[hits + hit, dice + more] += so_far * weight
        states = after
    dealt: dict[int, int] = defaultdict(int)
    for (_, dice), weight in states.items():
        dealt[dice] += weight
    return icepool.Die({dice: weight for dice, weight in dealt.items() if weight}).simplify()


def _die(chances: dict[int, Fraction]) -> icepool.Die[int]:
    ways = lcm(*(chance.denominator for chance in chances.values()))
    return icepool.Die({outcome: int(chance * ways) for outcome, chance in chances.items() if chance})


def _on_a_hit(strike: Strike, dice: int) -> icepool.Die[int]:
    return _die({dice: strike.chance, 0: 1 - strike.chance})


def _healing(turn: Turn, strikes: Sequence[Strike], working: Working) -> Spread:
    dice = [_on_a_hit(strike, strike.healing_dice) for strike in with_vampirism(strikes, working)]
    healed = total_of(sum(dice, icepool.Die([0])), healing_sides())
    if turn.attacker is None:
        working.step("Healing stops at your maximum, which these figures ignore.", "claydonia.vampiric-regeneration")
        return Spread.of(healed)
    most = turn.attacker.maximum(working)
    room = max(most - turn.attacker.hp, 0)
    working.step(
        f"You have {turn.attacker.hp} HP and a maximum of {most}, so you can regain {room or 'none'}.",
        "claydonia.dispute.max-hp",
    )
    return Spread.of(healed.clip(None, room))


def _headline(turn: Turn, damage: Spread, kill_chance: Fraction, healing: Spread | None) -> str:
    alone = len(turn.attacks) == 1 and not turn.missiles and not turn.criticals
    hits = f"{percent(damage.at_least(1))} chance to hit, and " if alone else ""
    kills = f"{percent(kill_chance)}{'' if alone else ' chance'} to kill a target on {turn.target_hp:,} HP"
    heals = f", healing {healing.mean:.1f}" if healing else ""
    caveat = " Crits count dice only." if turn.criticals else ""
    return f"{hits}{kills}. Average damage {damage.mean:.1f}{heals}.{caveat}"


def odds(turn: Turn) -> TurnOdds:
    working = Working(turn)
    limbs = strikes_of(_limbs_used(turn, working), turn.poison, working, "the attacker")
    if limbs:
        each = listed(f"{limb} ({percent(limb.chance)})" for limb in limbs)
        working.step(
            f"Roll two dice to hit with each limb: {each}.", "claydonia.attack-sizes", "claydonia.settled.hit-numbers"
        )
    missiles = _thrown(turn.missiles, working)
    criticals = criticals_in_play(len(limbs), turn.bowl_spans, working) if turn.criticals and limbs else None
    dice = sum((_on_a_hit(missile, missile.dice) for missile in missiles), _dice_dealt(limbs, criticals))
    damage = total_of(dice, SIDES)
    healing = _healing(turn, [*limbs, *missiles], working) if turn.vampiric else None
    lethal = turn.target_hp + last_gasp(working)
    kill_chance, miss_chance = damage.probability(">=", lethal), damage.probability(0)
    working.step(
        f"It takes {lethal:,} damage to kill the target. The chance of that much is {percent(kill_chance)}, "
        f"and of no damage at all {percent(miss_chance)}.",
        "claydonia.hit-points",
        "claydonia.dispute.death",
    )
    spread = Spread.of(damage)
    return working.outcome(
        TurnOdds,
        _headline(turn, spread, kill_chance, healing),
        mean_damage=spread.mean,
        miss_chance=as_float(miss_chance),
        kill_chance=as_float(kill_chance),
        lethal_damage=lethal,
        attacks=[AttackOdds.of(limb) for limb in limbs],
        damage=spread,
        healing=healing,
    )
