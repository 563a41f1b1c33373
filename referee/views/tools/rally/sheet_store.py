"""The table's score sheet, read for a page and changed by its buttons."""

import hashlib
import json
import secrets
from collections.abc import Callable
from typing import NamedTuple

import streamlit as st

from calculators.rally import saved_sheet
from calculators.rally.saved_sheet import Document, MalformedSheetError
from calculators.rally.seating import Seating
from calculators.rally.sheet import Round, Sheet
from referee.table.database import StoreError
from referee.table.records import RecordKind
from referee.views import phone
from referee.views.surface import Fields

_KIND, _NAME = RecordKind.SCORE_SHEET, "rally"


class Saved(NamedTuple):
    """`trouble` says why the sheet cannot be used. `stamp` marks this version, and is empty if there is none."""

    sheet: Sheet
    ids: list[str]
    stamp: str
    trouble: str = ""


def _stamp(document: Document | None) -> str:
    return "" if document is None else hashlib.sha256(json.dumps(document).encode()).hexdigest()[:16]


def load() -> Saved:
    try:
        document = phone.table().document(_KIND, _NAME)
    except StoreError as error:
        return Saved(Sheet(), [], "", str(error))
    try:
        return Saved(*saved_sheet.read(document), _stamp(document))
    except MalformedSheetError as error:
        return Saved(Sheet(), [], _stamp(document), f"The saved score sheet cannot be read. {error}.")


def round_id(slot: str, about: object) -> str:
    """The id that this phone's next round will have. It lasts until `about` changes, so a double tap adds one round."""
    key = f"rally-round-{slot}"
    if key not in st.session_state or st.session_state[key][0] != about:
        st.session_state[key] = about, secrets.token_hex(6)
    return str(st.session_state[key][1])


def revise(change: Callable[[Document | None], Document | None]) -> None:
    phone.table().revise(_KIND, _NAME, change)


def _check_unchanged(document: Document | None, fields: Fields) -> None:
    """What drops rounds must not drop one that this phone has yet to see."""
    if _stamp(document) != fields.get("stamp"):
        raise ValueError("The score sheet has just changed. Look at it again first.")


def add(seating: Seating, played: Round, fields: Fields) -> str:
    """A `stamp` among the fields asks for a new game, in place of the sheet with that stamp."""
    name, anew = fields.get("round", ""), "stamp" in fields

    def change(document: Document | None) -> Document:
        if anew and name not in saved_sheet.read(document)[1]:
            _check_unchanged(document, fields)
        return saved_sheet.with_round(document, seating, name, played, anew=anew)

    revise(change)
    return "Added to the score sheet."


def start_again(fields: Fields) -> str:
    def change(document: Document | None) -> Document:
        if document != saved_sheet.emptied(document):
            _check_unchanged(document, fields)
        return saved_sheet.emptied(document)

    revise(change)
    return "New game started. Undo brings the last one back."


def undo(fields: Fields) -> str:
    with phone.table().writing() as held:
        _check_unchanged(held.get(_KIND, _NAME), fields)
        held.undo(_KIND, _NAME)
    return "Undone."
