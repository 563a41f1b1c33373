"""What the buttons on a dispute or a ruling do."""

import secrets

from referee.table import rulings
from referee.views import phone, shared_readings
from referee.views.surface import Action, Fields
from rules_kb.models import Entry, Kind


def _dispute(fields: Fields) -> Entry:
    entry = phone.library().entries.get(fields.get("dispute", ""))
    if entry is None or entry.kind is not Kind.DISPUTE:
        raise ValueError("That is not an open point.")
    return entry


def _save(ruling: rulings.Ruling) -> None:
    phone.table().save(ruling)
    shared_readings.forget(ruling.id)


def _adopt(fields: Fields) -> str:
    dispute, chosen = _dispute(fields), fields.get("reading", "")
    _save(rulings.adopted(dispute, chosen))
    name = next(reading.name for reading in dispute.readings if reading.id == chosen)
    return f"“{name}” is now your table's ruling."


def _draw_lots(fields: Fields) -> str:
    dispute = _dispute(fields)
    if not dispute.readings:
        raise ValueError("There are no readings to draw between.")
    drawn = secrets.choice(dispute.readings)
    _save(rulings.adopted(dispute, drawn.id, by_lot=True))
    return f"The lot fell on “{drawn.name}”. It is now your table's ruling."


def _write(fields: Fields) -> str:
    _save(rulings.written(_dispute(fields), fields.get("text", "")))
    return "Saved as your table's ruling."


def _house_rule(fields: Fields) -> str:
    game = phone.library().game(fields.get("game", ""))
    _save(rulings.house_rule(game.id, fields.get("question", ""), fields.get("text", "")))
    return "Saved as a house rule."


def _reword(fields: Fields) -> str:
    question, text = fields.get("question", ""), fields.get("text", "")
    if ruling := phone.table().rulings().get(fields.get("id", "")):
        _save(rulings.reworded(ruling, question or ruling.question, text))
        return "Ruling changed."
    return _house_rule(fields)  # Another phone removed it meanwhile; keep what was typed.


def _undo(fields: Fields) -> str:
    phone.table().undo(fields.get("id", ""), fields.get("seen"))
    shared_readings.forget(fields.get("id", ""))
    return "Undone."


def _remove(fields: Fields) -> str:
    phone.table().remove(fields.get("id", ""))
    shared_readings.forget(fields.get("id", ""))
    return "Removed. Our table can bring it back."


RULING_ACTIONS: dict[str, Action] = {
    "adopt": _adopt,
    "lots": _draw_lots,
    "write": _write,
    "house-rule": _house_rule,
    "reword": _reword,
    "undo": _undo,
    "remove": _remove,
}
