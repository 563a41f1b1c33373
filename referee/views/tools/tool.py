"""What a game gives the Tools page for each of its calculators."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Generic

import streamlit as st

from calculators.core.working import Calculator, In, Out
from calculators.registry import logic_of
from calculators.tonight.night import AnyNight, Chosen, Inputs, Night
from calculators.tonight.notes import GameNote
from calculators.tonight.seats import GameState
from referee.frame import phone, surface
from referee.render.addresses.address import Address, address_of
from referee.table.database import StoreError
from referee.views import header
from referee.views.tonight import held
from referee.views.tools.offers import Chooser, Offer, mark_in_step, show_offer
from referee.views.tools.tool_page import ToolPage
from referee.views.tools.tool_start import FromTheTable


class Tool(Generic[GameState, GameNote]):
    """A calculator's page. `draw` runs the calculator and lays out its inputs, and the rest may be left out.

    - `from_people` gives the inputs that follow from the table's names, before their game has started.
    - `whose` says which of tonight's players the page opens on. The inputs stay theirs when the turn moves on.
    - `chooser` gives the menus above the inputs, and `offer` what goes under a result. Their night is None when no
      game is in progress.
    """

    def __init__(
        self,
        calculator: Calculator[In, Out],
        draw: Callable[[ToolPage], None],
        *,
        from_people: Callable[[tuple[str, ...]], Inputs] | None = None,
        whose: Callable[[Night[GameState, GameNote]], Chosen] = lambda night: {},
        chooser: Callable[[Inputs, Night[GameState, GameNote] | None], Chooser | None] = lambda given, night: None,
        offer: Callable[[In, Out, Night[GameState, GameNote] | None], Offer] = lambda scenario, outcome, night: Offer(),
    ) -> None:
        self.calculator: Calculator[Any, Any] = calculator
        self.draw = draw
        self.from_people = from_people
        self.whose = whose
        self.chooser = chooser
        self.offer: Callable[[Any, Any, Night[GameState, GameNote] | None], Offer] = offer


def own_seat(night: AnyNight) -> Chosen:
    """Name the phone's own player, if it has one. This is the `whose` of a page that opens on them."""
    return {} if night.me is None else {"who": str(night.me)}


def _from_the_table(tool: Tool[Any, Any], night: AnyNight | None) -> FromTheTable:
    """Return what tonight's game, or else the table's names, give this calculator."""
    calculator = tool.calculator
    known = logic_of(calculator.game).tonight.opening(calculator.op, night) if night else None
    if night and known is not None:
        return FromTheTable(night, known, tool.whose(night), is_tonight=True)
    if tool.from_people and (names := phone.people(calculator.game)):
        return FromTheTable(night, tool.from_people(names))
    return FromTheTable(night)


@st.fragment
def show(tool: Tool[Any, Any], addresses: Iterable[Address]) -> None:
    """Draw a calculator's page. It is a fragment, so that a tap reruns the calculator and not the header."""
    change = header.body()
    night = held.in_play(logic_of(tool.calculator.game))
    page = ToolPage(address_of(tool.calculator, addresses), _from_the_table(tool, night), change)
    with page.inputs:
        tool.draw(page)
    if night and page.shows_the_table:
        mark_in_step(night)
    with page.top, suppress(StoreError):  # The header says why.
        if chooser := tool.chooser(page.fields, night):
            actions = {"choose": chooser.choose}
            surface.show("tonight-chooser", "tonight/offers/players.html", actions, pickers=chooser.pickers)
    page.draw_inputs()
    if calculation := page.calculation:
        with page.below, suppress(StoreError):
            show_offer(tool.offer(calculation.scenario, calculation.outcome, night), calculation, night, page.was_moved)
    page.draw_figures()
