"""The score sheet: that of the table's game of Rally, or else a copy that came in a link."""

from functools import partial

import streamlit as st

from calculators.core.working import Working
from calculators.rally.catalogue import SCORE, SHEET
from calculators.rally.logic import LOGIC
from calculators.rally.seating import Goal, Seating, side_name
from calculators.rally.sheet import MOST_POINTS, Round, Sheet, gained
from calculators.rally.tonight import tools
from calculators.rally.tonight.tools import RallyNight
from referee.frame import surface, url
from referee.frame.surface import Fields
from referee.games.rally.addresses import ADDRESSES
from referee.games.rally.tonight import offers, screen
from referee.games.rally.tonight.round_form import form_for, submitted
from referee.games.rally.tools import seating as players
from referee.render.addresses.address import address_of
from referee.table.database import StoreError
from referee.views.tonight import actions, held
from referee.views.tonight.page import common_values
from referee.views.tools.tool_page import ToolPage


def show(page: ToolPage) -> None:
    if url.text("rounds"):
        _show_copy(page)
        return
    try:
        night = held.latest_night(LOGIC)
    except StoreError as error:
        page.refuse(str(error))
        return
    if night and url.text("after") != night.match.id:
        _show_game(page, night)
    else:
        _show_empty(page)
    actions.show_question()


def _show_game(page: ToolPage, night: RallyNight) -> None:
    page.run(SHEET, **tools.sheet_inputs(night))
    surface.show(
        "rally-sheet",
        "rally/tools/sheet.html",
        {**actions.COMMON, **screen.SCREEN.actions},
        **common_values(night) | screen.sheet_values(night),
    )


def _is_on_points(seating: Seating, page: ToolPage) -> bool:
    return seating.goal(Working(seating.model_copy(update={"readings": page.readings}))) is Goal.POINTS


def _add(seating: Seating, on_points: bool, fields: Fields) -> str:
    return offers.first_round(seating, submitted(fields, seating, on_points, Round()), fields)


def _show_empty(page: ToolPage) -> None:
    seating = players.choose()
    on_points = _is_on_points(seating, page)
    page.run(SHEET, **players.fields(seating))
    example = Sheet.model_validate({**SHEET.example, "readings": page.readings})
    surface.show(
        "rally-sheet",
        "rally/tools/sheet_empty.html",
        {"add": partial(_add, seating, on_points)},
        key=offers.next_key(),
        blank=form_for(Round(), {side: side_name(side) for side in seating.sides}, on_points),
        on_points=on_points,
        most_points=MOST_POINTS,
        dial_link=address_of(SCORE, ADDRESSES).link(players.fields(seating)),
        heading=f"An example. {SHEET.run(example).headline}",
        **_lines(example, page),
    )


def _lines(sheet: Sheet, page: ToolPage) -> dict[str, object]:
    on_points = _is_on_points(sheet, page)
    return {
        "sides": [(sheet.called(side), side) for side in sheet.sides],
        "lines": [[gained(played, side, on_points) for side in sheet.sides] for played in sheet.rounds],
    }


def _show_copy(page: ToolPage) -> None:
    read = address_of(SHEET, ADDRESSES).read(st.query_params.to_dict())
    if page.run(SHEET, **read.fields):
        heading = "A copy of a sheet, from a link. It changes nothing at your table."
        surface.show(
            "rally-sheet", "rally/tools/sheet_copy.html", heading=heading, **_lines(Sheet(**read.fields), page)
        )
