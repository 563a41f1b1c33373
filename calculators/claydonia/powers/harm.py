"""What the attacking powers share: damage by appearance, the table's edge, and the odds of a kill."""

from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Any

import icepool

from calculators.claydonia.health import HitPoints, last_gasp
from calculators.claydonia.limbs import Strike, healing_sides, with_vampirism
from calculators.claydonia.powers.rolls import NOTHING
from calculators.claydonia.rounded import RoundedOutcome
from calculators.claydonia.totals import total_of
from calculators.core.dice import Spread
from calculators.core.fields import about
from calculators.core.inputs import between
from calculators.core.wording import as_float, percent
from calculators.core.working import Out, Scenario, Working

MOST_APPEARANCE = 500
Appearance = Annotated[int, between(0, MOST_APPEARANCE)]


class Judge(StrEnum):
    CLAY_MASTER = "clay-master"
    CONSENSUS = "consensus"


class OffTable(StrEnum):
    RETURN_AT_EDGE = "return-at-edge"
    ELIMINATED = "eliminated"


class SharpPower(StrEnum):
    ANY_SHARP = "any-sharp"
    LIMBS_ONLY = "limbs-only"


class Aimed(Scenario):
    target_hp: Annotated[HitPoints | None, about("Target's hit points", "Give them for the chance to kill.")] = None


class Judged(Aimed):
    """`appearance` is None until somebody has judged it."""

    appearance: Annotated[
        Appearance | None, about("Damage by appearance", "What was judged. Leave it out until somebody has.")
    ] = None


class Harm(RoundedOutcome):
    """`damage` is the target's, with misses included. `out_of_game` is for leaving the table."""

    allowed: bool = True
    damage: Spread
    mean_damage: float
    kill_chance: float | None = None
    lethal_damage: int | None = None
    out_of_game: bool = False


class Blow(Harm):
    """One roll to hit, and then `dice` six-sided dice."""

    hit_chance: float = 0
    dice: int = 0
    healing_dice: int = 0


def harm(damage: icepool.Die[int], target_hp: int | None, working: Working) -> dict[str, Any]:
    """Return the fields of a `Harm`."""
    spread = Spread.of(damage)
    if target_hp is None or damage.max_outcome() == 0:
        return {"damage": spread, "mean_damage": spread.mean, "kill_chance": None if target_hp is None else 0}
    lethal = target_hp + last_gasp(working)
    kill_chance = damage.probability(">=", lethal)
    working.step(
        f"It takes {lethal:,} damage to kill the target, and with misses counted the chance is {percent(kill_chance)}.",
        "claydonia.hit-points",
        "claydonia.dispute.death",
    )
    return {"damage": spread, "mean_damage": spread.mean, "kill_chance": as_float(kill_chance), "lethal_damage": lethal}


def no_harm(aimed: Aimed, working: Working) -> dict[str, Any]:
    return harm(NOTHING, aimed.target_hp, working)


def kill_note(fields: dict[str, Any]) -> str:
    """Return the end of a headline, if the target's hit points are known."""
    return f" {percent(fields['kill_chance'])} to kill." if fields.get("lethal_damage") else ""


def judged(appearance: int | None, power: str, working: Working, whose: str = "the target's") -> int:
    """Return the damage by appearance that was entered. It is never estimated."""
    dispute = "claydonia.dispute.appearance"
    judge = "The whole table" if working.reading(dispute, Judge) is Judge.CONSENSUS else "The Clay Master"
    if appearance is None:
        text = f"{judge} judges the damage for {whose} appearance. None is entered, so the figures leave it out."
    else:
        text = f"{judge} gives {appearance} damage for {whose} appearance."
    working.step(text, power, dispute)
    return appearance or 0


def formula(dice: int, appearance: int | None) -> str:
    """Return damage in words, as in "3d6 + 4", "3d6 + appearance" or "4"."""
    parts = [f"{dice}d6" if dice else "", "appearance" if appearance is None else str(appearance or "")]
    return " + ".join(filter(None, parts)) or "0"


def is_out_of_game(working: Working) -> bool:
    dispute = "claydonia.dispute.off-table"
    out = working.reading(dispute, OffTable) is OffTable.ELIMINATED
    working.step(f"A monster that leaves the table {fate(out)}.", dispute)
    return out


def fate(out_of_game: bool) -> str:
    """Say what becomes of a monster that left the table. The rulebook is silent, so this is marked as ours."""
    return "is out of the game (by the chosen reading)" if out_of_game else "goes back where it left (our suggestion)"


def spare_the_fallen(working: Working) -> bool:
    """Note that a victim sent off the table takes no damage, and say whether it is out of the game."""
    working.step(
        "A monster sent off the table takes no damage from that attack.",
        "claydonia.off-the-table",
        "claydonia.settled.no-damage-off-table",
    )
    return is_out_of_game(working)


def sent_off_the_table(model: type[Out], aimed: Aimed, working: Working) -> Out:
    out = spare_the_fallen(working)
    headline = f"The target left the table, so it takes no damage. It {fate(out)}."
    return working.outcome(model, headline, out_of_game=out, **no_harm(aimed, working))


def is_poisoned(working: Working) -> bool:
    """Say whether Poison adds to a sharp Charge or a Bite."""
    dispute = "claydonia.dispute.poison-special"
    counts = working.reading(dispute, SharpPower) is SharpPower.ANY_SHARP
    text = "It is a sharp attack, so Poison adds its die." if counts else "Poison adds only to ordinary attacks."
    working.step(text, "claydonia.poison", dispute)
    return counts


def healing_dice(strike: Strike, vampiric: bool, working: Working) -> int:
    return with_vampirism([strike], working, "you")[0].healing_dice if vampiric else 0


def healing_note(dice: int) -> str:
    return f" You heal {dice}d{healing_sides()}." if dice else ""


def healed(dice: icepool.Die[int], working: Working) -> Spread:
    """Return what a vampire regains from several attacks, given how many healing dice they earn."""
    working.step("Healing stops at your maximum, which these figures ignore.", "claydonia.vampiric-regeneration")
    return Spread.of(total_of(dice, healing_sides()))


def healed_note(healing: Spread | None) -> str:
    return f" You heal {healing.mean:.1f} on average." if healing else ""


def note_average(chance: Fraction, fields: dict[str, Any], power: str, working: Working) -> None:
    if 0 < chance < 1 and (mean := fields["mean_damage"]):
        working.step(f"That averages {mean / chance:.1f} on a hit, and {mean:.1f} a try with misses counted.", power)
