"""The table's score sheet: every round, open to correction, with the totals."""

from functools import partial

import streamlit as st

from calculators.rally import saved_sheet
from calculators.rally.catalogue import SCORE, SHEET
from calculators.rally.seating import Goal, Seating, side_name
from calculators.rally.sheet import MOST_POINTS, Round, Sheet, Standings, gained, side_id
from calculators.working import Working
from referee.views import surface
from referee.views.surface import Action, Fields
from referee.views.tool_page import ToolPage
from referee.views.tools.rally import seating as players
from referee.views.tools.rally import sheet_store
from referee.views.tools.rally.round_form import form_for, submitted

_TYPED_IN = "rally-rounds-typed-in"
_WHOLE_SHEET = {"undo": sheet_store.undo, "again": sheet_store.start_again}


def show(page: ToolPage) -> None:
    saved = sheet_store.load()
    players.carry_over(saved.sheet if saved.ids else None)
    if saved.trouble:
        page.refuse(saved.trouble)
        surface.show("rally-sheet", "tools/rally/sheet_end.html", _WHOLE_SHEET, saved=saved)
        return
    seating: Seating = saved.sheet if saved.ids else players.choose()
    standings = page.run(SHEET, **players.fields(seating), rounds=saved.sheet.rounds, names=saved.sheet.names)
    on_points = seating.goal(Working(seating.model_copy(update={"readings": page.readings}))) is Goal.POINTS
    actions: dict[str, Action] = {
        "add": partial(_add, seating, on_points),
        "correct": partial(_correct, seating, on_points),
        "rename": partial(_rename, seating),
        "remove": _remove,
    }
    surface.show(
        "rally-sheet",
        "tools/rally/sheet.html",
        {**actions, **_WHOLE_SHEET},
        saved=saved,
        summary=players.summary(seating),
        standings=standings,
        on_points=on_points,
        most_points=MOST_POINTS,
        colours={side_id(side): side_name(side) for side in seating.sides},
        example=None if saved.ids else _example(page),
        sides=[(side_id(side), saved.sheet.called(side), side) for side in seating.sides],
        rounds=[
            (name, [gained(played, side, on_points) for side in seating.sides], form_for(played, seating, on_points))
            for name, played in zip(saved.ids, saved.sheet.rounds, strict=True)
        ],
        blank=form_for(Round(), seating, on_points),
        round_id=sheet_store.round_id("form", st.session_state.get(_TYPED_IN)),
        dial_link=players.link_to(SCORE.op, **players.in_url(seating)),
    )


def _example(page: ToolPage) -> tuple[Sheet, Standings]:
    sheet = Sheet.model_validate({**SHEET.example, "readings": page.readings})
    return sheet, SHEET.run(sheet)


def _add(seating: Seating, on_points: bool, fields: Fields) -> str:
    message = sheet_store.add(seating, submitted(fields, seating, on_points, Round()), fields)
    st.session_state[_TYPED_IN] = fields.get("round")
    return message


def _correct(seating: Seating, on_points: bool, fields: Fields) -> str:
    seen = Round.model_validate_json(fields.get("seen", ""))
    wanted = submitted(fields, seating, on_points, seen)
    sheet_store.revise(lambda document: saved_sheet.corrected(document, fields.get("round", ""), seen, wanted))
    return "Round corrected."


def _rename(seating: Seating, fields: Fields) -> str:
    """Only the boxes that were edited count, so two phones can each type their own."""
    sides = map(side_id, seating.sides)
    names = {side: fields.get(side, "") for side in sides if fields.get(side) != fields.get(f"seen-{side}")}
    sheet_store.revise(lambda document: saved_sheet.renamed(document, seating, names))
    return "Names saved."


def _remove(fields: Fields) -> str:
    sheet_store.revise(lambda document: saved_sheet.without_round(document, fields.get("round", "")))
    return "Round removed. Undo brings it back."
