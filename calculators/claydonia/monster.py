"""The monster builder: a body and a power give movement, hit points and attacks."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from calculators.claydonia.attack import AttackOdds
from calculators.claydonia.health import maximum, missile_cost, usual_hit_points
from calculators.claydonia.limbs import Dice, Limb, Size, Strike, most_attacks, strikes_of
from calculators.claydonia.tables import all_powers
from calculators.core import facts
from calculators.core.dice import SIDES
from calculators.core.fields import about
from calculators.core.inputs import between, distinct, quoted, sized
from calculators.core.wording import counted, listed
from calculators.core.working import Outcome, Scenario, Working
from rules_kb.loading import library
from rules_kb.models import Frozen

MOST_LEGS = 1000
MOST_LIMBS = 20
MOST_MISSILES = 25
MUTATION = "claydonia.mutation"
ENDURANCE = "claydonia.endurance"
FLIGHT = "claydonia.flight"
POISON = "claydonia.poison"
REGENERATE = "claydonia.regenerate"
VAMPIRIC = "claydonia.vampiric-regeneration"
_BLOBS = "claydonia.blobs-of-death"


class TwelveDice(StrEnum):
    SOFT_CEILING = "soft-ceiling"
    AS_PRINTED = "as-printed"


class HugeOnly(StrEnum):
    SOLE_ATTACK = "sole-attack"
    ONE_AMONG_OTHERS = "one-among-others"


class LegsTypo(StrEnum):
    ONE_OR_TWO = "one-or-two"
    ONE_UNCOVERED = "one-uncovered"


class BlobCost(StrEnum):
    FREE_BLOBS = "free-blobs"
    PAID_BLOBS = "paid-blobs"


class Flaw(StrEnum):
    """Something to show the Clay Master, who may waive it."""

    TOO_MANY_DICE = "too-many-dice"
    HUGE_NOT_ALONE = "huge-not-alone"
    TWO_HUGE = "two-huge"
    BODY_WITH_LIMBS = "body-with-limbs"
    NOTHING_SHARP = "nothing-sharp"
    NO_WINGS = "no-wings"

    @property
    def warning(self) -> tuple[str, str]:
        """Return what is wrong, and the entry that says so."""
        guide = facts.number("claydonia.attacking-limbs", "damage_dice_guide")
        return {
            Flaw.TOO_MANY_DICE: (f"Its attacks add up to more than {guide}d6.", "claydonia.dispute.twelve-dice"),
            Flaw.HUGE_NOT_ALONE: ("A Huge attack should be its only one.", "claydonia.dispute.huge-only"),
            Flaw.TWO_HUGE: ("It should have only one Huge attack.", "claydonia.dispute.huge-only"),
            Flaw.BODY_WITH_LIMBS: ("A whole-body attack is for a monster with no limbs.", "claydonia.attack-sizes"),
            Flaw.NOTHING_SHARP: ("Poison needs a sharp limb.", POISON),
            Flaw.NO_WINGS: ("Flight needs wings or other flying gear.", FLIGHT),
        }[self]


class _Pace(Frozen):
    least_legs: int
    spans: int


def _known_power(power: str) -> str:
    if power not in all_powers():
        raise ValueError(f"{quoted(power)} is not a power; the powers are {', '.join(all_powers())}")
    return power


Power = Annotated[
    str, AfterValidator(_known_power), Field(json_schema_extra=lambda schema: schema.update(enum=[*all_powers()]))
]


def endurance_rolls() -> range:
    dice = facts.number(ENDURANCE, "dice")
    return range(dice, dice * SIDES + 1)


class Design(Scenario):
    """`missiles` are each one's dice. `rolled_powers` are a mutant's, once they are known."""

    legs: Annotated[int, between(0, MOST_LEGS), about("Legs", "They set its movement.")]
    limbs: Annotated[
        tuple[Limb, ...], sized(0, MOST_LIMBS), about("Attacking limbs", "With none, it attacks with its whole body.")
    ] = ()
    missiles: Annotated[
        tuple[Dice, ...], sized(0, MOST_MISSILES), about("Missiles", "The damage dice of each missile.")
    ] = ()
    power: Annotated[Power | None, about("Power", "The id of its power's entry, such as claydonia.poison.")] = None
    rolled_powers: Annotated[
        tuple[Power, ...], sized(0, 4), about("Rolled powers", "A mutant's powers, once they are known.")
    ] = ()
    flying_limbs: Annotated[
        int, between(0, MOST_LIMBS), about("Wings or other flying limbs", "They set its movement in Flight.")
    ] = 0
    endurance_roll: Annotated[
        Annotated[int, between(8, 48)] | None, about("Endurance roll", "The total of Endurance's dice, once rolled.")
    ] = None
    waived: Annotated[
        tuple[Flaw, ...], sized(0, len(Flaw)), about("Waived warnings", "The flaws that the Clay Master has allowed.")
    ] = ()

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.rolled_powers and (self.power != MUTATION or MUTATION in self.rolled_powers):
            raise ValueError("rolled_powers: only a monster whose power is Mutation has them, and it cannot be one")
        distinct((library()[power].title for power in self.rolled_powers), "rolled_powers", "name each power once")
        if self.endurance_roll is not None and not self.has(ENDURANCE):
            raise ValueError("endurance_roll: only a monster with Endurance has one")
        return self

    def has(self, power: str) -> bool:
        return power in (self.power, *self.rolled_powers)


class Monster(Outcome):
    """`movement` is None when the Clay Master must set it. `limbs_used` are the places in `limbs` of its attacks."""

    movement: int | None
    flying_movement: int | None
    hit_points: int
    hit_point_dice_to_roll: int
    max_hit_points: int | None
    missile_dice: int
    attacks: tuple[AttackOdds, ...]
    limbs_used: tuple[int, ...]
    damage_dice: int
    mean_damage: float
    warnings: tuple[Flaw, ...]
    waived: tuple[Flaw, ...]

    @property
    def starts_on(self) -> str:
        return f"{self.hit_points}" + (f" + {self.hit_point_dice_to_roll}d6" if self.hit_point_dice_to_roll else "")


def walking_pace(legs: int, working: Working) -> int | None:
    if legs == 1 and working.reading("claydonia.dispute.legs-typo", LegsTypo) is LegsTypo.ONE_UNCOVERED:
        working.step("The Clay Master sets the speed of a one-legged monster.", "claydonia.dispute.legs-typo")
        return None
    spans = max(pace.spans for pace in facts.rows("claydonia.movement", _Pace) if pace.least_legs <= legs)
    working.step(f"With {counted(legs, 'leg')}, it moves {counted(spans, 'hand-span')}.", "claydonia.movement")
    return spans


def _flying_movement(design: Design, working: Working) -> int | None:
    if not design.has(FLIGHT) or not design.flying_limbs:
        return None
    each, most = facts.number(FLIGHT, "spans_per_limb"), facts.number(FLIGHT, "most_spans")
    spans = min(each * design.flying_limbs, most)
    working.step(f"It flies {spans} hand-spans: {each} for each flying limb, up to {most}.", FLIGHT)
    return spans


def _paid_missile_dice(design: Design, working: Working) -> int:
    dice = sum(design.missiles)
    if design.has(_BLOBS):
        blobs, each = facts.number(_BLOBS, "blobs"), facts.number("claydonia.missile-damage", "marble_dice")
        paid = working.reading("claydonia.dispute.blob-cost", BlobCost) is BlobCost.PAID_BLOBS
        price = "paid for like any missile" if paid else "free"
        working.step(
            f"Its {blobs} Blobs of Death, of {each}d6 each, are {price}.", _BLOBS, "claydonia.dispute.blob-cost"
        )
        dice += blobs * each * paid
    return dice


def _hit_points(design: Design, missile_dice: int, working: Working) -> int:
    points = usual_hit_points() - missile_cost(missile_dice)
    working.step(f"A monster starts from {usual_hit_points()} hit points.", "claydonia.hit-points")
    if missile_dice:
        working.step(f"{missile_dice}d6 of missiles cost {missile_cost(missile_dice)}.", "claydonia.missile-cost")
    if design.has(MUTATION):
        cost = facts.number(MUTATION, "hit_point_cost")
        working.step(f"Mutation costs {cost}, and gives {facts.number(MUTATION, 'powers')} random powers.", MUTATION)
        points -= cost
    if design.has(ENDURANCE):
        bonus = design.endurance_roll or f"{facts.number(ENDURANCE, 'dice')}d6, still to be rolled"
        working.step(f"Endurance adds {bonus}.", ENDURANCE)
    return points + (design.endurance_roll or 0)


def _attacks(design: Design, working: Working) -> dict[int, Strike]:
    """Return the limbs that do most damage on average, by their place in the list."""
    if not design.limbs:
        working.step("With no attacking limbs, it attacks with its whole body.", "claydonia.attack-sizes")
    strikes = strikes_of(design.limbs or [Limb(size=Size.WHOLE_BODY)], design.has(POISON), working)
    best = sorted(range(len(strikes)), key=lambda place: -strikes[place].mean_damage)[: most_attacks()]
    if len(best) < len(strikes):
        working.step(
            f"Only {most_attacks()} limbs can attack in a round, so we count the best and the rest are spares.",
            "claydonia.attack-limit",
        )
    used = {place: strikes[place] for place in sorted(best)}
    working.step(f"It attacks for {listed(used.values())}.", "claydonia.attack-sizes")
    return used


def _flaws(design: Design, limb_dice: int, working: Working) -> list[Flaw]:
    sizes = [limb.size for limb in design.limbs]
    huge_with_others = Size.HUGE in sizes and len(sizes) > 1
    huge = working.reading("claydonia.dispute.huge-only", HugeOnly) if huge_with_others else None
    found = {
        Flaw.TOO_MANY_DICE: limb_dice > facts.number("claydonia.attacking-limbs", "damage_dice_guide")
        and working.reading("claydonia.dispute.twelve-dice", TwelveDice) is TwelveDice.SOFT_CEILING,
        Flaw.HUGE_NOT_ALONE: huge is HugeOnly.SOLE_ATTACK,
        Flaw.TWO_HUGE: huge is HugeOnly.ONE_AMONG_OTHERS and sizes.count(Size.HUGE) > 1,
        Flaw.BODY_WITH_LIMBS: Size.WHOLE_BODY in sizes and len(sizes) > 1,
        Flaw.NOTHING_SHARP: design.has(POISON) and not any(limb.sharp for limb in design.limbs),
        Flaw.NO_WINGS: design.has(FLIGHT) and not design.flying_limbs,
    }
    flaws = [flaw for flaw, is_there in found.items() if is_there]
    for flaw in flaws:
        text, rule = flaw.warning
        verdict = "has waived this" if flaw in design.waived else "may waive this"
        working.step(f"{text} The Clay Master {verdict}.", rule)
    return flaws


def _headline(monster: Monster) -> str:
    if monster.hit_points + SIDES * monster.hit_point_dice_to_roll <= 0:
        return f"It would start on {monster.hit_points} hit points, so it needs fewer missiles."
    heals = "" if monster.max_hit_points in (None, monster.hit_points) else f" (heals to {monster.max_hit_points})"
    moves = f"moves {counted(monster.movement, 'span')}" if monster.movement else "speed set by the Clay Master"
    flies = f", flies {monster.flying_movement}" if monster.flying_movement else ""
    flaws = [flaw.replace("-", " ") for flaw in monster.warnings]
    warnings = f" Warning: {flaws[0]}{f', and {len(flaws) - 1} more' if flaws[1:] else ''}." if flaws else ""
    warnings += f" {len(monster.waived)} waived." if monster.waived else ""
    attacks = f"{counted(len(monster.attacks), 'attack')} for {monster.damage_dice}d6"
    return f"{monster.starts_on} HP{heals}, {moves}{flies}, {attacks} (average {monster.mean_damage:.1f}).{warnings}"


def build(design: Design) -> Monster:
    working = Working(design)
    movement, flying_movement = walking_pace(design.legs, working), _flying_movement(design, working)
    missile_dice = _paid_missile_dice(design, working)
    hit_points = _hit_points(design, missile_dice, working)
    to_roll = facts.number(ENDURANCE, "dice") if design.has(ENDURANCE) and not design.endurance_roll else 0
    heals = (design.has(REGENERATE) or design.has(VAMPIRIC)) and not to_roll
    most = maximum(hit_points, missile_dice, working) if heals else None
    if heals:
        working.step(f"It can heal up to {most} hit points.", "claydonia.dispute.max-hp")
    attacks = _attacks(design, working)
    flaws = _flaws(design, sum(strike.dice for strike in attacks.values()), working)
    monster = working.outcome(
        Monster,
        "",
        movement=movement,
        flying_movement=flying_movement,
        hit_points=hit_points,
        hit_point_dice_to_roll=to_roll,
        max_hit_points=most,
        missile_dice=missile_dice,
        attacks=[AttackOdds.of(strike) for strike in attacks.values()],
        limbs_used=list(attacks) if design.limbs else [],
        damage_dice=sum(strike.damage_dice for strike in attacks.values()),
        mean_damage=float(sum(strike.mean_damage for strike in attacks.values())),
        warnings=[flaw for flaw in flaws if flaw not in design.waived],
        waived=[flaw for flaw in flaws if flaw in design.waived],
    )
    return monster.model_copy(update={"headline": _headline(monster)})
