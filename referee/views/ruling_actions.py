"""What the buttons on a dispute or a ruling do. `seen` is the ruling's version as the phone showed it."""

import secrets

from referee.frame import phone
from referee.frame.surface import Action, Fields
from referee.table import rulings
from referee.table.records import How
from referee.table.store import NONE_IN_FORCE
from referee.views import shared_readings
from rules_kb.models import Entry, Kind


def _dispute(fields: Fields) -> Entry:
    entry = phone.library().entries.get(fields.get("dispute", ""))
    if entry is None or entry.kind is not Kind.DISPUTE:
        raise ValueError("That is not an open point.")
    return entry


def seen_in(fields: Fields) -> int | None:
    return int(seen) if (seen := fields.get("seen", "")).removeprefix("-").isdecimal() else None


def _lasting(ruling: rulings.Ruling, fields: Fields) -> rulings.Ruling:
    return ruling.lasting(this_game_only=fields["lasts"] == "this-game") if "lasts" in fields else ruling


def _save(ruling: rulings.Ruling, fields: Fields, how: How = How.SAVED) -> str:
    """Save a ruling, and return a sentence on what it replaced, if anything."""
    old = phone.table().save(_lasting(ruling, fields), seen=seen_in(fields), once=fields.get("event"), how=how)
    shared_readings.forget(ruling.id)
    return " It replaces an earlier one, which its history shows." if old else ""


def _whose(fields: Fields) -> str:
    return "your table's ruling for this game" if fields.get("lasts") == "this-game" else "your table's ruling"


def _name(dispute: Entry, ruling: rulings.Ruling) -> str:
    return next((reading.name for reading in dispute.readings if reading.id == ruling.reading), ruling.text)


def _adopt(fields: Fields) -> str:
    ruling = rulings.adopted(dispute := _dispute(fields), fields.get("reading", ""))
    return f"“{_name(dispute, ruling)}” is now {_whose(fields)}.{_save(ruling, fields)}"


def _draw_lots(fields: Fields) -> str:
    dispute = _dispute(fields)
    if not dispute.readings:
        raise ValueError("There are no readings to draw between.")
    drawn = rulings.adopted(dispute, secrets.choice(dispute.readings).id, by_lot=True)
    _save(drawn, {**fields, "seen": str(NONE_IN_FORCE)})
    standing = phone.rulings().get(dispute.id, drawn)  # A retry reports the draw that counted.
    return f"The lot fell on “{_name(dispute, standing)}”. It is now {_whose(fields)}."


def _write(fields: Fields) -> str:
    ruling = rulings.written(_dispute(fields), fields.get("text", ""))
    return f"Saved as {_whose(fields)}.{_save(ruling, fields)}"


def _house_rule(fields: Fields) -> str:
    game = phone.library().game(fields.get("game", ""))
    ruling = rulings.house_rule(game.id, fields.get("question", ""), fields.get("text", ""))
    phone.table().add(_lasting(ruling, fields), once=fields.get("event"))
    return "Saved as a house rule."


def _reword(fields: Fields) -> str:
    question, text = fields.get("question", ""), fields.get("text", "")
    if ruling := phone.table().rulings().get(fields.get("id", "")):
        reworded = rulings.reworded(ruling, question or ruling.question, text, keep_reading="follow" in fields)
        _save(reworded, fields, How.EDITED)
        return "Ruling changed."
    if fields.get("id") in phone.library().entries:
        _save(rulings.written(_dispute({"dispute": fields["id"]}), text), {"event": fields.get("event", "")})
    else:
        _house_rule(fields)
    return "That ruling was no longer in force, so your wording is saved as a new one."


def _set_lasting(fields: Fields) -> str:
    if (ruling := phone.table().rulings().get(fields.get("id", ""))) is None:
        raise ValueError("That ruling is no longer in force.")
    _save(ruling, fields)
    return "It now holds for this game only." if fields.get("lasts") == "this-game" else "It now holds for good."


def _undo(fields: Fields) -> str:
    phone.table().undo(fields.get("id", ""), seen_in(fields), once=fields.get("event"))
    shared_readings.forget(fields.get("id", ""))
    return "Undone."


def _remove(fields: Fields) -> str:
    phone.table().remove(fields.get("id", ""), seen=seen_in(fields), once=fields.get("event"))
    shared_readings.forget(fields.get("id", ""))
    return "Removed. Our table can bring it back."


def _delete(fields: Fields) -> str:
    phone.table().delete_for_good(fields.get("id", ""), seen=seen_in(fields))
    return "Deleted."


def _move(fields: Fields) -> str:
    game = phone.library().game(fields.get("to", ""))
    phone.table().move_rulings(fields.get("from", ""), game.id, once=fields.get("event"))
    return f"Moved to {game.name}."


RULING_ACTIONS: dict[str, Action] = {
    "adopt": _adopt,
    "lots": _draw_lots,
    "write": _write,
    "house-rule": _house_rule,
    "reword": _reword,
    "lasts": _set_lasting,
    "undo": _undo,
    "remove": _remove,
    "delete": _delete,
    "move": _move,
}
