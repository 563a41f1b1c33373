"""The pieces of an address. Each reads some keys into a scenario's fields, and writes those fields as keys.

Labels, bounds and options come from the model. A part adds only what belongs to the URL: the key, and the `usual`
value that an absent key stands for. Both are permanent, as old links rely on them.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from calculators.core.fields import Described, describe
from referee.render.addresses.query import NO_WORD, Query

Params = dict[str, object]


class Fields:
    """A scenario's input as plain data, which may be incomplete, by paths such as `first.hp`."""

    def __init__(self, model: type[BaseModel], given: Mapping[str, Any] | None = None) -> None:
        self.model = model
        self.given: dict[str, Any] = dict(given or {})

    def about(self, path: str) -> Described:
        return describe(self.model, path)

    def __getitem__(self, path: str) -> Any:
        """Return what was given, or else the model's default, or else None."""
        found: Any = self.given
        for part in path.split("."):
            if isinstance(found, list | tuple):
                found = found[int(part)] if int(part) < len(found) else None
            elif found is not None:
                found = found.get(part)
        return self.about(path).default if found is None else found

    def __setitem__(self, path: str, value: object) -> None:
        """Set a field, unless to None or the model's default. A list on the path must have its item already."""
        if value is None or value == self.about(path).default:
            return
        *parents, name = path.split(".")
        holder: Any = self.given
        for part in parents:
            holder = holder[int(part)] if isinstance(holder, list) else holder.setdefault(part, {})
        holder[name] = value


class Part:
    def read(self, query: Query, fields: Fields) -> None:
        raise NotImplementedError

    def write(self, fields: Fields) -> Params:
        """Return this part's keys for these fields. A value of None leaves its key out."""
        raise NotImplementedError


class Group(Part):
    """Parts in order. With `when`, they count only if that holds of the fields that come before them."""

    def __init__(self, *parts: Part, when: Callable[[Fields], object] = lambda _: True) -> None:
        self._parts, self._when = parts, when

    def read(self, query: Query, fields: Fields) -> None:
        for part in self._parts if self._when(fields) else ():
            part.read(query, fields)

    def write(self, fields: Fields) -> Params:
        parts = self._parts if self._when(fields) else ()
        return {key: value for part in parts for key, value in part.write(fields).items()}


def labelled(members: Iterable[Any]) -> dict[str, str]:
    """Return an enum's ids, with their labels."""
    return {str(each): getattr(each, "label", each.replace("-", " ").capitalize()) for each in members}


@dataclass(frozen=True)
class Key(Part):
    """One number, switch or choice. `path` is the key unless given, and `usual` the model's default.

    `implied` is what the model makes of a field that is left out, for the control to show. `word` stands for no number.
    `options` order, narrow or reword a choice, and `label` rewords the model's where a page needs more or less.
    """

    key: str
    path: str = ""
    usual: Any = None
    implied: Callable[[Fields], int] | None = None
    word: tuple[str, str] = NO_WORD
    options: Mapping[Any, str] | None = None
    label: str = ""

    def _usual(self, fields: Fields) -> Any:
        usual = self.usual(fields) if callable(self.usual) else self.usual
        return fields.about(self.path or self.key).default if usual is None else usual

    def read(self, query: Query, fields: Fields) -> None:
        path, usual = self.path or self.key, self._usual(fields)
        about = fields.about(path)
        label = self.label or about.label
        if about.kind is bool:
            fields[path] = query.switch(self.key, label, usual)
        elif about.kind is int:
            shown = self.implied(fields) if self.implied else usual
            number = query.number(self.key, label, about.span, shown, self.word)
            fields[path] = None if self.implied and not query.has(self.key) else number
        else:
            options = {str(each): text for each, text in (self.options or labelled(about.options)).items()}
            fields[path] = query.choice(self.key, label, options, usual and str(usual)) or None

    def write(self, fields: Fields) -> Params:
        path = self.path or self.key
        value, about = fields[path], fields.about(path)
        if value == self._usual(fields) == about.default and not about.required:
            return {}
        return {self.key: self.word[0] if value is None else value}


@dataclass(frozen=True)
class Skippable(Part):
    """A number that may be left out, as a 0 in the URL does. A true 0 is written 00."""

    key: str
    path: str
    label: str

    def read(self, query: Query, fields: Fields) -> None:
        number = query.number(self.key, self.label, range(fields.about(self.path).span.stop), 0)
        fields[self.path] = number or (0 if query.params.get(self.key) == "00" else None)

    def write(self, fields: Fields) -> Params:
        return {self.key: "00" if fields[self.path] == 0 else fields[self.path]}


class Flags(Part):
    """Switches that share one key, as in `with=poison,vampiric`. `within` is the path of their parent, with its dot."""

    def __init__(self, *names: str, key: str = "with", within: str = "", label: str = "Tap any that apply") -> None:
        self._names, self._key, self._within, self._label = names, key, within, label

    def read(self, query: Query, fields: Fields) -> None:
        options = {name: fields.about(self._within + name).label for name in self._names}
        for name in query.several(self._key, self._label, options):
            fields[self._within + name] = True

    def write(self, fields: Fields) -> Params:
        return {self._key: [name for name in self._names if fields[self._within + name]] or None}


@dataclass(frozen=True)
class Gate(Part):
    """A switch that is no field, and opens the way to some. It is on if any of `paths` is given."""

    key: str
    label: str
    paths: tuple[str, ...]
    on: Part
    off: Part = Group()  # noqa: RUF009 (a group never changes)

    def read(self, query: Query, fields: Fields) -> None:
        (self.on if query.switch(self.key, self.label) else self.off).read(query, fields)

    def write(self, fields: Fields) -> Params:
        if any(fields[path] is not None for path in self.paths):
            return {self.key: True, **self.on.write(fields)}
        return self.off.write(fields)
