"""JSON from outside: bounded in depth, with nothing dropped in silence, and refused in plain words."""

import json
import math
from typing import Any

from calculators.core.inputs import quoted

DEEPEST = 20


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key {quoted(key)} is there twice in one object")
        found[key] = value
    return found


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{quoted(text)} is not a finite number")
    return number


def _whole(text: str) -> int:
    if len(text) > 100:
        raise ValueError(f"a number has {len(text):,} digits, and the limit is 100")
    return int(text)


def _check(value: object, depth: int) -> None:
    if isinstance(value, str):
        value.encode()
    elif isinstance(value, dict | list):
        if depth > DEEPEST:
            raise RecursionError
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(inner, depth + 1)


def parse(text: str | bytes) -> Any:
    """Return the JSON's value. Raises `ValueError`, which says what is wrong, and where if that is known."""
    try:
        value = json.loads(
            text, object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite, parse_int=_whole
        )
        _check(value, 1)
    except json.JSONDecodeError as error:
        problem = error.msg.removesuffix(" at").removesuffix(" starting")
        raise ValueError(f"not valid JSON at line {error.lineno}, column {error.colno}: {problem}") from None
    except RecursionError:
        raise ValueError(f"the JSON is nested more than {DEEPEST} levels deep") from None
    except UnicodeEncodeError:
        raise ValueError("the JSON holds half of a character (a lone surrogate)") from None
    return value
