"""Singularity's move calculator on the table's own board and cards, and who collects what."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from calculators.core.wording import counted
from calculators.singularity.plan import Direction, Owner, Plan, Space
from calculators.singularity.tonight import tools
from calculators.singularity.tonight.note import Note
from calculators.tonight.night import Inputs, Night
from referee.frame import surface
from referee.frame.surface import Fields
from referee.table.database import StoreError
from referee.views.tonight import held
from referee.views.tonight.actions import whole
from referee.views.tonight.linking import tool_link
from referee.views.tonight.tools import Offer, by_name
from referee.views.tools import tool_following
from referee.views.tools.tool_page import ToolPage

_MOVE = "singularity.move"
_GROUP = ("with_own", "with_opponents", "leaves_some")


def _note() -> Note:
    with suppress(StoreError):  # The header says why.
        return held.note("singularity")  # type: ignore[no-any-return]
    return Note()


def _from(number: int, note: Note, given: Inputs, **group: Any) -> str:
    piece = Owner(given.get("piece") or Owner.OPPONENT)
    direction = Direction(given.get("direction") or piece.usual_direction)
    plan = note.plan(number, direction, given.get("roll") or 1)
    mover = {"piece": piece, "eliminated": given.get("eliminated", False)}
    return tool_link(_MOVE, {**mover, **group, **plan}, who=tool_following.chosen("who") or None)


def is_on_board(page: ToolPage) -> bool:
    return _note().number_of(page.fields) is not None


def href_on_board(page: ToolPage) -> Callable[..., str]:
    """As `page.href`, but another roll, piece or direction stays on the same space of the table's board."""
    note = _note()
    number = note.number_of(page.fields)

    def href(**changes: Any) -> str:
        if number is None or not changes or "space" in changes:
            return page.href(**changes)
        group = {} if "piece" in changes else {key: page.fields[key] for key in _GROUP if key in page.fields}
        return _from(number, note, page.fields | changes, **group)

    return href


def show_cards(page: ToolPage, ends_on: Space | None) -> None:
    """A card's text is not understood, so those that speak of this move are put beside the verdict."""
    plan = page.fields
    spaces = {plan["space"], ends_on, *(landing.get("space") for landing in plan["landings"])}
    way = "forward" if plan["direction"] == Direction.FORWARD else "back"
    if cards := _note().cards_about([Space(space) for space in spaces if space], way, "roll", "reroll"):
        page.figure("singularity/offers/cards.html", cards=cards)


def _choose(given: Inputs, note: Note, fields: Fields) -> str:
    surface.go(_from(whole(fields.get("number", ""), "The space", 0, (note.length or 1) - 1), note, given))
    return ""


def whose(op: str, night: Night) -> dict[str, str]:
    return {"who": str(night.me)} if op == _MOVE and night.me is not None else {}


def chooser(op: str, given: Inputs, night: Night | None) -> Offer | None:
    if op != _MOVE or not (length := (note := _note()).length):
        return None
    spaces = {number: f"{number} · {note.space(number).label}" for number in range(length)}
    pickers = [("number", "On your board", spaces, note.number_of(given))]
    return Offer(
        template="tonight/offers/players.html",
        values={"pickers": pickers},
        actions={"choose": partial(_choose, given, note)},
    )


def offer(op: str, scenario: Plan, outcome: Any, night: Night | None) -> Offer:
    if op != _MOVE or night is None or not outcome.legal or outcome.ends_on is not Space.SINGULARITY:
        return Offer()
    names, pieces = night.match.shown, counted(scenario.pieces, "piece")
    return by_name(
        {
            f"{names[by]} {'collects' if outcome.collected else 'loses'} {pieces} of": {
                "their own" if owner == by else f"{names[owner]}'s": event for owner, event in owners.items()
            }
            for by, owners in tools.captures(scenario, scenario.pieces, night).items()
        },
        "Note a group of mixed colours on Tonight, a piece at a time." if scenario.pieces > 1 else "",
    )
