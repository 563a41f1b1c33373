"""How one calculator's input stands in a URL."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any

from pydantic_core import to_jsonable_python

from calculators.core.inputs import split_names
from calculators.core.working import AnyCalculator
from referee.render import links
from referee.render.addresses.parts import Fields, Group, Key, Part
from referee.render.addresses.query import Query

SPARE = "also-"
_QUOTED = re.compile(r'(?:^|(?<=,)) *"((?:[^"]|"")+)" *(?=,|$)')


def as_text(params: Mapping[str, object]) -> dict[str, str]:
    """Return values as a URL's. None leaves a key out, a boolean is 1 or 0, and a list is joined with commas."""

    def text(value: object) -> str:
        if isinstance(value, list | tuple):
            return ",".join(map(str, value))
        return str(int(value) if isinstance(value, bool) else value)

    return {key: text(value) for key, value in params.items() if value is not None}


def name_list(names: Iterable[str]) -> list[str]:
    """Return names for a key. One that would not be read back whole, such as "Smith, Jr.", is quoted as in CSV."""
    return [
        name if split_names(name) == [name] and name[0] != '"' else '"{}"'.format(name.replace('"', '""'))
        for name in names
    ]


def names_in(text: str) -> list[str]:
    """Return the names in a key, as `name_list` writes them or a player types them."""
    parts = enumerate(_QUOTED.split(text))
    return [name for at, part in parts for name in ([part.replace('""', '"')] if at % 2 else split_names(part))]


@dataclass(frozen=True)
class Opened:
    """What a URL holds: the calculator's input, and the query with its controls and complaints."""

    fields: dict[str, Any]
    query: Query


class Address:
    """`empty` is the input that "Start empty" leaves. `shared` are keys that carry over to the game's other tools.
    A `stored` calculator opens on what the table has saved, and so on no example.

    `reveals` says whether a key with its value gives away a monster's power. A page that `is_private` is one player's
    own, and never shows those keys.

    A plain field that the parts pass over, as they may where a page has no use for it, goes under a spare key such as
    `also-to-start`, so that a link loses nothing.
    """

    def __init__(
        self,
        calculator: AnyCalculator,
        *parts: Part,
        empty: Mapping[str, Any] | None = None,
        shared: tuple[str, ...] = (),
        stored: bool = False,
        reveals: Callable[[str, str], bool] = lambda key, value: False,
        is_private: bool = False,
    ) -> None:
        self.reveals, self.is_private = reveals, is_private
        self.calculator, self.shared, self.stored = calculator, shared, stored
        self._parts, self._empty = Group(*parts), empty or {}

    @cached_property
    def _spares(self) -> list[Key]:
        kinds = {name: self.calculator.field(name).kind for name in self.calculator.scenario.model_fields}
        return [
            Key(SPARE + name.replace("_", "-"), name) for name, kind in kinds.items() if issubclass(kind, int | Enum)
        ]

    @cached_property
    def example(self) -> Mapping[str, str]:
        return self.write(self.calculator.example)

    @cached_property
    def empty(self) -> Mapping[str, str]:
        return self.write(self._empty)

    def read(self, params: Mapping[str, str]) -> Opened:
        query, fields = Query(params), Fields(self.calculator.scenario)
        self._parts.read(query, fields)
        for spare in self._spares:
            if spare.key in params and spare.path not in fields.given:
                spare.read(query, fields)
        return Opened(fields.given, query)

    def write(self, given: Mapping[str, Any]) -> dict[str, str]:
        """Return an input as a URL's keys. There is at least one, as a URL with none opens on something else."""
        fields = Fields(self.calculator.scenario, given)
        params = as_text(self._parts.write(fields))
        back = self.read(params)
        for spare in self._spares:
            if spare.path not in back.fields and fields[spare.path] != fields.about(spare.path).default:
                params |= as_text(spare.write(fields))
        first = next(iter(back.query.controls.values()))
        return params or as_text({first.key: "" if first.value is None else first.value})

    def link(self, given: Mapping[str, Any], readings: Mapping[str, str] | None = None, **keys: object) -> str:
        """Return the URL that opens the calculator on this input, which is as batch takes it.

        The page asks for whatever is missing. `keys` are added as they are, such as `who` for the player it is about.
        """
        plain = to_jsonable_python(given)
        chosen = {**plain.get("readings", {}), **(readings or {})}
        pinned = ",".join(f"{dispute.rpartition('.')[2]}:{reading}" for dispute, reading in chosen.items())
        return links.tool(self.calculator.op, **self.write(plain), r=pinned or None, **keys)


def address_of(calculator: AnyCalculator, addresses: Iterable[Address]) -> Address:
    """Return a calculator's address from among its game's. Raises `LookupError` if it has none."""
    for address in addresses:
        if address.calculator is calculator:
            return address
    raise LookupError(f"{calculator.op} has no address")
