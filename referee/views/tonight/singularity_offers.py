"""Under Singularity's move calculator: a space of the table's own board, and who collects what."""

from functools import partial
from typing import Any

from calculators.dice import SIDES
from calculators.singularity.plan import Direction, Owner
from calculators.singularity.tonight import Collected, pieces_each
from calculators.singularity.tonight_note import Note
from calculators.tonight.events import Event
from calculators.tonight.fold import Match
from calculators.tonight.night import Inputs, Night
from referee.views import surface
from referee.views.surface import Fields
from referee.views.tonight import actions, held
from referee.views.tonight.actions import whole
from referee.views.tonight.linking import tool_link
from referee.views.tonight.tools import Offer, then_to_the_game

_MOVE = "singularity.move"


def _on_board(given: Inputs, note: Note, fields: Fields) -> str:
    number = whole(fields.get("number", ""), "The space", 0, (note.length or 1) - 1)
    roll = whole(fields.get("roll", ""), "The roll", 1, SIDES)
    piece = Owner(given.get("piece") or Owner.OPPONENT)
    direction = Direction(given.get("direction") or piece.usual_direction)
    surface.go(tool_link(_MOVE, {"piece": piece, **note.plan(number, direction, roll)}))
    return ""


def _collected(fields: Fields, match: Match) -> Event:
    by, owner = (whole(fields.get(key, ""), "The player", 0, len(match.names) - 1) for key in ("by", "owner"))
    return Collected(by=by, owner=owner, pieces=whole(fields.get("pieces", "1"), "The pieces", 1, pieces_each()))


def chooser(op: str, given: Inputs, night: Night | None) -> Offer | None:
    note: Note = held.note("singularity")
    if op != _MOVE or not note.length:
        return None
    spaces = {number: f"{number} · {note.space(number).label}" for number in range(note.length)}
    rolls = {roll: roll for roll in range(1, SIDES + 1)}
    pickers = [("number", "On your board", spaces, given.get("to_start")), ("roll", "Rolled", rolls, given.get("roll"))]
    return Offer(template="players", values={"pickers": pickers}, actions={"choose": partial(_on_board, given, note)})


def offer(op: str, scenario: Any, outcome: Any, night: Night | None) -> Offer:
    if op != _MOVE or night is None or not outcome.collected:
        return Offer()
    collect = then_to_the_game("singularity", actions.form(_collected))
    return Offer(template="collect", values={"collects": outcome.collected}, actions={"collect": collect})
