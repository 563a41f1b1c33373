"""Claydonia's limbs and missiles in a URL. A limb is `large:4:on8:sharp`, and a missile `2:miss`.

A limb's dice and roll are written only where they are not its size's, and one with no size is `custom`.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from calculators.claydonia.attack import Missile
from calculators.claydonia.limbs import Limb, size_table
from referee.render.addresses.parts import Fields, Params, Part
from referee.render.addresses.query import Query

_CUSTOM = "custom"
_LIMB = re.compile(r"([a-z-]+)(?::([0-9]{1,3}))?(?::on([0-9]{1,2}))?(:sharp)?")
_MISSILE = re.compile(r"([0-9]{1,3})(:miss)?")


def _groups(pattern: re.Pattern[str], token: str) -> tuple[Any, ...]:
    if not (found := pattern.fullmatch(token)):
        raise ValueError(token)
    return found.groups()


def _limb(token: str) -> Limb:
    size, dice, to_hit, sharp = _groups(_LIMB, token)
    rated = {"dice": dice and int(dice), "to_hit": to_hit and int(to_hit)}
    return Limb.model_validate({"size": None if size == _CUSTOM else size, "sharp": bool(sharp), **rated})


def _missile(token: str) -> Missile:
    dice, missed = _groups(_MISSILE, token)
    return Missile(dice=int(dice), hit=not missed)


def limb_token(limb: Mapping[str, Any]) -> str:
    size, dice, to_hit = limb.get("size"), limb.get("dice"), limb.get("to_hit")
    changed = dice and (not size or dice != size_table()[size].dice)
    parts = (size or _CUSTOM, changed and dice, to_hit and f"on{to_hit}", limb.get("sharp") and "sharp")
    return ":".join(str(part) for part in parts if part)


def missile_token(missile: Mapping[str, Any]) -> str:
    return f"{missile['dice']}{'' if missile.get('hit', True) else ':miss'}"


@dataclass(frozen=True)
class Limbs(Part):
    """The control's value is a list of `Limb`."""

    key: str
    path: str
    usual: Sequence[str] = ()

    def read(self, query: Query, fields: Fields) -> None:
        about = fields.about(self.path)
        limbs = query.items(self.key, about.label, _limb, range(about.span.stop), self.usual)
        if limbs or not about.least:
            fields[self.path] = [limb.model_dump(mode="json", exclude_defaults=True) for limb in limbs]

    def write(self, fields: Fields) -> Params:
        return {self.key: [*map(limb_token, fields[self.path] or ())] or ("" if self.usual else None)}


@dataclass(frozen=True)
class Missiles(Part):
    """The control's value is a list of `Missile`. Until they are `thrown`, the model wants only their dice."""

    thrown: bool
    usual: Sequence[str] = ()

    def read(self, query: Query, fields: Fields) -> None:
        about = fields.about("missiles")
        missiles = query.items("missiles", about.label, _missile, about.span, self.usual)
        fields["missiles"] = [missile.model_dump() if self.thrown else missile.dice for missile in missiles]

    def write(self, fields: Fields) -> Params:
        tokens = [missile_token(missile) if self.thrown else missile for missile in fields["missiles"]]
        return {"missiles": tokens or ("" if self.usual else None)}
