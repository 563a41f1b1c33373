"""Claydonia's addresses."""

from calculators.claydonia.catalogue import ATTACK, DUEL, MONSTER, TABLE
from calculators.claydonia.health import usual_hit_points
from calculators.claydonia.monster import ENDURANCE, FLIGHT, MUTATION, Flaw, endurance_rolls
from calculators.claydonia.tables import Table, all_powers
from calculators.core import facts
from calculators.core.inputs import LONGEST_NAME
from calculators.core.wording import without_direction_marks
from referee.games.claydonia.power_addresses import POWER_ADDRESSES
from referee.games.claydonia.weapon_addresses import Limbs, Missiles
from referee.render.addresses.address import SPARE, Address
from referee.render.addresses.parts import Fields, Flags, Gate, Group, Key, Params, Part, labelled
from referee.render.addresses.query import Query
from rules_kb.loading import library

_NONE = "none"
_TABLES = {Table.CRITICAL: "Critical hit", Table.RANDOM_POWERS: "Mutation", Table.VICTORY: "Victory"}


def _power(query: Query, key: str, label: str, blank: str, but: str = "") -> list[str]:
    """Return the chosen power, in a list that is empty until there is one."""
    titles = {power.partition(".")[2]: library()[power].title for power in all_powers() if power != but}
    chosen = query.choice(key, label, {_NONE: blank} | titles)
    return [f"claydonia.{chosen}"] if chosen in titles else []


class _Powers(Part):
    """A mutant is offered a third and a fourth power, from Choose Two, once it has filled in those before."""

    def read(self, query: Query, fields: Fields) -> None:
        powers = _power(query, "power", fields.about("power").label, "Not chosen yet")
        for place in fields.about("rolled_powers").span[1:] if MUTATION in powers else ():
            usual = place <= facts.number(MUTATION, "powers")
            if usual or len(powers) == place:
                label = f"Rolled power {place}" + ("" if usual else ", from a Choose Two")
                powers += _power(query, f"rolled{place}", label, "Not rolled yet" if usual else "None", MUTATION)
        fields["power"], fields["rolled_powers"] = next(iter(powers), None), powers[1:]

    def write(self, fields: Fields) -> Params:
        powers = {"power": fields["power"]} | {
            f"rolled{at}": each for at, each in enumerate(fields["rolled_powers"], 1)
        }
        return {key: power.partition(".")[2] for key, power in powers.items() if power}


class _Waived(Part):
    def read(self, query: Query, fields: Fields) -> None:
        fields["waived"] = sorted(query.several("waived", fields.about("waived").label, labelled(Flaw)))

    def write(self, fields: Fields) -> Params:
        return {"waived": fields["waived"] or None}


class _Name(Part):
    def __init__(self, side: str) -> None:
        self._key, self._path = f"{side}-name", f"{side}.name"

    def read(self, query: Query, fields: Fields) -> None:
        name = without_direction_marks(query.text(self._key, "Name")).strip()
        fields[self._path] = name[:LONGEST_NAME] or None

    def write(self, fields: Fields) -> Params:
        return {self._key: fields[self._path]}


def _has(fields: Fields, power: str) -> bool:
    return power in (fields["power"], *fields["rolled_powers"])


def _fighter(side: str, *usual_limbs: str) -> Part:
    return Group(
        Key(f"{side}-hp", f"{side}.hp", usual_hit_points()),
        Flags("poison", "regenerate", "vampiric", key=f"{side}-with", within=f"{side}.", label="Powers"),
        Limbs(f"{side}-limbs", f"{side}.attacks", usual_limbs),
        Key(f"{side}-paid", f"{side}.missile_dice"),
        Key(f"{side}-start", f"{side}.starting_hp", label="HP at the start, if it is hurt"),
        Key(f"{side}-splits", f"{side}.splits"),
        _Name(side),
    )


def _half_health(fields: Fields) -> int:
    return int((fields["attacker.starting_hp"] or usual_hit_points()) + 1) // 2


def _reveals_design(key: str, value: str) -> bool:
    if key == "waived":
        return Flaw.NOTHING_SHARP in value or Flaw.NO_WINGS in value
    return key in ("power", "wings", "endured", "bonus") or key.startswith(("rolled", SPARE))


_UNHURT = {"hp": usual_hit_points()}
_MIDDLING_ENDURANCE = endurance_rolls()[len(endurance_rolls()) // 2]

ADDRESSES = (
    Address(
        ATTACK,
        Key("target", "target_hp", 12),
        Limbs("limbs", "attacks", ("small:sharp", "medium:sharp", "large")),
        Flags("poison", "vampiric", "criticals", label="With"),
        Group(
            Key("start", "attacker.starting_hp", usual_hit_points(), label="Your starting HP"),
            Key("hp", "attacker.hp", _half_health, label="Your HP now"),
            Key("paid", "attacker.missile_dice"),
            Key("splits", "attacker.splits"),
            when=lambda fields: fields["vampiric"],
        ),
        Group(Key("spans", "bowl_spans"), when=lambda fields: fields["criticals"]),
        Missiles(thrown=True),
        reveals=lambda key, _: key in ("with", "start", "hp", "paid", "splits"),
    ),
    Address(
        MONSTER,
        Key("legs", usual=4),
        _Powers(),
        Group(Key("wings", "flying_limbs", 2), when=lambda fields: _has(fields, FLIGHT)),
        Group(
            Gate(
                "endured",
                "Endurance has been rolled",
                ("endurance_roll",),
                Key("bonus", "endurance_roll", _MIDDLING_ENDURANCE),
            ),
            when=lambda fields: _has(fields, ENDURANCE),
        ),
        Limbs("limbs", "limbs", ("medium:sharp", "medium:sharp", "large")),
        Missiles(thrown=False, usual=("2",)),
        _Waived(),
        reveals=_reveals_design,
        is_private=True,
    ),
    Address(
        TABLE,
        Key("which", "table", options=_TABLES),
        Key("roll"),
        Group(Key("seed"), when=lambda fields: not fields["roll"]),
    ),
    Address(
        DUEL,
        _fighter("first", "small:sharp", "medium:sharp", "medium", "large"),
        _fighter("second", "medium", "large:sharp", "large", "large"),
        empty={"first": _UNHURT, "second": _UNHURT},
        reveals=lambda key, _: key in ("first-with", "second-with"),
    ),
    *POWER_ADDRESSES,
)
