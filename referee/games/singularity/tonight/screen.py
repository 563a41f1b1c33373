"""Singularity's screen: everyone's pieces, and the forms for the board and the cards."""

from typing import Any

from calculators.singularity.tonight.note import LONGEST_BOARD, LONGEST_CARD, MARKS, MOST_CARDS, Card, Note
from calculators.singularity.tonight.state import pieces_each
from calculators.singularity.tonight.tools import capture
from calculators.tonight.night import Night
from referee.frame import url
from referee.frame.surface import Fields
from referee.views.tonight import actions


def values(night: Night) -> dict[str, Any]:
    picked = url.number("pick", -1, 0, len(night.names) - 1) if night.match.in_play else -1
    return {"pieces": night.state, "each": pieces_each(), "picked": picked, "href": url.href, "capture": capture}


def note_values(note: Note) -> dict[str, Any]:
    return {"version": actions.version_of(note, "length", "marks"), "marks": MARKS, "longest_card": LONGEST_CARD}


def _save_board(fields: Fields) -> str:
    typed = fields.get("length", "").strip()
    length = actions.whole(typed, "Singularity's number", 1, LONGEST_BOARD) if typed else None
    marks = {
        space: sorted(set(numbers))
        for space in MARKS
        if (numbers := actions.whole_numbers(fields.get(space, ""), f"A space for {space.label}", 1, LONGEST_BOARD))
    }
    actions.revise_note("singularity", fields, lambda note: actions.edited(note, fields, length=length, marks=marks))
    return "Board saved for your table."


def _with_cards(note: Note, without: str, *added: Card) -> Note:
    cards = (*(card for card in note.cards if card.name.casefold() != without.casefold()), *added)
    if len(cards) > MOST_CARDS:
        raise ValueError(f"The box has only {MOST_CARDS} cards. Remove one first.")
    return Note(length=note.length, marks=note.marks, cards=cards)


def _save_card(fields: Fields) -> str:
    card = Card(name=fields.get("name", ""), text=fields.get("text", ""))
    actions.revise_note("singularity", fields, lambda note: _with_cards(note, card.name, card))
    return "Card saved for your table."


def _remove_card(fields: Fields) -> str:
    actions.revise_note("singularity", fields, lambda note: _with_cards(note, fields.get("name", "")))
    return "Card removed. Undo brings it back."


ACTIONS = {"board": _save_board, "card": _save_card, "remove-card": _remove_card}
