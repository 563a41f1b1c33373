"""Attacking limbs, and the dice that each rolls once its size and the monster's powers are counted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Self

from pydantic import StrictBool, model_validator

from calculators.core import facts
from calculators.core.dice import hit_chance
from calculators.core.fields import about
from calculators.core.inputs import Input, between
from calculators.core.wording import counted, listed
from calculators.core.working import Working
from rules_kb.models import Frozen

MOST_DICE = 60
Dice = Annotated[int, between(1, MOST_DICE)]


class Size(StrEnum):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    GIANT = "giant"
    HUGE = "huge"
    WHOLE_BODY = "whole-body"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()


class SizeLadder(StrEnum):
    AS_PRINTED = "as-printed"
    EVERY_STEP = "every-step"


class VampireDice(StrEnum):
    PER_DIE = "per-die"
    PER_HIT = "per-hit"


class PoisonVampire(StrEnum):
    HEALS = "heals"
    LIMB_ONLY = "limb-only"


class SizeRow(Frozen):
    key: Size
    dice: int
    to_hit: int


class Limb(Input):
    """A `size` from the table, or `dice` and `to_hit`. Given with a size, they are the Clay Master's overrides."""

    size: Annotated[Size | None, about("Size", "Its row of the attack table.")] = None
    dice: Annotated[Dice | None, about("Damage dice", "The six-sided dice that a hit deals, if not its size's.")] = None
    to_hit: Annotated[
        Annotated[int, between(2, 12)] | None,
        about("Roll to hit", "The least total of two dice that hits, if not its size's."),
    ] = None
    sharp: Annotated[StrictBool, about("Sharp", "Whether it can carry Poison.")] = False

    @model_validator(mode="after")
    def _rated(self) -> Self:
        if self.size is None and (self.dice is None or self.to_hit is None):
            raise ValueError(
                f"give its dice (1 to {MOST_DICE}) and roll to hit (2 to 12), or a size: {listed(Size, 'or')}"
            )
        return self


@dataclass(frozen=True)
class Strike:
    """One limb or missile, ready to roll. `to_hit` is None for a missile that has already struck."""

    dice: int
    to_hit: int | None
    sharp: bool = False
    poison_dice: int = 0
    healing_dice: int = 0

    @property
    def chance(self) -> Fraction:
        return Fraction(1) if self.to_hit is None else hit_chance(self.to_hit)

    @property
    def damage_dice(self) -> int:
        return self.dice + self.poison_dice

    @property
    def mean_damage(self) -> Fraction:
        return self.chance * self.damage_dice * Fraction(7, 2)

    def __str__(self) -> str:
        return f"{self.damage_dice}d6" + ("" if self.to_hit is None else f" on {self.to_hit}+")


def size_table() -> dict[Size, SizeRow]:
    return {row.key: row for row in facts.rows("claydonia.attack-sizes", SizeRow)}


def most_attacks() -> int:
    return facts.number("claydonia.attack-limit", "attacks")


def _to_hit(size: Size, working: Working) -> int:
    table = size_table()
    stepped = table[Size.SMALL].to_hit + list(table).index(size)
    if stepped == table[size].to_hit:
        return stepped
    ladder = working.reading("claydonia.dispute.size-ladder", SizeLadder)
    return stepped if ladder is SizeLadder.EVERY_STEP else table[size].to_hit


def _strike(limb: Limb, working: Working) -> Strike:
    if limb.size is None:
        assert limb.dice is not None
        return Strike(limb.dice, limb.to_hit, limb.sharp)
    return Strike(limb.dice or size_table()[limb.size].dice, limb.to_hit or _to_hit(limb.size, working), limb.sharp)


def strikes_of(limbs: Sequence[Limb], poison: bool, working: Working, owner: str = "the monster") -> list[Strike]:
    strikes = [_strike(limb, working) for limb in limbs]
    if not poison:
        return strikes
    extra, sharp = facts.number("claydonia.poison", "extra_dice"), sum(limb.sharp for limb in limbs)
    working.step(
        f"Poison adds {extra}d6 to each sharp attack, and {owner} has {counted(sharp, 'sharp attack')}."
        if sharp
        else f"Poison adds nothing, as {owner} has no sharp attack.",
        "claydonia.poison",
    )
    return [replace(strike, poison_dice=extra if strike.sharp else 0) for strike in strikes]


def healing_sides() -> int:
    return facts.number("claydonia.vampiric-regeneration", "heal_die_sides")


def with_vampirism(strikes: Sequence[Strike], working: Working, owner: str = "the attacker") -> list[Strike]:
    """Return the same strikes, each with the dice that it heals when it hits."""
    each = facts.number("claydonia.vampiric-regeneration", "heal_dice")
    rules = ["claydonia.vampiric-regeneration", "claydonia.dispute.vampire-dice"]
    if working.reading("claydonia.dispute.vampire-dice", VampireDice) is VampireDice.PER_HIT:
        counts, basis = [1] * len(strikes), "each hit"
    else:
        counts, basis = [strike.damage_dice for strike in strikes], "each damage die of a hit"
        if any(strike.poison_dice for strike in strikes):
            rules.append("claydonia.dispute.poison-vampire")
            if working.reading("claydonia.dispute.poison-vampire", PoisonVampire) is PoisonVampire.LIMB_ONLY:
                counts, basis = [strike.dice for strike in strikes], f"{basis}, but not for the Poison die"
    working.step(f"Vampiric Regeneration heals {owner} {each}d{healing_sides()} for {basis}.", *rules)
    return [replace(strike, healing_dice=each * count) for strike, count in zip(strikes, counts, strict=True)]
