"""A monster's body, for the powers that need its maximum hit points."""

from fractions import Fraction
from typing import Annotated

import icepool

from calculators.claydonia.health import (
    MOST_MISSILE_DICE,
    HitPoints,
    Splits,
    last_gasp,
    maximum,
    plain_hit_points,
)
from calculators.core.fields import about
from calculators.core.inputs import Input, between
from calculators.core.wording import percent
from calculators.core.working import Working

MAX_HP = "claydonia.dispute.max-hp"
MissileDice = Annotated[int, between(0, MOST_MISSILE_DICE)]


class Build(Input):
    """How a monster began the game. `starting_hp` is the usual total less its missiles, unless given."""

    starting_hp: Annotated[
        HitPoints | None,
        about("HP at the start", "What it began the game on, if not the usual total less its missiles."),
    ] = None
    missile_dice: Annotated[
        MissileDice, about("Missile dice at the start", "The dice of all the missiles that it began with.")
    ] = 0

    @property
    def began_on(self) -> int:
        return self.starting_hp or plain_hit_points(self.missile_dice)

    def maximum(self, working: Working, whose: str = "Your") -> int:
        most = maximum(self.began_on, self.missile_dice, working)
        why = ": the total at the start of the game" if most == self.began_on else ", as only missiles change it"
        working.step(f"{whose} maximum is {most:,} HP{why}.", MAX_HP)
        return most


class Body(Build):
    hp: Annotated[HitPoints, about("HP now", "The hit points that it has now.")]


class Piece(Body):
    """A monster that may be a part of a divided one."""

    splits: Splits = 0

    @property
    def began_on(self) -> int:
        return self.starting_hp or plain_hit_points(self.missile_dice, self.splits)

    def maximum(self, working: Working, whose: str = "Your") -> int:
        if not self.splits:
            return super().maximum(working, whose)
        most = maximum(self.began_on, self.missile_dice, working, self.splits)
        working.step(
            f"{whose} maximum is {most:,} HP: its share of the whole monster's.",
            MAX_HP,
            "claydonia.dispute.divide-again",
        )
        return most


def out_of(hp: int, most: int) -> str:
    """Return hit points beside their maximum, which they may be above."""
    return f"{hp:,} HP of {most:,}" if hp <= most else f"{hp:,} HP ({hp - most:,} above a maximum of {most:,})"


def note_surplus(body: Body, working: Working, whose: str = "Your") -> None:
    if body.hp > body.began_on:
        working.step(
            f"{whose} {body.hp:,} HP are more than the {body.began_on:,} at the start, as they can be after a meal or "
            "an absorbed missile. If the monster began on more, change its HP at the start.",
            MAX_HP,
            ours=True,
        )


def is_dead(hp: int, working: Working) -> bool:
    if hp:
        return hp < 0
    dead = not last_gasp(working)
    working.step(f"A monster {'dies at' if dead else 'fights on at'} exactly 0 HP.", "claydonia.dispute.death")
    return dead


def death_chance(hp: icepool.Die[int], working: Working) -> Fraction:
    if hp.min_outcome() > 0:
        return Fraction(0)
    chance = Fraction(hp.probability("<=", -last_gasp(working)))
    working.step(f"The chance that this kills you is {percent(chance)}.", "claydonia.dispute.death")
    return chance
