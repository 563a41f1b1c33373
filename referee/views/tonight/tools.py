"""Tonight's game on a calculator's page: the inputs that it opens on, and the tap that applies its result."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

import streamlit as st

from calculators.tonight import night as nights
from calculators.tonight.events import Event, Finished
from calculators.tonight.night import Inputs, Night
from referee.frame import surface
from referee.frame.surface import Action, Fields
from referee.render import links
from referee.table.database import StoreError
from referee.views.tonight import actions, held
from referee.views.tools import tool_start
from referee.views.tools.tool_page import ToolPage

_IN_STEP = "tools-in-step"


class Onward(NamedTuple):
    """What is left to note once a result is applied, and the keys that open Tonight on it."""

    reminder: str
    keys: Mapping[str, object]


@dataclass
class Offer:
    """What goes under a result: `event`, or else the game's usual one if that `applies`.

    `caution` says that the inputs are not as the game now stands. `template` is one more part,
    with its `values` and `actions`.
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
    """For a result that does not say whose it is: under each lead, one tap for each player that it could be."""
    return Offer(template="tonight/offers/taps.html", values={"rows": rows, "hint": hint})


def in_play(game: str) -> Night | None:
    try:
        match = held.latest(game)
        return held.night(match) if match and match.in_play else None
    except (StoreError, ValueError):
        return None


def draw_choice(page: ToolPage, key: str, brings: Mapping[Any, Mapping[str, object]], lead: str = "") -> None:
    """A calculator's choice, where each option brings along the keys that tonight's game knows for it."""
    control = page.form.query.controls[key]
    hrefs = {value: page.href(**{key: value, **brings.get(value, {})}) for value in control.options}
    page.form.add("tonight/offers/choice.html", key, control=control, hrefs=hrefs, lead=lead)


def opening(op: str) -> Inputs | None:
    """The part of a calculator's input that tonight's game knows. None with no game in progress."""
    night = in_play(op.partition(".")[0])
    return nights.inputs(op, night) if night else None


def whose(op: str) -> dict[str, str]:
    """The keys that say whom a calculator opens on. Its inputs stay theirs when the turn moves on."""
    game = op.partition(".")[0]
    night, keys = in_play(game), getattr(_offers(game), "whose", None)
    return keys(op, night) if night and keys else {}


def mark_in_step(game: str) -> None:
    """This phone's calculator shows the game as it now stands."""
    if night := in_play(game):
        st.session_state.setdefault(_IN_STEP, {})[night.match.id] = len(night.match.events)


def _when_last_in_step(night: Night) -> Night:
    """The game as it was when the player entered their play. Another phone may since have noted the same one."""
    seen = st.session_state.get(_IN_STEP, {}).get(night.match.id, len(night.match.events))
    return replace(night, match=night.match.as_of(seen))


def then_to_the_game(game: str, action: Action, onward: Onward | None = None) -> Action:
    """Once a result is applied, the game shows it with its Undo, and the tools go back to following the game."""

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


def _offers(game: str) -> Any:
    """A game's `_offers.py` here has `chooser` and `offer`, and may have `whose`."""
    return import_module(f"referee.games.{game}.tonight.offers")


def chooser(op: str, fields: Inputs) -> None:
    """Above a calculator's inputs: which of the table's players, monsters or spaces it is about."""
    game = op.partition(".")[0]
    try:
        made: Offer | None = _offers(game).chooser(op, fields, in_play(game))
    except StoreError:
        return
    if made:
        surface.show("tonight-chooser", made.template, made.actions, **made.values)


def offer(op: str, scenario: Any, outcome: Any, was_moved: bool) -> None:
    """`was_moved` says that the game has changed the inputs since the player last did."""
    game = op.partition(".")[0]
    night = in_play(game)
    try:
        made: Offer = _offers(game).offer(op, scenario, outcome, night)
    except StoreError:
        return
    if not made.caution and not was_moved:
        mark_in_step(game)
    then = night and _when_last_in_step(night)
    event, preview = made.event, ""
    if night and then and made.applies and not event:
        event = nights.event(op, scenario, outcome, then if made.caution else night)
    if event and night:
        try:
            preview = night.match.preview(event)
        except ValueError:
            event = None
    if not (event or made.template):
        return
    surface.show(
        "tonight-offer",
        "tonight/offer.html",
        {"tap": then_to_the_game(game, actions.tapped, made.onward), **made.actions},
        match=night.match if night else None,
        event=event,
        seen=len(then.match.events) if then else 0,
        label="Record the result" if isinstance(event, Finished) else made.label,
        preview=preview,
        caution=made.caution,
        part=made.template,
        **made.values,
    )
    actions.show_question(partial(then_to_the_game, game, onward=made.onward))
