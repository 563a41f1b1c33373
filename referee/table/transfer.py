"""A table as a readable JSON file, out and back in. `docs/saved-tables.md` describes the format."""

import json
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from calculators.inputs import explain, quoted, sized
from referee import strict_json
from referee.table import limits
from referee.table.records import Body, RecordKind
from referee.table.rulings import Id, Ruling, readings_of
from referee.table.store import Table
from rules_kb.library import Library

FORMAT = "table-referee"
VERSION = 1
_UNKNOWN_KEYS = "file"


class TableFileError(ValueError):
    def __init__(self, fault: str) -> None:
        super().__init__(f"Nothing was imported: {fault.rstrip('.')}.")


class TableFile(BaseModel):
    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)

    format: str
    version: int
    rulings: Annotated[tuple[Ruling, ...], sized(0, limits.RULINGS)] = ()
    score_sheets: Annotated[dict[Id, Body], sized(0, limits.DOCUMENTS)] = {}
    component_notes: Annotated[dict[Id, Body], sized(0, limits.DOCUMENTS)] = {}


class Imported(NamedTuple):
    rulings: int
    replaced: int
    documents: int
    not_known: int


def export_table(table: Table) -> str:
    with table.reading() as held:
        content = {
            "format": FORMAT,
            "version": VERSION,
            "rulings": list(held.all(RecordKind.RULING).values()),
            "score_sheets": held.all(RecordKind.SCORE_SHEET),
            "component_notes": held.all(RecordKind.COMPONENT_NOTE),
            **(held.get(RecordKind.UNKNOWN, _UNKNOWN_KEYS) or {}),
        }
    return json.dumps(content, ensure_ascii=False, indent=2) + "\n"


def _decode(data: bytes) -> str:
    """UTF-8, -16 or -32, with or without a byte order mark. A legacy code page cannot be told, so it is refused."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise ValueError(f"byte {error.start:,} is not {encoding.upper()} text; save the file as UTF-8") from None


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
        if not (text := _decode(data)).strip():
            raise ValueError("the file is empty")
        _check_heading(raw := strict_json.parse(text))
        file = TableFile.model_validate(raw)
    except ValueError as error:
        raise TableFileError(explain(error)) from None
    seen: set[str] = set()
    for ruling in file.rulings:
        if ruling.id in seen:
            raise TableFileError(f"rulings: two have the id {quoted(ruling.id)}")
        seen.add(ruling.id)
    return file


def import_table(table: Table, data: bytes, library: Library) -> Imported:
    """Add a file's content to a table, all or nothing. What it replaces stays one undo away."""
    file = read_table_file(data)
    documents = {RecordKind.SCORE_SHEET: file.score_sheets, RecordKind.COMPONENT_NOTE: file.component_notes}
    replaced = 0
    with table.writing() as held:
        for ruling in file.rulings:
            body = ruling.model_dump(exclude_defaults=True)
            replaced += held.get(RecordKind.RULING, ruling.id) not in (None, body)
            held.put(RecordKind.RULING, ruling.id, body)
        for kind, bodies in documents.items():
            for name, body in bodies.items():
                replaced += held.get(kind, name) not in (None, body)
                held.put(kind, name, body)
        if file.model_extra:
            kept = held.get(RecordKind.UNKNOWN, _UNKNOWN_KEYS) or {}
            held.put(RecordKind.UNKNOWN, _UNKNOWN_KEYS, kept | file.model_extra)
    not_known = sum(not _is_known(ruling, library) for ruling in file.rulings)
    return Imported(len(file.rulings), replaced, sum(map(len, documents.values())), not_known)


def _is_known(ruling: Ruling, library: Library) -> bool:
    if ruling.reading:
        return bool(readings_of([ruling], library))
    return ruling.dispute in library.entries if ruling.dispute else ruling.game in library.games
