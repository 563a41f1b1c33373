"""Keeping a calculator's URL in step with a game: what the player has changed stays, and the rest follows."""

from collections.abc import Mapping
from typing import Any

from pydantic_core import to_jsonable_python

from referee.render.addresses.address import Address

Inputs = Mapping[str, Any]


def _laid_over(given: Inputs, facts: Inputs, outdated: Inputs) -> dict[str, Any]:
    """Return the input with these facts in it, and without those that are outdated."""
    found = {key: value for key, value in given.items() if key not in outdated}
    for key in (*facts, *outdated):
        own, new, old = given.get(key), facts.get(key), outdated.get(key)
        if isinstance(own, dict) and isinstance(new, dict):
            found[key] = _laid_over(own, new, old or {})
        elif key in facts:
            found[key] = new
    return found


def _as_read(address: Address, given: Inputs, facts: Inputs, outdated: Inputs) -> dict[str, Any]:
    """Return `_laid_over` as a URL would give it back, so that two inputs that mean the same are equal."""
    plain = (to_jsonable_python(each) for each in (given, facts, outdated))
    return address.read(address.write(_laid_over(*plain))).fields


def _merged(own: Any, before: Any, after: Any) -> Any:
    if own == before:
        return after
    if not all(isinstance(each, dict) for each in (own, before, after)):
        return own
    parts = {key: _merged(own.get(key), before.get(key), after.get(key)) for key in (*own, *after)}
    return {key: value for key, value in parts.items() if value is not None}


def agrees(address: Address, given: Inputs, facts: Inputs) -> bool:
    """Say whether the input holds every one of these facts that its page has a use for."""
    return _as_read(address, given, facts, {}) == _as_read(address, given, {}, {})


def catching_up(address: Address, given: Inputs, then: Inputs, now: Inputs) -> dict[str, str | None] | None:
    """Return the keys to change, as the facts have gone from `then` to `now`. None if that is nothing to this input."""
    before, after = _as_read(address, given, then, {}), _as_read(address, given, now, then)
    if before == after:
        return None
    own = _as_read(address, given, {}, {})
    old, new = address.write(own), address.write(_merged(own, before, after))
    return {key: new.get(key) for key in (*old, *new) if old.get(key) != new.get(key)}
