"""A calculator's input as a URL, and back. A game's addresses are in `<game>.ADDRESSES`, by op."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from pydantic_core import to_jsonable_python

from calculators.catalogue import calculators_of
from referee.render import links
from referee.render.addresses.address import Address


def address_of(op: str) -> Address:
    """Raises `KeyError` for an op that has no page under Tools."""
    game = op.partition(".")[0]
    if not calculators_of(game):
        raise KeyError(op)
    found: tuple[Address, ...] = import_module(f"referee.games.{game}.addresses").ADDRESSES
    return {address.calculator.op: address for address in found}[op]


def link(op: str, fields: Mapping[str, Any], readings: Mapping[str, str] | None = None) -> str:
    """The URL that opens a calculator on this input, which is as batch takes it. The page asks for what is missing."""
    plain = to_jsonable_python(fields)
    chosen = {**plain.get("readings", {}), **(readings or {})}
    pinned = ",".join(f"{dispute.rpartition('.')[2]}:{reading}" for dispute, reading in chosen.items())
    return links.tool(op, **address_of(op).write(plain), r=pinned or None)
