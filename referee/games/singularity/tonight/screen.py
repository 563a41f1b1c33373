"""Singularity's screen: everyone's pieces, and the forms for the board and the cards."""

from typing import Any

from calculators.core.wording import counted
from calculators.singularity.tonight.note import LONGEST_BOARD, LONGEST_CARD, MARKS, MOST_CARDS, NOTE, Card, Note
from calculators.singularity.tonight.state import pieces_each
from calculators.singularity.tonight.tools import SingularityNight, capture
from referee.frame import url
from referee.frame.surface import Fields
from referee.views.tonight.glance import BoardRow, Reminder, TurnHelp, summary_lines
from referee.views.tonight.note_actions import revise_note, save_fields, version_of
from referee.views.tonight.screen import TonightScreen, picked
from referee.views.tonight.typed import whole, whole_numbers

_SPACES = (
    "start",
    "drop-zone",
    "magnetar",
    "pulsar",
    "accretion-disk",
    "relativistic-jet",
    "wormhole",
    "event-horizon",
)


def _values(night: SingularityNight) -> dict[str, Any]:
    seat = picked(night, len(night.names))
    return {
        "pieces": night.state,
        "each": pieces_each(),
        "picked": seat,
        "href": url.href,
        "capture": capture,
        "spaces": summary_lines(night, *(f"singularity.{space}" for space in _SPACES)),
    }


def _turn_help(night: SingularityNight, seat: int) -> TurnHelp:
    (extra,) = summary_lines(night, "singularity.extra-move")
    due = [Reminder(f"{extra.text} Play then passes to the right.", extra.entry)]
    (turn,) = summary_lines(night, "singularity.turn")
    # The label runs on into the text here, so the text does not repeat it.
    return TurnHelp([turn.model_copy(update={"text": turn.text.removeprefix(f"{turn.label} ")})], due)


def _board(night: SingularityNight) -> list[BoardRow]:
    pieces, names = night.state, night.match.shown
    return [
        BoardRow(names[seat], (seat,), str(pieces.collected[seat]), f"{counted(pieces.left[seat], 'piece')} left")
        for seat in pieces.in_game
    ]


def _note_values(note: Note) -> dict[str, Any]:
    return {"version": version_of(note, "length", "marks"), "marks": MARKS, "longest_card": LONGEST_CARD}


def _save_board(fields: Fields) -> str:
    typed = fields.get("length", "").strip()
    length = whole(typed, "Singularity's number", 1, LONGEST_BOARD) if typed else None
    marks = {
        space: sorted(set(numbers))
        for space in MARKS
        if (numbers := whole_numbers(fields.get(space, ""), f"A space for {space.label}", 1, LONGEST_BOARD))
    }
    save_fields(NOTE, fields, length=length, marks=marks)
    return "Board saved for your table."


def _with_cards(note: Note, without: str, *added: Card) -> Note:
    cards = (*(card for card in note.cards if card.name.casefold() != without.casefold()), *added)
    if len(cards) > MOST_CARDS:
        raise ValueError(f"The box has only {MOST_CARDS} cards. Remove one first.")
    return Note(length=note.length, marks=note.marks, cards=cards)


def _save_card(fields: Fields) -> str:
    card = Card(name=fields.get("name", ""), text=fields.get("text", ""))
    revise_note(NOTE, fields, lambda note: _with_cards(note, card.name, card))
    return "Card saved for your table."


def _remove_card(fields: Fields) -> str:
    revise_note(NOTE, fields, lambda note: _with_cards(note, fields.get("name", "")))
    return "Card removed. Undo brings it back."


SCREEN = TonightScreen(
    _values,
    _note_values,
    actions={"board": _save_board, "card": _save_card, "remove-card": _remove_card},
    turn_help=_turn_help,
    board=_board,
)
