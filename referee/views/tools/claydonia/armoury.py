"""Lists of limbs and missiles, edited by taps. In the URL a limb is `large:4:sharp`, and a missile `2:miss`.

A limb's dice are written only where the Clay Master has changed them.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from calculators import facts
from calculators.claydonia.attack import Missile
from calculators.claydonia.limbs import MOST_DICE, Limb, Size, size_table, strikes_of
from calculators.wording import percent
from calculators.working import Scenario, Working
from referee.views import surface, url

Weapon = TypeVar("Weapon", Limb, Missile)
_DICE = range(1, MOST_DICE + 1)
_SWITCH_TEXT = {"sharp": ("Blunt", "Sharp"), "hit": ("Missed", "Hit")}


class _Switch(NamedTuple):
    text: str
    href: str
    on: bool


class _Line(NamedTuple):
    name: str
    note: str
    fewer: str | None
    more: str | None
    remove: str
    switch: _Switch | None


def _token(weapon: Limb | Missile) -> str:
    if isinstance(weapon, Missile):
        return f"{weapon.dice}{'' if weapon.hit else ':miss'}"
    changed = weapon.size and weapon.dice not in (None, size_table()[weapon.size].dice)
    return f"{weapon.size}{f':{weapon.dice}' if changed else ''}{':sharp' if weapon.sharp else ''}"


def written(weapons: Sequence[Limb | Missile]) -> str:
    return ",".join(map(_token, weapons))


@cache
def _limbs() -> dict[str, Limb]:
    every = (Limb(size=size, dice=dice, sharp=sharp) for size in Size for dice in _DICE for sharp in (False, True))
    return {_token(limb): limb for limb in every}


@cache
def _missiles() -> dict[str, Missile]:
    every = (Missile(dice=dice, hit=hit) for dice in _DICE for hit in (False, True))
    return {_token(missile): missile for missile in every}


def read_limbs(key: str, default: Sequence[str], most: int) -> list[Limb]:
    return [_limbs()[token] for token in url.choices(key, _limbs(), default, most)]


def read_missiles(key: str, default: Sequence[str], most: int) -> list[Missile]:
    return [_missiles()[token] for token in url.choices(key, _missiles(), default, most)]


def _line(key: str, weapons: Sequence[Weapon], place: int, name: str, note: str, switch: str | None) -> _Line:
    """`switch` names a true-or-false field of the weapon, to show as a button."""
    weapon, dice = weapons[place], weapons[place].dice or 1

    def replaced(*others: Weapon) -> str:
        return url.href(**{key: written([*weapons[:place], *others, *weapons[place + 1 :]])})

    def changed(**changes: object) -> str:
        return replaced(weapon.model_copy(update=changes))

    fewer, more = (changed(dice=count) if count in _DICE else None for count in (dice - 1, dice + 1))
    on = bool(switch and getattr(weapon, switch))
    button = _Switch(_SWITCH_TEXT[switch][on], changed(**{switch: not on}), on) if switch else None
    return _Line(name, note, fewer, more, replaced(), button)


def _adder(key: str, weapons: Sequence[Weapon]) -> Callable[[Weapon], str]:
    return lambda weapon: url.href(**{key: written([*weapons, weapon])})


def edit_limbs(
    key: str,
    title: str,
    limbs: Sequence[Limb],
    most: int,
    poison: bool,
    readings: Mapping[str, str],
    sharpness: bool = False,
) -> None:
    """Whether a limb is sharp is shown only where it matters: with `poison`, or if `sharpness` says so."""
    strikes = strikes_of(limbs, poison, Working(Scenario(readings=dict(readings))))
    switch = "sharp" if poison or sharpness else None
    lines = [
        _line(key, limbs, place, limb.size.label, f"{strike} · {percent(strike.chance)}", switch)
        for place, (limb, strike) in enumerate(zip(limbs, strikes, strict=True))
        if limb.size
    ]
    add = _adder(key, limbs)
    adds = [(size.label, row.dice, add(Limb(size=size))) for size, row in size_table().items()]
    surface.show(key, "tools/claydonia/armoury.html", title=title, noun="limb", lines=lines, adds=adds, most=most)


def edit_missiles(key: str, title: str, missiles: Sequence[Missile], most: int, thrown: bool) -> None:
    """Missiles that have been `thrown` can be marked as hits or misses."""
    lines = [
        _line(key, missiles, place, "Missile", f"{missile.dice}d6", "hit" if thrown else None)
        for place, missile in enumerate(missiles)
    ]
    add = _adder(key, missiles)
    sizes = {"Marble": "marble_dice", "Fifth of a can": "fifth_of_can_dice"}
    dice = {label: facts.number("claydonia.missile-damage", name) for label, name in sizes.items()}
    adds = [(label, count, add(Missile(dice=count))) for label, count in dice.items()]
    surface.show(key, "tools/claydonia/armoury.html", title=title, noun="missile", lines=lines, adds=adds, most=most)
