"""A table as a readable JSON file, out and back in. `docs/saved-tables.md` describes the format."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from calculators.inputs import explain, quoted
from calculators.wording import counted, listed
from referee import shelf, strict_json
from referee.table import limits
from referee.table.file_format import TableFile as TableFile
from referee.table.games import HeldGames
from referee.table.importing import UNKNOWN_KEYS, Import
from referee.table.records import RecordKind, Records
from referee.table.ruling_logs import RulingLogs
from referee.table.rulings import Ruling, readings_of
from referee.table.store import Table
from rules_kb.library import Library

FORMAT = "table-referee"
VERSION = 2
_ADDED_IN_2 = ("setups", "games", "ruling_history")
_SET_ASIDE = "version_1_{}"


class TableFileError(ValueError):
    def __init__(self, fault: str) -> None:
        super().__init__(f"Nothing was imported: {fault.rstrip('.')}.")


class Imported(NamedTuple):
    rulings: int
    replaced: int
    documents: int
    not_known: int


def _set_aside(content: dict[str, Any]) -> dict[str, Any]:
    """Version 1 let people add keys of their own, and one may have a name that version 2 has since taken."""
    return {_SET_ASIDE.format(key) if key in _ADDED_IN_2 else key: value for key, value in content.items()}


def _content(held: Records) -> dict[str, Any]:
    logs, games = RulingLogs(held).all(), HeldGames(held)
    standing = {name: log for name, log in logs.items() if log[-1].body}
    return {
        "format": FORMAT,
        "version": VERSION,
        "rulings": [log[-1].body for log in standing.values()],
        "score_sheets": held.all(RecordKind.SCORE_SHEET),
        "component_notes": held.all(RecordKind.COMPONENT_NOTE),
        "setups": held.all(RecordKind.SETUP),
        "games": [
            {"started": played.started, "ended": played.ended, "events": played.events}
            for key, _ in games.listed()
            if (played := games.get(key))
        ],
        "ruling_history": {
            name: [{"at": each.at or None, "how": each.how, "ruling": each.body} for each in log]
            for name, log in standing.items()
            if len(log) > 1 or log[-1].body.get("this_game_only")  # type: ignore[union-attr]
        },
        **_set_aside(held.get(RecordKind.UNKNOWN, UNKNOWN_KEYS) or {}),
    }


def export_table(table: Table) -> str:
    """A file that would be too big to import loses its indents, and then the rulings' history."""
    with table.reading() as held:
        content = _content(held)
    for kept, indent in ((content, 2), (content, None), (content | {"ruling_history": {}}, None)):
        if len((text := json.dumps(kept, ensure_ascii=False, indent=indent) + "\n").encode()) <= limits.FILE_BYTES:
            break
    return text


def _check_heading(raw: Any) -> None:
    if not isinstance(raw, dict) or raw.get("format") != FORMAT:
        raise ValueError(f'this is not a table file, which is a JSON object with "format": "{FORMAT}"')
    version = raw.get("version")
    if type(version) is not int or version < 1:
        raise ValueError(f"version: must be a whole number such as {VERSION}, not {quoted(version)}")
    if version > VERSION:
        raise ValueError(f"the file has version {version}, and this Table Referee reads up to {VERSION}; upgrade it")


def read_table_file(data: bytes) -> TableFile:
    """Raises `TableFileError`, which names what is wrong."""
    try:
        if len(data) > limits.FILE_BYTES:
            raise ValueError(f"the file has {len(data):,} bytes, and the limit is {limits.FILE_BYTES:,}")
        if not data.strip():
            raise ValueError("the file is empty")
        _check_heading(raw := strict_json.parse(data))
        return TableFile.model_validate(_set_aside(raw) if raw["version"] == 1 else raw)
    except UnicodeDecodeError as error:
        encoding = error.encoding.upper()
        raise TableFileError(f"byte {error.start:,} is not {encoding} text; save the file as UTF-8") from None
    except ValueError as error:
        raise TableFileError(explain(error)) from None


def _import(table: Table, file: TableFile, library: Library) -> tuple[Imported, Import]:
    with table.writing() as held:
        (done := Import(held)).add(file)
    not_known = sum(not _is_known(ruling, library) for ruling in file.rulings)
    documents = len(file.score_sheets) + len(file.component_notes) + len(file.setups)
    return Imported(len(file.rulings), done.replaced, documents, not_known), done


def import_table(table: Table, data: bytes, library: Library) -> Imported:
    """Add a file's content to a table, all or nothing. `importing.undo` takes it all back."""
    return _import(table, read_table_file(data), library)[0]


def import_upload(table: Table, path: Path) -> str:
    """Import a file that a phone has sent, and say what came of it."""
    file = read_table_file(path.read_bytes())
    counts, done = _import(table, file, shelf.checked())
    held = [counted(counts.rulings, "ruling")]
    held += [counted(len(file.games), "game")] * bool(file.games)
    held += [counted(counts.documents, "setup, sheet or note", "setups, sheets and notes")] * bool(counts.documents)
    parts = [f"Imported {listed(held)}." if done.changed else "The table already has everything in that file."]
    if counts.replaced:
        parts.append(f"{counts.replaced} replaced what the table had; Undo brings that back.")
    if done.diverged:
        parts.append(f"{counted(done.diverged, 'game')} had gone another way here, and stayed as this table has it.")
    if counts.not_known:
        parts.append(f"{counted(counts.not_known, 'ruling')} for a book or a rule not known here stayed as written.")
    return " ".join(parts)


def _is_known(ruling: Ruling, library: Library) -> bool:
    if ruling.reading:
        return bool(readings_of([ruling], library))
    return ruling.dispute in library.entries if ruling.dispute else ruling.game in library.games
