"""Tonight's game on a calculator's page: the inputs that it opens on, and the tap that applies its result."""

from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from typing import Any

import streamlit as st

from calculators.tonight import night as nights
from calculators.tonight.events import Event, Finished, Undone
from calculators.tonight.night import Inputs, Night
from referee import links
from referee.table.database import StoreError
from referee.views import surface
from referee.views.surface import Action, Fields
from referee.views.tonight import actions, held

_APPLIED = "tonight-applied"


@dataclass
class Offer:
    """What goes under a result: `event`, or else the game's usual one if that `applies`.

    `template` is one more part, of `tonight/offers/`, with its `values` and `actions`.
    """

    event: Event | None = None
    applies: bool = True
    label: str = "Apply to tonight's game"
    template: str = ""
    values: dict[str, Any] = field(default_factory=dict)
    actions: dict[str, Action] = field(default_factory=dict)


def _in_play(game: str) -> Night | None:
    try:
        match = held.latest(game)
        return held.night(match) if match and match.in_play else None
    except (StoreError, ValueError):
        return None


def opening(op: str) -> Inputs | None:
    """The part of a calculator's input that tonight's game knows. None with no game in progress."""
    night = _in_play(op.partition(".")[0])
    return nights.inputs(op, night) if night else None


def applied(op: str, fields: Fields, message: str, *, ends: bool = False) -> str:
    """The tool reopens on the new state, so that the same result cannot be applied to it twice."""
    st.session_state[_APPLIED] = fields["event"]
    surface.go(links.page("tonight", game=op.partition(".")[0]) if ends else links.tool(op))
    return message


def _apply(op: str, fields: Fields) -> str:
    message = actions.tapped(fields)
    if actions.is_asking():
        return message
    # A tool that would reopen on the same result gives way to the game itself.
    return applied(op, fields, message, ends=fields.get("stays") != "1")


def offer(op: str, scenario: Any, outcome: Any) -> None:
    game = op.partition(".")[0]
    night = _in_play(game)
    try:
        made: Offer = import_module(f"{__package__}.{game}_offers").offer(op, scenario, outcome, night)
    except StoreError:
        return
    event, preview = made.event or (nights.event(op, scenario, outcome, night) if night and made.applies else None), ""
    if event and night:
        try:
            preview = night.match.preview(event)
        except ValueError:
            event = None
    last = night.match.log[-1] if night else None
    just_applied = night.match.told(last) if night and last and last.event.id == st.session_state.get(_APPLIED) else ""
    if not (event or made.template or just_applied):
        return
    surface.show(
        "tonight-offer",
        "tonight/offer.html",
        {"apply": partial(_apply, op), "tap": actions.tapped, **made.actions},
        op=op,
        match=night.match if night else None,
        event=event,
        label="Record the result" if isinstance(event, Finished) else made.label,
        preview=preview,
        stays=op == "rally.move",
        just_applied=just_applied,
        undo=Undone(target=last.event.id) if last else None,
        part=made.template,
        **made.values,
    )
    actions.show_question()
