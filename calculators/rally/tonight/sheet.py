"""A score sheet saved as a document, read as the events of a game."""

import hashlib
import json

from calculators.rally import saved_sheet
from calculators.rally.seating import Seating, side_name
from calculators.rally.sheet import side_id
from calculators.rally.tonight.state import Scored
from calculators.tonight.events import Seat, Started, Stored

_MARK = "sheet-"


def start_for(seating: Seating, event_id: str, names: dict[str, str], at: int | None = None) -> Stored:
    """A game with one seat to a side, for a sheet kept without Setup. A side with no name goes by its colours."""
    taken = {name.casefold() for name in names.values()}
    seats = []
    for side in seating.sides:
        usual = side_name(side) + (" side" if side_name(side).casefold() in taken else "")
        seats.append(Seat(name=names.get(side_id(side), usual), colours=side))
    return Started(id=event_id, at=at, game="rally", title="24/7 Rally", seats=tuple(seats), mode=seating.mode).stored()


def events_of(document: saved_sheet.Document) -> list[Stored]:
    """The same document always gives the same ids, so it becomes one game however many phones carry it on."""
    sheet, _ = saved_sheet.read(document)
    game = _MARK + hashlib.sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()[:16]
    scored = [played for played in sheet.rounds if played.points or played.winners]
    rounds = (Scored(id=f"{game}-{number}", round=played).stored() for number, played in enumerate(scored, 1))
    return [start_for(sheet, game, sheet.names), *rounds]
