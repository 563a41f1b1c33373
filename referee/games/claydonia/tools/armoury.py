"""Lists of limbs and missiles, edited by taps."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from calculators.claydonia.attack import Missile
from calculators.claydonia.limbs import Limb, size_table, strikes_of
from calculators.core import facts
from calculators.core.fields import describe
from calculators.core.wording import percent
from calculators.core.working import Scenario, Working
from referee.games.claydonia.weapon_addresses import limb_token, missile_token
from referee.views.tools.tool_page import ToolPage

Weapon = TypeVar("Weapon", Limb, Missile)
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


def limb_name(limb: Limb) -> str:
    return limb.size.label if limb.size else "Limb"


def _linker(page: ToolPage, key: str) -> Callable[[Sequence[Limb | Missile]], str]:
    def token(weapon: Limb | Missile) -> str:
        return (limb_token if isinstance(weapon, Limb) else missile_token)(vars(weapon))

    return lambda weapons: page.href(**{key: [*map(token, weapons)]})


def _line(
    link: Callable[[Sequence[Weapon]], str],
    weapons: Sequence[Weapon],
    place: int,
    name: str,
    note: str,
    switch: str | None,
) -> _Line:
    """Return one weapon's line in the list. `switch` names a true-or-false field of it, to show as a button."""
    weapon = weapons[place]
    dice = weapon.dice or size_table()[vars(weapon)["size"]].dice

    def replaced(*others: Weapon) -> str:
        edited = list(weapons)
        edited[place : place + 1] = others
        return link(edited)

    def changed(**changes: object) -> str:
        return replaced(weapon.model_copy(update=changes))

    allowed = describe(type(weapon), "dice").span
    fewer, more = (changed(dice=count) if count in allowed else None for count in (dice - 1, dice + 1))
    on = bool(switch and getattr(weapon, switch))
    button = _Switch(_SWITCH_TEXT[switch][on], changed(**{switch: not on}), on) if switch else None
    return _Line(name, note, fewer, more, replaced(), button)


def _add(page: ToolPage, key: str, noun: str, lines: list[_Line], adds: list[tuple[str, int, str]]) -> None:
    control = page.form.query.controls[key]
    values = {"title": control.label, "most": control.span[-1], "noun": noun, "lines": lines, "adds": adds}
    page.form.add("claydonia/tools/armoury.html", key, **values)


def edit_limbs(page: ToolPage, key: str = "limbs", poison: bool = False, sharpness: bool = False) -> None:
    """Lay out a list of limbs. Whether each is sharp is shown only with `poison`, or if `sharpness` says so."""
    limbs, link = page.form[key], _linker(page, key)
    strikes = strikes_of(limbs, poison, Working(Scenario(readings=page.readings)))
    switch = "sharp" if poison or sharpness else None
    lines = [
        _line(link, limbs, place, limb_name(limb), f"{strike} · {percent(strike.chance)}", switch)
        for place, (limb, strike) in enumerate(zip(limbs, strikes, strict=True))
    ]
    adds = [(size.label, row.dice, link([*limbs, Limb(size=size)])) for size, row in size_table().items()]
    _add(page, key, "limb", lines, adds)


def edit_missiles(page: ToolPage, thrown: bool) -> None:
    """Lay out a list of missiles. Those that have been `thrown` can be marked as hits or misses."""
    missiles, link = page.form["missiles"], _linker(page, "missiles")
    lines = [
        _line(link, missiles, place, "Missile", f"{missile.dice}d6", "hit" if thrown else None)
        for place, missile in enumerate(missiles)
    ]
    sizes = {"Marble": "marble_dice", "Fifth of a can": "fifth_of_can_dice"}
    dice = {label: facts.number("claydonia.missile-damage", name) for label, name in sizes.items()}
    adds = [(label, count, link([*missiles, Missile(dice=count)])) for label, count in dice.items()]
    _add(page, "missiles", "missile", lines, adds)
