"""The table's games and notes, read for a page. Each is read once for each change, however many phones look."""

from typing import Any

from calculators.tonight import notes
from calculators.tonight.match import GAMES_WITH_STATE, Match, replay
from calculators.tonight.night import Night
from referee.frame import phone
from referee.table.records import Body, RecordKind
from referee.views.tonight import whose_phone


def _document(kind: RecordKind, name: str) -> Body | None:
    return phone.snapshot().once((kind, name), lambda: phone.table().document(kind, name))


def _folded(game_key: str) -> Match | None:
    return replay(played.events) if (played := phone.table().games.get(game_key)) else None


def match(game_key: str) -> Match | None:
    return phone.snapshot().once(("match", game_key), lambda: _folded(game_key))


def listed() -> list[tuple[str, str]]:
    return phone.snapshot().once("games", phone.table().games.listed)


def latest(game: str | None = None, *, called_off: bool = False) -> Match | None:
    """The last game to be started at this table, of this kind or of any."""
    for key, of in reversed(phone.snapshot().once("played here", phone.table().games.played_here)):
        if game in (None, of) and (found := match(key)) and (called_off or not found.called_off):
            return found
    return None


def note_as_saved(game: str) -> Body | None:
    return _document(RecordKind.COMPONENT_NOTE, notes.NOTES[game])


def note(game: str) -> Any:
    """None for a game that has no note. One that cannot be read counts as empty, until it is entered again."""
    if game not in notes.NOTES:
        return None
    try:
        return notes.read(game, note_as_saved(game))
    except ValueError:
        return notes.read(game, None)


def night(of: Match) -> Night:
    readings = phone.table_readings(of.game) if of.game in GAMES_WITH_STATE else {}
    return Night(of, note(of.game), readings, whose_phone.seat_in(of))
