"""A table as a readable JSON file, out and back in. `docs/saved-tables.md` describes the format."""

import json
from typing import Any

from calculators.core.inputs import quoted
from calculators.core.refusals import tell
from referee.table import limits, old_sheets, strict_json
from referee.table.file_format import DOCUMENT_KEYS, GameRecord, TableFile
from referee.table.games import HeldGames, Played
from referee.table.importing import UNKNOWN_KEYS
from referee.table.records import Body, RecordKind, Records, Version
from referee.table.ruling_logs import RulingLogs

FORMAT = "table-referee"
VERSION = 3
_ADDED_IN = {
    "setups": 2,
    "games": 2,
    "ruling_history": 2,
    "document_history": 3,
    "added_games": 3,
    "books": 3,
    "preferences": 3,
}
_NOT_OURS = "This is not a table file. Choose one that was downloaded under Our table, Files."
_GET_IT_AGAIN = "Download it again from its table"


class TableFileError(ValueError):
    def __init__(self, fault: str) -> None:
        super().__init__(f"Nothing was imported. {fault}")


def _set_aside(content: Body, version: int) -> Body:
    """Rename any key of people's own whose name a version after this one has taken."""
    renamed = {key: f"version_{added - 1}_{key}" for key, added in _ADDED_IN.items() if added > version}
    return {renamed.get(key, key): value for key, value in content.items()}


def _histories(logs: dict[str, list[Version]], key: str) -> Body:
    return {
        name: [{"at": version.at or None, "how": version.how, key: version.body} for version in log]
        for name, log in logs.items()
    }


def _game(played: Played) -> Body:
    record: Body = {"started": played.started, "ended": played.ended}
    if played.past:
        record["past"] = True
    return record | {"events": played.events}


def content_of(held: Records) -> Body:
    """Return all that the store holds for a table, as its file has it."""
    rulings, games = RulingLogs(held).all(), HeldGames(held)
    return {
        "format": FORMAT,
        "version": VERSION,
        "rulings": [log[-1].body for log in rulings.values() if log[-1].body],
        **{key: held.all(kind) for key, kind in DOCUMENT_KEYS.items()},
        "games": [_game(played) for key, _ in games.listed() if (played := games.get(key))],
        "ruling_history": _histories(rulings, "ruling"),
        "document_history": {key: _histories(held.logs(kind), "value") for key, kind in DOCUMENT_KEYS.items()},
        **_set_aside(held.get(RecordKind.UNKNOWN, UNKNOWN_KEYS) or {}, 1),
    }


def as_text(content: Body) -> str:
    """Return a table file's text. One that would be too big to import has no indents."""
    text = json.dumps(content, ensure_ascii=False, indent=2) + "\n"
    return text if len(text.encode()) <= limits.FILE_BYTES else json.dumps(content, ensure_ascii=False) + "\n"


def _parsed(data: bytes) -> Any:
    """Return what the file holds. One that cannot be read is called damaged only if it names our format."""
    try:
        return strict_json.parse(data)
    except ValueError as error:
        if FORMAT.encode() not in data.replace(b"\0", b""):
            raise ValueError(_NOT_OURS) from None
        if isinstance(error, UnicodeDecodeError):
            raise ValueError(
                f"Some of the file's letters are garbled. {_GET_IT_AGAIN}, or have your editor save it as UTF-8."
            ) from None
        raise ValueError(
            f"The file is damaged or cut short. {_GET_IT_AGAIN}. If you edit it by hand, look for this: {error}."
        ) from None


def _check_heading(raw: Any) -> None:
    if not isinstance(raw, dict) or raw.get("format") != FORMAT:
        raise ValueError(_NOT_OURS)
    version = raw.get("version")
    if type(version) is not int or version < 1:
        raise ValueError(f"version: must be a whole number such as {VERSION}, not {quoted(version)}")
    if version > VERSION:
        raise ValueError(f"the file has version {version}, and this Table Referee reads up to {VERSION}; upgrade it")


def _with_sheet_as_game(file: TableFile) -> TableFile:
    events = old_sheets.events_of(file.score_sheets.get(old_sheets.GAME))
    if not events or any(game.events[0]["id"] == events[0]["id"] for game in file.games):
        return file
    sheet = GameRecord(started=old_sheets.LONG_AGO, ended=old_sheets.LONG_AGO, events=events)
    return file.model_copy(update={"games": (sheet, *file.games)})


def read_table_file(data: bytes) -> TableFile:
    """Return a checked table file. Raises `TableFileError`, which names what is wrong."""
    try:
        if len(data) > limits.FILE_BYTES:
            raise ValueError(f"the table's file is over the limit of {limits.FILE_BYTES / 1e6:g} MB")
        if not data.strip():
            raise ValueError("the file is empty")
        raw = _parsed(data)
        _check_heading(raw)
        file = TableFile.model_validate(_set_aside(raw, raw["version"]))
        return _with_sheet_as_game(file) if file.version < 3 else file
    except ValueError as error:
        raise TableFileError(tell(error)) from None
