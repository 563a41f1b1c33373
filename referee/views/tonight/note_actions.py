"""Saving a game's note from a form, and undoing that, without losing what another phone has saved."""

import hashlib
import json
from collections.abc import Callable
from typing import Any

from calculators.registry import logic_of
from calculators.tonight.notes import Model, NoteKind
from referee.frame import phone
from referee.frame.surface import Fields
from referee.table.records import Body, RecordKind
from referee.views.tonight import held
from rules_kb.models import Frozen


def revise_note(kind: NoteKind[Model], fields: Fields, change: Callable[[Model], Model]) -> None:
    """Change a game's note as it stands now. Keys from a later version are carried through."""

    def revised(body: Body | None) -> Body:
        return {**(body or {}), **change(held.read_note(kind, body)).model_dump(mode="json")}

    phone.table().revise(RecordKind.COMPONENT_NOTE, kind.name, revised, once=fields["event"])


def version_of(note: Frozen, *fields: str) -> str:
    """Return what a form sends back as `seen`, to say which values of these fields it showed."""
    return note.model_dump_json(include=set(fields))


def save_fields(kind: NoteKind[Model], fields: Fields, **typed: Any) -> None:
    """Put a form's values into a note, unless another phone has saved others since the form was drawn."""

    def edited(note: Model) -> Model:
        new = type(note).model_validate({**dict(note), **typed})
        if new != note and fields.get("seen") != version_of(note, *typed):
            raise ValueError("Another phone has just changed this. Look at it again, and save if it is still wrong.")
        return new

    revise_note(kind, fields, edited)


def stamp_of(body: Body | None) -> str:
    """Return what the Undo button sends back as `seen`, to say which save it means."""
    return "" if body is None else hashlib.sha256(json.dumps(body).encode()).hexdigest()[:16]


def undo_note(fields: Fields) -> str:
    name = logic_of(fields.get("game", "")).tonight.note.name
    if not name:
        return ""
    with phone.table().to_write() as records:
        if records.first_time(fields["event"]):
            if stamp_of(records.get(RecordKind.COMPONENT_NOTE, name)) != fields.get("seen"):
                raise ValueError("Another phone has just changed this. Look at it again first.")
            records.undo(RecordKind.COMPONENT_NOTE, name)
    return "Undone."
