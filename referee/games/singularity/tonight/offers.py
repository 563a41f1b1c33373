"""Singularity's move calculator on the table's own board and cards, and who collects what."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from calculators.core.wording import counted
from calculators.singularity.catalogue import MOVE
from calculators.singularity.move import Verdict
from calculators.singularity.plan import Direction, Owner, Plan, Space
from calculators.singularity.tonight import tools
from calculators.singularity.tonight.note import NOTE, Note
from calculators.singularity.tonight.tools import SingularityNight
from calculators.tonight.events import Event
from calculators.tonight.night import Inputs
from referee.frame import surface
from referee.frame.surface import Fields
from referee.games.singularity.addresses import ADDRESSES
from referee.render.addresses.address import address_of
from referee.table.database import StoreError
from referee.views.tonight import held
from referee.views.tonight.typed import whole
from referee.views.tools import tool_following
from referee.views.tools.offers import Chooser, Offer, Picker, by_name
from referee.views.tools.tool_page import ToolPage

_GROUP = ("with_own", "with_opponents", "leaves_some")


def _note() -> Note:
    with suppress(StoreError):  # The header says why.
        return held.note(NOTE)
    return Note()


def _link_from(number: int, note: Note, given: Inputs, **group: Any) -> str:
    """Return the link to the same move, made from this space of the table's board."""
    piece = Owner(given.get("piece") or Owner.OPPONENT)
    direction = Direction(given.get("direction") or piece.usual_direction)
    plan = note.plan(number, direction, given.get("roll") or 1)
    mover = {"piece": piece, "eliminated": given.get("eliminated", False)}
    return address_of(MOVE, ADDRESSES).link({**mover, **group, **plan}, who=tool_following.chosen("who") or None)


def is_on_board(page: ToolPage) -> bool:
    return _note().number_of(page.fields) is not None


def href_on_board(page: ToolPage) -> Callable[..., str]:
    """Return a `page.href` with which another roll, piece or direction stays on the same space of the board."""
    note = _note()
    number = note.number_of(page.fields)

    def href(**changes: Any) -> str:
        if number is None or not changes or "space" in changes:
            return page.href(**changes)
        group = {} if "piece" in changes else {key: page.fields[key] for key in _GROUP if key in page.fields}
        return _link_from(number, note, page.fields | changes, **group)

    return href


def show_cards(page: ToolPage, ends_on: Space | None) -> None:
    """Put the table's cards that speak of this move beside the verdict, since their text is not understood."""
    plan = page.fields
    spaces = {plan["space"], ends_on, *(landing.get("space") for landing in plan["landings"])}
    way = "forward" if plan["direction"] == Direction.FORWARD else "back"
    if cards := _note().cards_about([Space(space) for space in spaces if space], way, "roll", "reroll"):
        page.figure("singularity/offers/cards.html", cards=cards)


def choose_a_space(given: Inputs, night: SingularityNight | None) -> Chooser | None:
    """Return the menu of the spaces on the table's own board, once that has been entered."""
    note = _note()
    if not note.length:
        return None
    spaces = {number: f"{number} · {note.space(number).label}" for number in range(note.length)}

    def choose(fields: Fields) -> str:
        surface.go(_link_from(whole(fields.get("number", ""), "The space", 0, max(spaces)), note, given))
        return ""

    return Chooser([Picker("number", "On your board", spaces, note.number_of(given))], choose)


def for_a_move(plan: Plan, verdict: Verdict, night: SingularityNight | None) -> Offer:
    """Offer a tap for each mover and owner, if the move ends on Singularity."""
    if night is None or not verdict.legal or verdict.ends_on is not Space.SINGULARITY:
        return Offer()
    names = night.match.shown
    deed = f"{'collects' if verdict.collected else 'loses'} {counted(plan.pieces, 'piece')}"
    rows: dict[str, dict[str, Event]] = {}
    for by, owners in tools.captures(plan, plan.pieces, night).items():
        taps = rows[f"{names[by]} {deed} of"] = {}
        for owner, event in owners.items():
            taps["their own" if owner == by else f"{names[owner]}'s"] = event
    return by_name(rows, "Note a group of mixed colours on Tonight, a piece at a time." if plan.pieces > 1 else "")
