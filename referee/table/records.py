"""One table's named JSON records, each with a short history to undo."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Any

from referee.table import limits
from referee.table.database import Database, StoreError

Body = dict[str, Any]

_LATEST = """
    SELECT kind, name, body, max(version) AS version FROM records WHERE table_id = ? GROUP BY kind, name
"""


class RecordKind(StrEnum):
    RULING = "ruling"
    SCORE_SHEET = "score-sheet"
    COMPONENT_NOTE = "component-note"
    UNKNOWN = "unknown"  # Parts of an imported file that this version does not know, kept for the next export.


class Records:
    """A table's records within one transaction."""

    def __init__(self, database: Database, connection: sqlite3.Connection | None, table: str) -> None:
        self._database, self._connection, self._table = database, connection, table

    def _run(self, sql: str, *values: object) -> list[Any]:
        return self._connection.execute(sql, (self._table, *values)).fetchall() if self._connection else []

    def _decode(self, text: str) -> Body:
        try:
            body = json.loads(text)
        except (TypeError, ValueError) as error:
            raise self._database.damaged() from error
        if not isinstance(body, dict):
            raise self._database.damaged()
        return body

    def exists(self) -> bool:
        return bool(self._run("SELECT 1 FROM tables WHERE id = ?"))

    def all(self, kind: RecordKind) -> dict[str, Body]:
        """The records as they stand, in the order in which they were last saved."""
        rows = self._run(f"SELECT name, body FROM ({_LATEST}) WHERE kind = ? AND body NOT NULL ORDER BY version", kind)
        return {name: self._decode(body) for name, body in rows}

    def removed(self, kind: RecordKind) -> list[str]:
        """The names whose removal can still be undone, latest first."""
        sql = f"SELECT name FROM ({_LATEST}) WHERE kind = ? AND body IS NULL ORDER BY version DESC"
        return [name for (name,) in self._run(sql, kind)]

    def history(self, kind: RecordKind, name: str) -> list[Body | None]:
        """A record's versions, latest first. None is a removal."""
        sql = "SELECT body FROM records WHERE table_id = ? AND kind = ? AND name = ? ORDER BY version DESC"
        return [None if body is None else self._decode(body) for (body,) in self._run(sql, kind, name)]

    def get(self, kind: RecordKind, name: str) -> Body | None:
        return next(iter(self.history(kind, name)), None)

    def put(self, kind: RecordKind, name: str, body: Body | None) -> None:
        """Save a new version, or remove the record. The first save makes the table."""
        if body == self.get(kind, name):
            return
        text = None if body is None else json.dumps(body, ensure_ascii=False, allow_nan=False)
        if text and len(text.encode()) > limits.RECORD_BYTES:
            raise StoreError(f"Nothing was saved: {name[:60]} is over the limit of {limits.RECORD_BYTES:,} bytes.")
        self._run("INSERT OR IGNORE INTO tables (id) VALUES (?)")
        self._run("INSERT INTO records (table_id, kind, name, body) VALUES (?, ?, ?, ?)", kind, name, text)
        self._run(
            """DELETE FROM records WHERE version IN (SELECT version FROM records
               WHERE table_id = ? AND kind = ? AND name = ? ORDER BY version DESC LIMIT -1 OFFSET ?)""",
            *(kind, name, limits.UNDO_STEPS + 1),
        )
        if body is None:
            for old in self.removed(kind)[limits.REMOVED_KEPT :]:
                self._run("DELETE FROM records WHERE table_id = ? AND kind = ? AND name = ?", kind, old)

    def undo(self, kind: RecordKind, name: str) -> None:
        """Go back to the version before."""
        self._run(
            """DELETE FROM records WHERE version =
               (SELECT max(version) FROM records WHERE table_id = ? AND kind = ? AND name = ?)""",
            *(kind, name),
        )

    def check_limits(self) -> None:
        sql = f"SELECT kind, count(*), sum(length(CAST(body AS BLOB))) FROM ({_LATEST}) WHERE body NOT NULL GROUP BY 1"
        held = self._run(sql)
        for kind, count, _ in held:
            most = limits.RULINGS if kind == RecordKind.RULING else limits.DOCUMENTS
            if count > most:
                raise StoreError(f"Nothing was saved: a table holds at most {most:,} {kind.replace('-', ' ')}s.")
        if sum(size for _, _, size in held) > limits.TABLE_BYTES:
            raise StoreError(f"Nothing was saved: a table holds at most {limits.TABLE_BYTES:,} bytes.")


@contextmanager
def reading(database: Database, table: str) -> Iterator[Records]:
    with database.reading() as connection:
        yield Records(database, connection, table)


@contextmanager
def writing(database: Database, table: str) -> Iterator[Records]:
    """One transaction, which is dropped whole if it would take the table or the server over a limit."""
    with database.writing() as connection:
        records = Records(database, connection, table)
        is_new = not records.exists()
        yield records
        records.check_limits()
        if is_new and connection.execute("SELECT count(*) FROM tables").fetchone()[0] > limits.TABLES:
            raise StoreError(f"Nothing was saved: this server already holds its limit of {limits.TABLES:,} tables.")
