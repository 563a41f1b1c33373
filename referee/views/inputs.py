"""Controls with their values in the URL, by id. Each reads its `key` and returns the value.

The phone writes the URL (`controls.js`), so a control and the result cannot drift apart. Labels are plain text.
`clears` names URL keys that a change makes meaningless, such as a chosen seat when the circle shrinks.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import overload

from referee.rendering import environment
from referee.views import surface, url


def _draw(kind: str, label: str, key: str, value: object, clears: Collection[str], **more: object) -> None:
    name = "input-" + re.sub(r"[^A-Za-z0-9]+", "-", key)
    values = {"kind": kind, "label": label, "key": key, "name": name, "value": value, "clears": clears, **more}
    surface.html(name, environment().get_template("control.html").render(values))


@overload
def number(label: str, key: str, default: int, least: int, most: int, *, clears: Collection[str] = ()) -> int: ...
@overload
def number(
    label: str, key: str, default: int | None, least: int, most: int, *, clears: Collection[str] = ()
) -> int | None: ...
def number(
    label: str, key: str, default: int | None, least: int, most: int, *, clears: Collection[str] = ()
) -> int | None:
    """An emptied box goes back to the default, and with no default it stays empty."""
    value = url.number(key, least if default is None else default, least, most) if url.text(key) else default
    _draw("number", label, key, value, clears, least=least, most=most)
    return value


def toggle(label: str, key: str, default: bool = False, *, clears: Collection[str] = ()) -> bool:
    value = url.flag(key, default)
    _draw("toggle", label, key, value, clears)
    return value


def choice(
    label: str, key: str, options: Mapping[str, str], default: str | None = None, *, clears: Collection[str] = ()
) -> str:
    """One tap among a few. `options` maps ids to labels, and the first is the default unless told. "" is none."""
    value = url.choice(key, options, next(iter(options)) if default is None else default)
    _draw("radio", label, key, [value], clears, options=options)
    return value


def number_choice(label: str, key: str, options: Sequence[int], default: int, *, clears: Collection[str] = ()) -> int:
    """One tap for a small number, such as a die's face."""
    return int(choice(label, key, {str(option): str(option) for option in options}, str(default), clears=clears))


def choices(
    label: str, key: str, options: Mapping[str, str], default: Collection[str] = (), *, clears: Collection[str] = ()
) -> list[str]:
    """Any number among a few."""
    value = list(dict.fromkeys(url.choices(key, options, default)))
    _draw("checkbox", label, key, value, clears, options=options)
    return value


def select(
    label: str, key: str, options: Mapping[str, str], default: str | None = None, *, clears: Collection[str] = ()
) -> str:
    """One among many, in the phone's own list."""
    value = url.choice(key, options, next(iter(options)) if default is None else default)
    _draw("select", label, key, value, clears, options=options)
    return value


def text(
    label: str, key: str, default: str = "", *, placeholder: str = "", lines: bool = False, clears: Collection[str] = ()
) -> str:
    """Typed text, which the caller checks."""
    value = url.text(key, default)
    _draw("lines" if lines else "text", label, key, value, clears, placeholder=placeholder)
    return value
