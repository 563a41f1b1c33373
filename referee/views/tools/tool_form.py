"""A calculator's controls, drawn from what its address read. They gather into one surface, which redraws at once."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from markupsafe import Markup

from referee.frame import phone
from referee.render.addresses.query import Control, Kind, Query
from referee.render.environment import environment

_MOST_NUMBER_PILLS = 7
_MOST_PILLS = 12


def _numbers(control: Control, among: Sequence[int]) -> tuple[dict[str, str], str]:
    """Return a number's options, which take in whatever a link has put there, and the one that is chosen."""
    numbers = list(among)
    if control.value is not None and control.value not in numbers:
        numbers.append(control.value)
    chosen = next(iter(control.options), "") if control.value is None else str(control.value)
    return {**control.options, **{str(number): str(number) for number in numbers}}, chosen


def _looks(control: Control, among: Sequence[Any] | None, as_list: bool) -> dict[str, object]:
    """Return what `control.html` needs, besides the key and label."""
    options, value = control.options, control.value
    match control.kind:
        case Kind.SWITCH:
            return {"kind": "toggle", "value": value}
        case Kind.TEXT:
            return {"kind": "lines" if as_list else "text", "value": value}
        case Kind.SEVERAL:
            return {"kind": "checkbox", "value": value, "options": options}
        case Kind.NUMBER if among or options or len(control.span) <= _MOST_NUMBER_PILLS:
            options, value = _numbers(control, among or control.span)
        case Kind.NUMBER:
            return {"kind": "number", "value": value, "least": control.span[0], "most": control.span[-1]}
        case _ if among:
            options = {key: text for key, text in options.items() if key in among or key == value}
    if as_list or (len(options) > _MOST_PILLS + 1):
        return {"kind": "select", "value": value, "options": options}
    return {"kind": "radio", "value": [value], "options": options}


class Form:
    def __init__(self, query: Query) -> None:
        self.query = query
        self._templates = environment(library=phone.library())
        self._parts: list[Markup] = []
        self._drawn: list[str] = []

    def __getitem__(self, key: str) -> Any:
        """Return a key's value as it was read. None if the scenario had no use for the key."""
        return self.query.controls[key].value if key in self.query.controls else None

    @property
    def markup(self) -> Markup:
        return Markup().join(self._parts)

    def render(self, template: str, /, **values: object) -> Markup:
        return Markup(self._templates.get_template(template).render(values))

    def add(self, template: str, /, *edits: str, **values: object) -> None:
        """Add a picture, and name the keys that its taps edit."""
        self._parts.append(self.render(template, **values))
        self._drawn += edits

    def control(
        self,
        key: str,
        *,
        among: Sequence[Any] | None = None,
        as_list: bool = False,
        clears: Collection[str] = (),
        placeholder: str = "",
    ) -> None:
        """Add a key's control, if the scenario had a use for it. `among` narrows the options to those worth a tap."""
        if control := self.query.controls.get(key):
            looks = _looks(control, among, as_list)
            named = {"key": key, "name": f"input-{key}", "label": control.label, "placeholder": placeholder}
            self.add("control.html", key, clears=clears, **named, **looks)

    def undrawn(self) -> list[str]:
        return [key for key in self.query.controls if key not in self._drawn]

    def controls(self, *keys: str) -> None:
        for key in keys:
            self.control(key)

    @contextmanager
    def _within(self, summary: str | None, is_open: bool | None) -> Iterator[None]:
        outer, self._parts, before = self._parts, [], len(self._drawn)
        yield
        inner, self._parts = self.markup, outer
        is_set = any(self.query.params.get(key) for key in self._drawn[before:])
        if inner:
            self.add("tools/group.html", summary=summary, is_open=is_set if is_open is None else is_open, inner=inner)

    def row(self) -> AbstractContextManager[None]:
        """Put the controls that are added within side by side, where there is room."""
        return self._within(None, None)

    def fold(self, summary: str = "Finer points", *, is_open: bool | None = None) -> AbstractContextManager[None]:
        """Fold away the controls that are added within. The fold starts open if the link sets one of them."""
        return self._within(summary, is_open)
