"""The addresses of Claydonia's powers."""

import re
from dataclasses import dataclass

from calculators.claydonia.health import plain_hit_points
from calculators.claydonia.powers import attacking, changing
from calculators.claydonia.powers.healing import Move
from calculators.claydonia.powers.mastery import Act, Clay
from calculators.claydonia.powers.teleport import TELEPORT, Purpose
from calculators.core import facts
from referee.games.claydonia.weapon_addresses import Limbs
from referee.render.addresses.address import Address
from referee.render.addresses.parts import Fields, Flags, Gate, Group, Key, Params, Part, Skippable
from referee.render.addresses.query import Query

_PARTS = {"0": "None", "25": "¼ span", "50": "½ span", "75": "¾ span"}
_HUNDREDTHS = re.compile(r"[0-9]{1,2}(\.[0-9]{1,15})?")
_AIM = {"hit": "Struck", "miss": "Missed"}
_CORPSES = {"whole": "A whole one", "half": "A divided half", "none": "None"}
_MOVES = {Move.WALKED: "Moved", Move.STILL: "Stood still", Move.TELEPORTED: "Teleported"}
_ACTS = {Act.TEAR: "Tear off", Act.ABSORB: "Absorb", Act.CATCH: "Catch"}
_CLAY = {Clay.OWN: "Your own", Clay.ENEMY: "An enemy's", Clay.BLOB: "Blob of Death"}
_PURPOSES = {Purpose.TRAVEL: "To travel", Purpose.ESCAPE: "To dodge a counterattack"}
_UNROLLED = ("none", "?")
_TARGET = Skippable("target", "target_hp", "Target's HP, for the chance to kill (0 to skip)")


@dataclass(frozen=True)
class _Distance(Part):
    """Whole hand-spans in `spans`, and hundredths of one in `part`."""

    usual: int

    def read(self, query: Query, fields: Fields) -> None:
        about, given = fields.about("spans"), query.params.get("part", "")
        whole = query.number("spans", about.label, about.span, self.usual)
        options = dict(_PARTS)
        if _HUNDREDTHS.fullmatch(given) and given not in options:  # A link may hold a part that no button has.
            options[given] = f"{float(given) / 100:g}"
        part = query.choice("part", "And a part span", options)
        fields["spans"] = None if whole is None else round(whole + float(part or 0) / 100, 12)

    def write(self, fields: Fields) -> Params:
        if (spans := fields["spans"]) is None:
            return {"spans": ""}
        return {"spans": int(spans), "part": f"{spans % 1 * 100:.10f}".rstrip("0").rstrip(".") if spans % 1 else None}


@dataclass(frozen=True)
class _Halves(Part):
    """A number for each half of a monster."""

    key: str
    path: str

    def read(self, query: Query, fields: Fields) -> None:
        label, span = fields.about(self.path).label, fields.about(f"{self.path}.0").span
        halves = enumerate(("first", "second"), 1)
        pair = [query.count(f"{self.key}{at}", f"{label}: {half} half", span, 0) for at, half in halves]
        fields[self.path] = pair if any(pair) or query.params.get(f"{self.key}1") == "00" else None

    def write(self, fields: Fields) -> Params:
        pair = fields[self.path]
        if pair is None or tuple(pair) == fields.about(self.path).default:
            return {}
        return {f"{self.key}1": pair[0] if any(pair) else "00", f"{self.key}2": pair[1]}


class _Aim(Part):
    def read(self, query: Query, fields: Fields) -> None:
        fields["struck"] = query.choice("aim", fields.about("struck").label, _AIM) != "miss"

    def write(self, fields: Fields) -> Params:
        return {"aim": None if fields["struck"] else "miss"}


class _Aims(Part):
    def read(self, query: Query, fields: Fields) -> None:
        aims = [query.choice("aim", "The real throw", _AIM)]
        for at in fields.about("struck").span[1:]:
            aim = query.choice(f"aim{at}", f"Throw {at}, if your table allows it", {"none": "None"} | _AIM)
            if aim not in _AIM:
                break
            aims.append(aim)
        fields["struck"] = [aim != "miss" for aim in aims]

    def write(self, fields: Fields) -> Params:
        return {f"aim{at + 1 if at else ''}": "hit" if hit else "miss" for at, hit in enumerate(fields["struck"])}


@dataclass(frozen=True)
class _Corpse(Part):
    """Each is asked for once the one before it is there."""

    place: int

    @property
    def _suffix(self) -> str:
        return str(self.place + 1) if self.place else ""

    @property
    def _details(self) -> Part:
        key, path = f"dead{self._suffix}-", f"corpses.{self.place}."
        return Group(
            Key(f"{key}start", f"{path}starting_hp", 50, label="The whole monster's HP at the start"),
            Key(f"{key}paid", f"{path}missile_dice", label="Its missile dice at the start"),
            Key(f"{key}bonus", f"{path}endurance", label="Its Endurance bonus"),
        )

    def read(self, query: Query, fields: Fields) -> None:
        if len(fields["corpses"]) < self.place:
            return
        label, usual = ("Another dead monster", "none") if self.place else ("Dead monster eaten", "whole")
        if (kind := query.choice(f"corpse{self._suffix}", label, _CORPSES, usual)) in ("whole", "half"):
            fields["corpses"] = [*fields["corpses"], {"half": kind == "half"}]
            self._details.read(query, fields)

    def write(self, fields: Fields) -> Params:
        if len(fields["corpses"]) <= self.place:
            return {} if self.place else {"corpse": "none"}
        kind = "half" if fields[f"corpses.{self.place}.half"] else "whole"
        return {f"corpse{self._suffix}": kind, **self._details.write(fields)}


def _looks(label: str = "Damage by appearance", key: str = "looks", path: str = "appearance") -> Part:
    return Skippable(key, path, f"{label} (0 until judged)")


def _build(whose: str = "Your", key: str = "", path: str = "", *, is_whole: bool = False) -> Part:
    """Return the keys for what a monster's maximum rests on."""

    def plain(fields: Fields) -> int:
        return plain_hit_points(fields[f"{path}missile_dice"], 0 if is_whole else fields[f"{path}splits"])

    return Group(
        Group() if is_whole else Key(f"{key}splits", f"{path}splits", label=f"{whose} splits so far"),
        Key(f"{key}paid", f"{path}missile_dice", label=f"{whose} missile dice at the start"),
        Key(
            f"{key}start",
            f"{path}starting_hp",
            implied=plain,
            label=f"{whose} HP at the start",
        ),
    )


def _hp(usual: int, path: str = "hp") -> Part:
    return Key("hp", path, usual, label="Your HP now")


def _scatters(fields: Fields) -> bool:
    roll = fields["roll"]
    return fields["purpose"] == Purpose.TRAVEL and bool(roll) and roll < facts.number(TELEPORT, "to_hit")


POWER_ADDRESSES = (
    Address(
        attacking.CHARGE,
        _Distance(4),
        Key("move", "movement", 3, label="Your usual movement, in hand-spans"),
        Flags("charged_last_round", "doubled", "poison", "vampiric", "borrowed"),
        Key("fly", "flying_movement"),
        Key("jump", "teleported_spans"),
        _TARGET,
    ),
    Address(attacking.BOWL, _Distance(3), _looks(), Flags("off_table", "borrowed", "vampiric"), _TARGET),
    Address(
        attacking.DROP,
        Limbs("limbs", "attacks", ("large",)),
        Flags("target_flies", "poison", "vampiric", "off_table", "borrowed"),
        _looks("Damage by appearance, each Drop"),
        _TARGET,
    ),
    Address(
        attacking.STOMP,
        Key("landed"),
        Key("missed"),
        _TARGET,
        Key("others", "bystander_dice"),
        Key("self", "own_dice"),
        Flags("borrowed", "vampiric"),
    ),
    Address(attacking.SWOOP, Limbs("limbs", "attacks", ("medium",) * 3), Flags("poison", "vampiric"), _TARGET),
    Address(
        attacking.THROW_OPPONENT,
        Key("hits"),
        _Aim(),
        _looks("The target's"),
        _looks("The thrown monster's", "own", "thrown_appearance"),
        Flags("declined", "off_table", "target_has_missile_mastery"),
        Key("drops", "drops_and_bowls"),
        _TARGET,
        Limbs("limbs", "attacks"),
        empty={"hits": 0},
    ),
    Address(
        attacking.THROW_SELF,
        Key("hp", usual=50),
        _Aims(),
        _looks("The target's"),
        _looks("Your own", "own", "thrown_appearance"),
        Flags("off_table", "target_has_missile_mastery"),
        _TARGET,
    ),
    Address(attacking.SLAM, _looks(), Flags("off_table", "borrowed"), _TARGET),
    Address(
        attacking.TOSS, _looks("Damage by look and sound"), Flags("target_flies", "off_table", "borrowed"), _TARGET
    ),
    Address(attacking.BITE, _looks("The Clay Master's damage"), Flags("poison", "borrowed"), _TARGET),
    Address(
        changing.SCAVENGER,
        _hp(30),
        Key("missiles"),
        *map(_Corpse, changing.SCAVENGER.field("corpses").span[:-1]),
        _build(),
    ),
    Address(changing.REGENERATE, _hp(40), Key("rounds"), Key("move", options=_MOVES), _build(), Key("pushes")),
    Address(
        changing.ENDURANCE,
        Gate("rolled", "We have rolled its dice", ("roll",), Key("roll", usual=28)),
        Gate(
            "split",
            "It came from Divide Self",
            ("half_hp",),
            on=Key("hp", "half_hp", 25),
            off=Group(Key("paid", "missile_dice"), Key("won", "victory_bonus"), Key("mutant")),
        ),
    ),
    Address(
        changing.TELEPORT,
        Key("why", "purpose", options=_PURPOSES),
        Key("roll", word=_UNROLLED, label="Your two dice, once rolled"),
        Group(Key("d8", "direction", word=("0", "?")), Key("d6", "distance", word=_UNROLLED), when=_scatters),
        Key("again", "teleported_this_round"),
    ),
    Address(
        changing.MISSILE_MASTERY,
        Key("act", "action", options=_ACTS),
        Key("dice", usual=2),
        Group(
            Key("clay", "missile", lambda fields: Clay.ENEMY if fields["action"] == Act.CATCH else None, options=_CLAY),
            when=lambda fields: fields["action"] in (Act.ABSORB, Act.CATCH),
        ),
        _hp(40),
        Group(Key("heals"), when=lambda fields: fields["action"] != Act.CATCH),
    ),
    Address(
        changing.SHAPE_SHIFT,
        Key("wounds", usual=30),
        Key("form", "new_form_hp", 42),
        Flags("failed_this_round", "traded_body"),
    ),
    Address(
        changing.DIVIDE_SELF,
        _hp(37),
        _build(is_whole=True),
        _Halves("hurt", "split_damage"),
        _Halves("limbs", "limbs"),
        Key("splits", "earlier_splits"),
    ),
    Address(
        changing.TRADE_BODIES,
        _hp(12, "own.hp"),
        Key("target", "target.hp", 44, label="Target's HP now"),
        _build(path="own."),
        _build("Target's", "target-", "target."),
        Flags("wingless_flyer", "borrowed"),
    ),
)
