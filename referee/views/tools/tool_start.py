"""What a calculator opens on: its link, or else tonight's game, the table's players, or a labelled example.

The URL always holds the whole scenario, so that it can be sent. `from` seals one that the player has not yet touched,
which this phone then replaces with the table's as that changes. `from=table` asks for the table's game.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

import streamlit as st

from calculators.tonight.night import AnyNight, Chosen, Inputs
from referee.frame import url
from referee.render.addresses.address import Address, Opened
from referee.views.tools import tool_following, tool_secrets
from referee.views.tools.tool_following import PLAYER_KEYS, Step

MARK, _EXAMPLE, TABLE = "from", "example", "table"
Params = Mapping[str, str]


class Origin(Enum):
    OWN = auto()
    EXAMPLE = auto()
    TABLE = auto()


@dataclass(frozen=True)
class FromTheTable:
    """What the table gives a calculator: any game in progress, and the `inputs` from that game or from its names.

    `whose` are the keys that say which of tonight's players those inputs belong to.
    """

    night: AnyNight | None
    inputs: Inputs | None = None
    whose: Chosen = field(default_factory=dict)
    is_tonight: bool = False


@dataclass(frozen=True)
class Start:
    """`params` are the URL's keys as they should now be, and `scenario` those that hold the input.

    It `was_moved` if the game, and not the player, made the last change to that input.
    """

    origin: Origin
    scenario: Params
    opened: Opened
    params: Params
    step: Step
    was_moved: bool = False


@dataclass(frozen=True)
class _Left:
    """A scenario as the player left it, and the table's at that time."""

    scenario: Params
    table: Params | None


def _read(address: Address, params: Params) -> tuple[dict[str, str], Opened]:
    opened = address.read(params)
    return {key: value for key, value in params.items() if key in opened.query.controls}, opened


def _seal(scenario: Params) -> str:
    """Return a mark that holds only for this scenario on this phone. Any other phone takes the link as it stands."""
    return tool_secrets.signed(repr(sorted(scenario.items())))


def _shared(address: Address, params: Params | None) -> dict[str, str]:
    return {key: value for key, value in (params or {}).items() if key in address.shared}


def _carried(address: Address, table: Params | None) -> Params | None:
    """Return the shared keys as this phone last left them in any of the game's tools, unless the game has moved on."""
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
    """Have the tools follow the table's game again, as they should once a result has been applied to it."""
    st.session_state.pop("tools-left", None)
    url.put(**dict.fromkeys(st.query_params.keys() - {"game", "tool"}))


def _changed(params: Params, changes: Mapping[str, str | None]) -> dict[str, str]:
    return {key: value for key, value in {**params, **changes}.items() if value is not None}


def _choose(address: Address, scenario: Params, mark: str, table: Params | None) -> tuple[Origin, Params]:
    """Return the scenario to show, and where it comes from."""
    if not scenario and mark != TABLE and (carried := _carried(address, table)):
        return Origin.OWN, carried
    untouched = not scenario or mark == _seal(scenario)
    if untouched and table:
        return Origin.TABLE, table
    if not scenario or (scenario == address.example and (untouched or mark == _EXAMPLE)):
        return Origin.EXAMPLE, address.example
    return Origin.OWN, scenario


def _afresh(address: Address, params: Params) -> dict[str, str]:
    """Return the keys that start a screen again, as it was about an earlier game. A private page keeps its inputs."""
    dropped = [tool_following.KEY, *PLAYER_KEYS]
    if address.is_private:
        return _changed(params, dict.fromkeys(dropped))
    return _changed(params, dict.fromkeys([*dropped, *_read(address, params)[0]]) | {MARK: TABLE})


def _was_moved(scenario: Params, step: Step) -> bool:
    if step.changes:
        st.session_state["tools-moved"] = scenario
    return bool(st.session_state.get("tools-moved") == scenario)


def begin(address: Address, params: Params, from_the_table: FromTheTable) -> Start:
    """Decide what a URL opens on, bring it up to date with tonight's game, and read it."""
    night, known = from_the_table.night, from_the_table.inputs
    if tool_following.was_left_behind(params, night):
        params = _afresh(address, params)
    given, opened = _read(address, params)
    if address.stored:
        return Start(Origin.OWN, given, opened, params, Step())
    table = address.write({**address.read(address.empty).fields, **known}) if known else None
    old_mark = params.get(MARK, "")
    origin, scenario = _choose(address, given, old_mark, table)
    params = _changed(params, {**dict.fromkeys(given), **scenario})
    if origin is Origin.TABLE:
        params = _changed(params, {**dict.fromkeys(PLAYER_KEYS), **from_the_table.whose})
    if night and origin is not Origin.EXAMPLE and (origin is Origin.TABLE or not given):
        params[tool_following.KEY] = tool_following.mark(night)
    opened = address.read(params)
    step = Step(mark=params.get(tool_following.KEY))
    if origin is not Origin.TABLE:
        step = tool_following.step(address, params, opened.fields, night)
    if step.changes:
        params = _changed(params, step.changes)
        scenario, opened = _read(address, params)
    good = {key: value for key, value in scenario.items() if key not in opened.query.complaints}
    mark = None
    if origin is not Origin.OWN:
        mark = _EXAMPLE if old_mark == _EXAMPLE and given else _seal(good)
    # A URL whose every key was bad must not come out bare, which would open on something else.
    keys = {**dict.fromkeys(scenario), **(good or address.write(opened.fields))}
    params = _changed(params, {**keys, MARK: mark, tool_following.KEY: step.mark})
    if origin is not Origin.EXAMPLE:
        _remember(address, _Left(good, table) if origin is Origin.OWN else None)
    return Start(origin, good, opened, params, step, _was_moved(good, step))
