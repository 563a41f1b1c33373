"""The score sheet as version 1 saved it, which is read only to turn it into a game."""

import hashlib
import json
from typing import Any

from calculators.core.inputs import quoted
from calculators.core.refusals import explain
from calculators.rally.sheet import MOST_ROUNDS, Round, Sheet
from calculators.rally.tonight.state import Scored, start_without_setup
from calculators.tonight.events import Stored

Document = dict[str, Any]

_SHEET_KEYS = ("mode", "wanderers", "team", "names")
_LONGEST_ID = 64


def read(document: Document) -> Sheet:
    """Return the sheet that a document holds, passing over unknown keys. Raises `ValueError` if it is malformed."""
    known = {key: value for key, value in document.items() if key in _SHEET_KEYS}
    known["rounds"] = [{key: held[key] for key in Round.model_fields if key in held} for held in _rounds(document)]
    try:
        return Sheet.model_validate(known)
    except ValueError as error:
        raise ValueError(explain(error)) from error


def _rounds(document: Document) -> list[Document]:
    """Return the stored rounds. One written by hand may have no id, and is then named after its place."""
    rounds = document.get("rounds", [])
    if not isinstance(rounds, list) or len(rounds) > MOST_ROUNDS or not all(isinstance(each, dict) for each in rounds):
        raise ValueError(f"rounds: must be a list of up to {MOST_ROUNDS} objects")
    ids = [each.get("id", f"round-{number}") for number, each in enumerate(rounds, 1)]
    for index, name in enumerate(ids):
        if not (isinstance(name, str) and 0 < len(name) <= _LONGEST_ID) or name in ids[:index]:
            raise ValueError(
                f"rounds.{index}.id: must be text of 1 to {_LONGEST_ID} characters that no other round has, "
                f"not {quoted(name)}"
            )
    return rounds


def events_of(document: Document) -> list[Stored]:
    """Return a sheet as the events of a game. The same document always gives the same ids, and so is one game."""
    sheet = read(document)
    game = "sheet-" + hashlib.sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()[:16]
    scored = [played for played in sheet.rounds if played.points or played.winners]
    rounds = (Scored(id=f"{game}-{number}", round=played).stored() for number, played in enumerate(scored, 1))
    return [start_without_setup(sheet, game, sheet.names), *rounds]
