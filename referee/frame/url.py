"""A screen's state, which lives in its URL. A bad value gets a notice, and the default in its place."""

import re
from collections.abc import Collection, Mapping

from calculators.core.inputs import quoted
from referee.frame import surface, visit
from referee.render import links

_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,18}")


def _written(value: object) -> str:
    if isinstance(value, bool):
        return str(int(value))
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def _with(changes: Mapping[str, object]) -> dict[str, str]:
    merged = {**visit.query(), **changes}
    return {key: _written(value) for key, value in merged.items() if value is not None}


def put(**values: object) -> None:
    """Write to the URL. None removes a key, a boolean is 1 or 0, and a list is joined with commas."""
    if (changed := _with(values)) != dict(visit.query()):
        visit.set_query(changed)


def href(**changes: object) -> str:
    """Return this screen's URL with some changes, for a link in a template."""
    return "?" + links.query(dict(_with(changes)))


def complain(key: str, allowed: str) -> None:
    """Show a notice that a key's value was ignored. Call it at most once a run for each key."""
    surface.notice(f"url-{key}", f"This link has {key} = {quoted(text(key))}, which was ignored: it must be {allowed}.")


def text(key: str, default: str = "") -> str:
    return visit.query().get(key, default)


def number(key: str, default: int, least: int, most: int) -> int:
    if key not in visit.query():
        return default
    if _WHOLE_NUMBER.fullmatch(text(key)) and least <= int(text(key)) <= most:
        return int(text(key))
    complain(key, f"a whole number from {least:,} to {most:,}")
    return default


def flag(key: str, default: bool = False) -> bool:
    return bool(number(key, int(default), 0, 1))


def _one_of(options: Collection[str]) -> str:
    return ", ".join(options) if len(options) <= 12 else "the choices on this page"


def choice(key: str, options: Collection[str], default: str) -> str:
    if (chosen := text(key, default)) in options or chosen == default:
        return chosen
    complain(key, f"one of {_one_of(options)}")
    return default


def choices(key: str, options: Collection[str], default: Collection[str] = (), most: int = 100) -> list[str]:
    """Return the items of a comma-separated list, in their own order. An item may repeat."""
    if key not in visit.query():
        return list(default)
    chosen = [item for item in text(key).split(",") if item]
    if len(chosen) <= most and all(item in options for item in chosen):
        return chosen
    complain(key, f"a list of up to {most} from {_one_of(options)}")
    return list(default)
