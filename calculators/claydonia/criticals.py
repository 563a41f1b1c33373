"""Critical hits: the damage dice that a double 6 ends up dealing to the target."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from calculators.claydonia.limbs import Strike
from calculators.claydonia.tables import Resolution, Row, Table, dice_for
from calculators.core import facts
from calculators.core.dice import hit_chance
from calculators.core.wording import percent
from calculators.core.working import Working

_POISON = "claydonia.poison"
_THROW = "claydonia.use-opponent-as-missile"
_ADD_TO_A_HIT = {_POISON, "claydonia.poke", "claydonia.change-places", "claydonia.vampiric-regeneration"}


def critical_chance() -> Fraction:
    return hit_chance(2 * facts.number("claydonia.critical-hits", "double"))


@dataclass(frozen=True)
class Criticals:
    rows: dict[Row, Fraction]
    resolution: Resolution
    power_dice: dict[str, int]

    def dice(self, strike: Strike, hits: int) -> dict[int, Fraction]:
        """Return the chance of each number of damage dice, for a critical hit that is hit number `hits` of the turn."""
        chances: dict[int, Fraction] = defaultdict(Fraction)
        on_table = [power for row in self.rows for power in row.powers]
        for row, chance in self.rows.items():
            chances[max(self._dice_with(power, strike, hits) for power in row.powers or on_table)] += chance
        return chances

    def _dice_with(self, power: str, strike: Strike, hits: int) -> int:
        extra = self.power_dice.get(power, 0)
        if self.resolution is Resolution.REPLACES_HIT and power not in _ADD_TO_A_HIT:
            return extra
        if self.resolution is Resolution.USUAL_COSTS:
            usable = {_POISON: strike.sharp, _THROW: hits == facts.number(_THROW, "hits_needed")}
            return strike.damage_dice + extra * usable.get(power, False)
        return strike.damage_dice + extra


def _explain(criticals: Criticals, working: Working) -> None:
    dice, rule = criticals.power_dice, "claydonia.dispute.crit-resolution"
    if criticals.resolution is Resolution.USUAL_COSTS:
        working.step(
            f"Powers keep their usual costs, and we take it that no attack is spare to pay them. That leaves Poison "
            f"({dice[_POISON]}d6) on a sharp limb, and throwing the target ({dice[_THROW]}d6) on your third hit.",
            rule,
            ours=True,
        )
        return
    bowl = f"{dice['claydonia.bowl']}d6" if dice["claydonia.bowl"] else "nothing until you say how far it goes"
    how = (
        "adds to the hit"
        if criticals.resolution is Resolution.FREE_EXTRA
        else "is always taken, and replaces the limb's dice unless it only adds to a hit"
    )
    working.step(
        f"The power {how}: Stomp deals {dice['claydonia.stomp']}d6, throwing the target {dice[_THROW]}d6, "
        f"the Drop {dice['claydonia.drop']}d6, Poison {dice[_POISON]}d6 and the Bowl {bowl}.",
        rule,
    )


def criticals_in_play(attacks: int, bowl_spans: int, working: Working) -> Criticals:
    working.step(
        f"A double 6 is a critical hit: {percent(critical_chance())} for each attack"
        + (f", and {percent(1 - (1 - critical_chance()) ** attacks)} for at least one." if attacks > 1 else "."),
        "claydonia.critical-hits",
    )
    criticals = Criticals(
        rows=dice_for(Table.CRITICAL, working).chances(Table.CRITICAL),
        resolution=working.reading("claydonia.dispute.crit-resolution", Resolution),
        power_dice={
            "claydonia.stomp": facts.number("claydonia.stomp", "dice"),
            "claydonia.drop": facts.number("claydonia.drop", "dice"),
            "claydonia.bowl": bowl_spans * facts.number("claydonia.bowl", "dice_per_span"),
            _THROW: facts.number(_THROW, "thrown_dice"),
            _POISON: facts.number(_POISON, "extra_dice"),
        },
    )
    _explain(criticals, working)
    working.step(
        "These odds cover dice damage only. They leave out damage by appearance, as from Slam or Poke, and any "
        "change that a critical hit makes to healing.",
        "claydonia.dispute.appearance",
    )
    working.step(
        "Given a choice, you take the most dice. A Stomp lands wholly on the target, a second Poison die adds to "
        "the first, and only limbs score critical hits.",
        "claydonia.critical-hit-table",
        ours=True,
    )
    return criticals
