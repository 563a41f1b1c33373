"""A URL's query, read key by key. It notes the control that edits each key that is read, and any bad value."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, TypeVar

from calculators.core.inputs import quoted

Value = TypeVar("Value")
NO_WORD = ("", "")
_DIGITS = re.compile(r"[0-9]{1,18}")


class Kind(Enum):
    NUMBER = auto()
    SWITCH = auto()
    CHOICE = auto()
    SEVERAL = auto()
    TEXT = auto()
    PICTURE = auto()


@dataclass(frozen=True)
class Control:
    """One key as read. `options` map ids to labels; a number's are the words that may stand in its place."""

    key: str
    label: str
    kind: Kind
    value: Any
    span: range = range(0)
    options: Mapping[str, str] = field(default_factory=dict)


class Query:
    """A key that is absent or bad gives its `usual` value. A number or choice that is there but empty is not given."""

    def __init__(self, params: Mapping[str, str]) -> None:
        self.params = params
        self.controls: dict[str, Control] = {}
        self.complaints: dict[str, str] = {}

    def has(self, key: str) -> bool:
        return key in self.params and key not in self.complaints

    def complain(self, key: str, label: str, allowed: str) -> None:
        given = quoted(self.params.get(key, ""))
        self.complaints[key] = f"This link gives {given} for “{label}”, which was ignored: it must be {allowed}."

    def _note(self, key: str, label: str, kind: Kind, value: Value, **details: Any) -> Value:
        self.controls[key] = Control(key, label, kind, value, **details)
        return value

    def number(
        self, key: str, label: str, span: range, usual: int | None, word: tuple[str, str] = NO_WORD
    ) -> int | None:
        """Read a number. `word` is an id and a label that stand for none, such as "far" and "Out of reach"."""
        text, value = self.params.get(key), usual
        if text in ("", word[0]):
            value = None
        elif text is not None and _DIGITS.fullmatch(text) and int(text) in span:
            value = int(text)
        elif text is not None:
            self.complain(key, label, f"a whole number from {span[0]:,} to {span[-1]:,}")
        return self._note(key, label, Kind.NUMBER, value, span=span, options=dict([word] if word[0] else []))

    def count(self, key: str, label: str, span: range, usual: int) -> int:
        """Read a number that cannot be left out."""
        value = self.number(key, label, span, usual)
        return usual if value is None else value

    def switch(self, key: str, label: str, usual: bool = False) -> bool:
        if self.params.get(key, "0") not in ("0", "1"):
            self.complain(key, label, "0 or 1")
        return self._note(key, label, Kind.SWITCH, self.params[key] == "1" if self.has(key) else usual)

    def choice(self, key: str, label: str, options: Mapping[str, str], usual: str | None = None) -> str:
        """Read one of some options. The first is the usual one unless told."""
        if self.params.get(key) and self.params[key] not in options:
            self.complain(key, label, "one of the choices on this page")
        if usual is None:
            usual = next(iter(options), "")
        value = self.params[key] if self.has(key) else usual
        return self._note(key, label, Kind.CHOICE, value, options=options)

    def several(self, key: str, label: str, options: Mapping[str, str], usual: Collection[str] = ()) -> list[str]:
        """Read a list with commas between, in its own order."""
        chosen = list(dict.fromkeys(filter(None, self.params.get(key, "").split(","))))
        if not all(item in options for item in chosen):
            self.complain(key, label, "a list of the choices on this page")
        return self._note(key, label, Kind.SEVERAL, chosen if self.has(key) else list(usual), options=options)

    def text(self, key: str, label: str, usual: str = "") -> str:
        return self._note(key, label, Kind.TEXT, self.params.get(key, usual))

    def items(
        self, key: str, label: str, parse: Callable[[str], Value], counts: range, usual: Sequence[str] = ()
    ) -> list[Value]:
        """Read a list that a picture edits. `parse` raises `ValueError` for an item that is not allowed."""
        tokens = [token for token in self.params[key].split(",") if token] if key in self.params else usual
        try:
            found = [parse(token) for token in tokens] if len(tokens) in counts else None
        except ValueError:
            found = None
        if found is None:
            size = counts[0] if len(counts) == 1 else f"up to {counts[-1]}"
            self.complain(key, label, f"a list of {size}, as this page writes it")
            found = [parse(token) for token in usual]
        return self._note(key, label, Kind.PICTURE, found, span=counts)
