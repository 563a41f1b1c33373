"""How a calculator that has been touched goes on following tonight's game.

`follow` in its URL names the phone, the game, and the moment that the inputs were taken from. It means nothing on
another phone. A link therefore opens as it was sent, and is followed from there only if that is how the game stands.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from calculators.registry import logic_of
from calculators.tonight.night import AnyNight, GoneError, Inputs
from referee.frame import url
from referee.render.addresses import following
from referee.render.addresses.address import Address
from referee.views.tools import tool_secrets

KEY = "follow"
PLAYER_KEYS = ("who", "whom")
Params = Mapping[str, str]


@dataclass(frozen=True)
class Step:
    """`changes` bring the inputs up to date, and `mark` is the new value of `follow`.

    The inputs may still `differ` from the game. `gone` says that the one whom they are about has left it.
    """

    changes: Mapping[str, str | None] = field(default_factory=dict)
    mark: str | None = None
    differs: bool = False
    gone: str = ""


def mark(night: AnyNight) -> str:
    return f"{_this_game(night)}{len(night.match.events)}"


def _this_phone() -> str:
    return f"{tool_secrets.signed(KEY)}."


def _this_game(night: AnyNight) -> str:
    return f"{_this_phone()}{tool_secrets.signed(night.match.id)}."


def was_left_behind(params: Params, night: AnyNight | None) -> bool:
    """Say whether this phone's screen was following an earlier game."""
    old = params.get(KEY, "")
    return night is not None and old.startswith(_this_phone()) and not old.startswith(_this_game(night))


def chosen(key: str) -> str:
    """Return whom the screen names under `who` or `whom`, or nothing if it does not follow tonight's game."""
    return url.text(key) if url.text(KEY) else ""


def _seen(params: Params, night: AnyNight) -> int | None:
    old = params.get(KEY, "")
    count = old.removeprefix(_this_game(night))
    return int(count[:9]) if count != old and count.isdecimal() else None


def _facts(address: Address, params: Params, given: Inputs, night: AnyNight) -> Inputs | None:
    players = {key: params[key] for key in PLAYER_KEYS if key in params}
    return logic_of(night.match.game).tonight.facts(address.calculator.op, night, players, given)


def _facts_as_of(seen: int, address: Address, params: Params, given: Inputs, night: AnyNight) -> Inputs:
    try:
        return _facts(address, params, given, replace(night, match=night.match.as_of(seen))) or {}
    except GoneError:
        return {}


def step(address: Address, params: Params, given: dict[str, Any], night: AnyNight | None) -> Step:
    """Return what tonight's game means for a URL, whose input is `given`."""
    if night is None:
        return Step(mark=params[KEY] if params.get(KEY, "").startswith(_this_phone()) else None)
    seen = _seen(params, night)
    try:
        now = _facts(address, params, given, night)
    except GoneError as error:
        return Step(differs=True) if seen is None else Step(mark=params[KEY], gone=str(error))
    if now is None:
        return Step()
    if seen is None:
        return Step(mark=mark(night)) if following.agrees(address, given, now) else Step(differs=True)
    changes = following.catching_up(address, given, _facts_as_of(seen, address, params, given, night), now)
    if changes is None:  # The moment stays, as an input that the page has yet to ask for may date from it.
        return Step(mark=params[KEY], differs=not following.agrees(address, given, now))
    caught_up = address.read({key: value for key, value in {**params, **changes}.items() if value is not None})
    return Step(changes, mark(night), differs=not following.agrees(address, caught_up.fields, now))
