"""Tonight's game on a calculator's page: the choice of whom it is about, and the tap that applies its result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

import streamlit as st

from calculators.core.working import Calculation
from calculators.registry import logic_of
from calculators.tonight.events import Event, Finished
from calculators.tonight.night import AnyNight
from referee.frame import surface
from referee.frame.surface import Action, Fields
from referee.render import links
from referee.views.tonight import actions
from referee.views.tools import tool_start

_IN_STEP = "tools-in-step"


class Picker(NamedTuple):
    """A menu whose choice is sent under `key`. `options` map each value to its text."""

    key: str
    label: str
    options: Mapping[Any, str]
    chosen: object


class Chooser(NamedTuple):
    """The menus above a calculator's inputs that say which of the table's players or pieces it is about."""

    pickers: Sequence[Picker]
    choose: Action


class Onward(NamedTuple):
    """What is left to note once a result is applied, and the keys that open Tonight on it."""

    reminder: str
    keys: Mapping[str, object]


@dataclass
class Offer:
    """What goes under a result: a button for `event`, or else for the `LiveTool`'s own if that `applies`.

    `caution` says that the inputs are not as the game now stands. `template` is one more part, with its `values` and
    `actions`.
    """

    event: Event | None = None
    applies: bool = True
    label: str = "Apply to tonight's game"
    caution: str = ""
    template: str = ""
    values: dict[str, Any] = field(default_factory=dict)
    actions: dict[str, Action] = field(default_factory=dict)
    onward: Onward | None = None


def by_name(rows: dict[str, dict[str, Event]], hint: str = "") -> Offer:
    """Return an offer for a result that does not say whose it is: under each lead, a tap for each player."""
    return Offer(template="tonight/offers/taps.html", values={"rows": rows, "hint": hint})


def mark_in_step(night: AnyNight) -> None:
    """Note that this phone's calculator shows the game as it now stands."""
    st.session_state.setdefault(_IN_STEP, {})[night.match.id] = len(night.match.events)


def _when_last_in_step(night: AnyNight) -> AnyNight:
    """Return the game as it was when the player entered their play. Another phone may since have noted the same one."""
    seen = st.session_state.get(_IN_STEP, {}).get(night.match.id, len(night.match.events))
    return replace(night, match=night.match.as_of(seen))


def then_to_the_game(game: str, action: Action, onward: Onward | None = None) -> Action:
    """Wrap an action that applies a result, so that Tonight then shows it, and the tools follow the game again."""

    def act(fields: Fields) -> str:
        message = action(fields)
        if actions.is_asking():
            return message
        tool_start.forget()
        if onward and not message and fields.get("answer", "yes") == "yes":
            surface.go(links.page("tonight", game=game, **onward.keys))
            return onward.reminder
        surface.go(links.page("tonight", game=game))
        return message

    return act


def _event_for(offer: Offer, calculation: Calculation[Any, Any], night: AnyNight) -> Event | None:
    if offer.event or not offer.applies:
        return offer.event
    basis = _when_last_in_step(night) if offer.caution else night
    logic = logic_of(night.match.game).tonight
    return logic.event(calculation.calculator.op, calculation.scenario, calculation.outcome, basis)


def show_offer(offer: Offer, calculation: Calculation[Any, Any], night: AnyNight | None, was_moved: bool) -> None:
    """Draw an offer under its result. `was_moved` says that the game has changed the inputs since the player did."""
    game, event, preview = calculation.calculator.game, offer.event, ""
    if night:
        if not offer.caution and not was_moved:
            mark_in_step(night)
        event = _event_for(offer, calculation, night)
        try:
            preview = night.match.preview(event) if event else ""
        except ValueError:  # It cannot happen in the game as it stands.
            event = None
    if not (event or offer.template):
        return
    surface.show(
        "tonight-offer",
        "tonight/offer.html",
        {"tap": then_to_the_game(game, actions.tapped, offer.onward), **offer.actions},
        match=night.match if night else None,
        event=event,
        seen=len(_when_last_in_step(night).match.events) if night else 0,
        label="Record the result" if isinstance(event, Finished) else offer.label,
        preview=preview,
        caution=offer.caution,
        part=offer.template,
        **offer.values,
    )
    actions.show_question(partial(then_to_the_game, game, onward=offer.onward))
