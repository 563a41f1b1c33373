"""What a calculator opens on: its link, or else tonight's game, the table's players, or a labelled example.

The URL always holds the whole scenario, so that it can be sent. `from` marks one that the player has not yet touched:
an example, or the table's game, which is then followed as it changes. `from=table` asks for that game.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import streamlit as st

from referee.addresses.address import Address, Opened
from referee.views import phone, url

MARK, _EXAMPLE, TABLE = "from", "example", "table"
Params = Mapping[str, str]


class Origin(Enum):
    OWN = auto()
    EXAMPLE = auto()
    TABLE = auto()


@dataclass(frozen=True)
class Start:
    """`scenario` holds the keys of the URL that `opened` was read from."""

    origin: Origin
    scenario: Params
    opened: Opened


@dataclass(frozen=True)
class _Left:
    """A scenario as the player left it, and the table's at that time."""

    scenario: Params
    table: Params | None


def _read(address: Address, params: Params) -> tuple[dict[str, str], Opened]:
    opened = address.read(params)
    return {key: value for key, value in params.items() if key in opened.query.controls}, opened


def _seal(scenario: Params) -> str:
    """Holds only for this scenario at this table, so another table's phone takes the link as it stands."""
    return hashlib.sha256(repr((phone.table_tag(), sorted(scenario.items()))).encode()).hexdigest()[:6]


def _shared(address: Address, params: Params | None) -> dict[str, str]:
    return {key: value for key, value in (params or {}).items() if key in address.shared}


def _carried(address: Address, table: Params | None) -> Params | None:
    """The circle or the dial as this phone last left it, in any of the game's tools, unless the game has moved on."""
    left: dict[str, _Left] = st.session_state.get("tools-left", {})
    last, own = left.get(address.calculator.game), left.get(address.calculator.op)
    if not address.shared or last is None or _shared(address, last.table) != _shared(address, table):
        return None
    if own and _shared(address, own.scenario) == _shared(address, last.scenario):
        return own.scenario
    blank = {key: value for key, value in address.empty.items() if key not in address.shared}
    return blank | _shared(address, last.scenario)


def _remember(address: Address, left: _Left | None) -> None:
    remembered = st.session_state.setdefault("tools-left", {})
    for key in (address.calculator.game, address.calculator.op) if address.shared else ():
        remembered[key] = left


def forget() -> None:
    """A result has been applied to the table's game, so the tools go back to following it."""
    st.session_state.pop("tools-left", None)
    url.put(**dict.fromkeys(st.query_params.keys() - {"game", "tool"}))


def _choose(address: Address, scenario: Params, table: Params | None) -> tuple[Origin, Params]:
    mark = url.text(MARK)
    if not scenario and mark != TABLE and (carried := _carried(address, table)):
        return Origin.OWN, carried
    untouched = not scenario or mark == _seal(scenario) or (mark == _EXAMPLE and scenario == address.example)
    if untouched and table:
        return Origin.TABLE, table
    if not scenario or (untouched and mark == _EXAMPLE):
        return Origin.EXAMPLE, address.example
    return Origin.OWN, scenario


def begin(address: Address, known: Mapping[str, Any] | None, whose: Params) -> Start:
    """Settle the URL and read it. `known` are the inputs that the table's game or players supply.

    `whose` are the keys that say which of tonight's players those belong to.
    """
    given, opened = _read(address, st.query_params.to_dict())
    if address.stored:
        return Start(Origin.OWN, given, opened)
    table = address.write({**address.read(address.empty).fields, **known}) if known else None
    origin, scenario = _choose(address, given, table)
    whose = whose if origin is Origin.TABLE else {}
    if scenario != given or whose:
        others = {key: value for key, value in opened.query.params.items() if key not in given}
        opened = address.read({**others, **whose, **scenario})
    good = {key: value for key, value in scenario.items() if key not in opened.query.complaints}
    mark = {Origin.EXAMPLE: _EXAMPLE, Origin.TABLE: _seal(good)}.get(origin)
    # A URL whose every key was bad must not come out bare, which would open on something else.
    url.put(**{**dict.fromkeys(given), **whose, **(good or address.write(opened.fields)), MARK: mark})
    if origin is not Origin.EXAMPLE:
        _remember(address, _Left(good, table) if origin is Origin.OWN else None)
    return Start(origin, good, opened)
