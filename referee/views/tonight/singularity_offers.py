"""Under Singularity's move calculator: a space of the table's own board, and who collects what."""

from functools import partial
from typing import Any

from calculators.singularity.plan import Plan
from calculators.singularity.tonight import Collected, pieces_each
from calculators.singularity.tonight_note import Note
from calculators.tonight.events import Event
from calculators.tonight.fold import Match
from calculators.tonight.night import Night
from referee.views import surface
from referee.views.surface import Fields
from referee.views.tonight import actions, held
from referee.views.tonight.actions import whole
from referee.views.tonight.linking import tool_link
from referee.views.tonight.tools import Offer, then_to_the_game

_MOVE = "singularity.move"


def _on_board(plan: Plan, note: Note, fields: Fields) -> str:
    number = whole(fields.get("number", ""), "The space", 0, (note.length or 1) - 1)
    roll = whole(fields.get("roll", ""), "The roll", 1, 6)
    surface.go(tool_link(_MOVE, {"piece": plan.piece, **note.plan(number, plan.direction, roll)}))
    return ""


def _collected(fields: Fields, match: Match) -> Event:
    by, owner = (whole(fields.get(key, ""), "The player", 0, len(match.names) - 1) for key in ("by", "owner"))
    return Collected(by=by, owner=owner, pieces=whole(fields.get("pieces", "1"), "The pieces", 1, pieces_each()))


def offer(op: str, scenario: Any, outcome: Any, night: Night | None) -> Offer:
    note: Note = held.note("singularity")
    collects = op == _MOVE and night is not None and outcome.collected
    if op != _MOVE or not (note.length or collects):
        return Offer()
    spaces = {number: note.space(number).label for number in range(note.length or 0)}
    return Offer(
        template="singularity",
        values={"spaces": spaces, "plan": scenario, "collects": collects},
        actions={
            "on-board": partial(_on_board, scenario, note),
            "collect": then_to_the_game("singularity", actions.form(_collected)),
        },
    )
