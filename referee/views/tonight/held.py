"""The table's games and notes, read for a page. Each is read once for each change, however many phones look."""

from typing import Any

from calculators.logic import GameLogic
from calculators.registry import GAMES_WITH_CODE, logic_of
from calculators.replay import replay
from calculators.tonight.match import AnyMatch
from calculators.tonight.night import AnyNight, Night
from calculators.tonight.notes import GameNote, NoteKind
from calculators.tonight.seats import GameState
from referee.frame import phone
from referee.table.database import StoreError
from referee.table.records import Body, RecordKind
from referee.views.tonight import whose_phone

NO_LONGER_KEPT = "That game is no longer kept."


def _replayed(game_key: str) -> AnyMatch | None:
    played = phone.table().games.get(game_key)
    return replay(played.events) if played else None


def match(game_key: str) -> AnyMatch | None:
    return phone.snapshot().once(("match", game_key), lambda: _replayed(game_key))


def listed() -> list[tuple[str, str]]:
    """Return the key of each of the table's games, with the id of what was played, oldest first."""
    return phone.snapshot().once("games", phone.table().games.listed)


def latest(game: str | None = None, *, called_off: bool = False) -> AnyMatch | None:
    """Return the last game to be started at this table, of this kind or of any."""
    for key, played in reversed(phone.snapshot().once("played here", phone.table().games.played_here)):
        found = match(key) if game in (None, played) else None
        if found and (called_off or not found.called_off):
            return found
    return None


def note_as_saved(kind: NoteKind[Any]) -> Body | None:
    if not kind.name:
        return None
    key = RecordKind.COMPONENT_NOTE, kind.name
    return phone.snapshot().once(key, lambda: phone.table().document(*key))


def read_note(kind: NoteKind[GameNote], body: Body | None) -> GameNote:
    """Return a stored note. One that cannot be read counts as empty, until it is entered again."""
    try:
        return kind.read(body)
    except ValueError:
        return kind.read(None)


def note(kind: NoteKind[GameNote]) -> GameNote:
    return read_note(kind, note_as_saved(kind))


def night(of: AnyMatch) -> AnyNight:
    """Return any game's match with the table's note and readings. A game's own code uses the typed functions below."""
    readings = phone.table_readings(of.game) if of.game in GAMES_WITH_CODE else {}
    return Night(of, note(logic_of(of.game).tonight.note), readings, whose_phone.seat_in(of))


def night_by_key(logic: GameLogic[GameState, GameNote], game_key: str) -> Night[GameState, GameNote]:
    """Return the game that a form names. Raises `ValueError` if the table has no such game of this kind."""
    found = match(game_key)
    if found is None or found.game != logic.id:
        raise ValueError(NO_LONGER_KEPT)
    return night(found)


def latest_night(logic: GameLogic[GameState, GameNote]) -> Night[GameState, GameNote] | None:
    """Return the table's last game of this kind, which may be over."""
    found = latest(logic.id)
    return night(found) if found else None


def in_play(logic: GameLogic[GameState, GameNote]) -> Night[GameState, GameNote] | None:
    """Return the game of this kind that is in progress, or None if there is none or it cannot be read."""
    try:
        found = latest(logic.id)
        return night(found) if found and found.in_play else None
    except (StoreError, ValueError):
        return None
