"""One table's named JSON records, each with a history that only grows: an undo is a version too."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, NamedTuple

from referee.table import limits
from referee.table.database import Database, ShutOutError, StoreError

Body = dict[str, Any]
FindTable = Callable[[sqlite3.Connection | None], str]
"""Gives the id of the table that a transaction is about."""

_LATEST = """
    SELECT kind, name, body, max(version) AS version FROM records WHERE table_id = ? GROUP BY kind, name
"""


class RecordKind(StrEnum):
    RULING = "ruling"
    SCORE_SHEET = "score-sheet"
    COMPONENT_NOTE = "component-note"
    SETUP = "setup"
    PREFERENCES = "preference"
    LAST_IMPORT = "last-import"
    UNKNOWN = "unknown"  # Parts of an imported file that this version does not know, kept for the next export.


class How(StrEnum):
    SAVED = "saved"
    EDITED = "edited"  # The same ruling in other words, as against another one that replaces it.
    IMPORTED = "imported"
    UNDONE = "undone"
    LAPSED = "lapsed"  # The game ended that the version before was for.


class Version(NamedTuple):
    """A `body` of None is a removal. `at` is empty in what a version 1 store held."""

    number: int
    at: str
    how: str
    body: Body | None


def timestamp(moment: datetime | None = None) -> str:
    """Return a time as text, in UTC and of one length, so that times sort."""
    return (moment or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="microseconds")


def undo_stack(log: Sequence[Version]) -> list[Version]:
    """Return the versions that stand and that undo would go back through, latest last."""
    stack: list[Version] = []
    for version in log:
        went_back = version.how in (How.UNDONE, How.LAPSED)
        if went_back and any(each.body == version.body for each in stack):
            while stack[-1].body != version.body:
                stack.pop()
        elif went_back and version.body is None:
            stack = [version]
        else:  # Also a step back to a version that has since been trimmed away.
            stack.append(version)
    return stack


class Records:
    """A table's records within one transaction."""

    def __init__(self, database: Database, connection: sqlite3.Connection | None, table: str) -> None:
        self._database, self._connection, self.table = database, connection, table
        self.has_grown = False

    def run(self, sql: str, *values: object) -> list[Any]:
        """Run a statement whose first parameter is this table's id, and return its rows."""
        return self._connection.execute(sql, (self.table, *values)).fetchall() if self._connection else []

    def decode(self, text: str) -> Body:
        try:
            body = json.loads(text)
        except (TypeError, ValueError) as error:
            raise self._database.damaged() from error
        if not isinstance(body, dict):
            raise self._database.damaged()
        return body

    def exists(self) -> bool:
        return bool(self.run("SELECT 1 FROM tables WHERE id = ?"))

    def change_number(self) -> int:
        return next((number for (number,) in self.run("SELECT changes FROM tables WHERE id = ?")), 0)

    def touch(self) -> None:
        """Make this transaction count as a change. The first one makes the table."""
        self.run("INSERT OR IGNORE INTO tables (id) VALUES (?)")
        self.run("UPDATE tables SET changes = changes + 1 WHERE id = ?")

    def first_time(self, change_id: str | None) -> bool:
        """Note a change's id, and return False if it has counted before. Call it before changing anything."""
        if not change_id:
            return True
        if self.run("SELECT 1 FROM applied WHERE table_id = ? AND id = ?", change_id[:120]):
            return False
        self.run("INSERT OR IGNORE INTO tables (id) VALUES (?)")
        self.run("INSERT INTO applied (table_id, id) VALUES (?, ?)", change_id[:120])
        self.run(
            """DELETE FROM applied WHERE number IN
               (SELECT number FROM applied WHERE table_id = ? ORDER BY number DESC LIMIT -1 OFFSET ?)""",
            limits.CHANGE_IDS_KEPT,
        )
        return True

    def all(self, kind: RecordKind) -> dict[str, Body]:
        """Return the records as they stand, in the order in which they were last saved."""
        rows = self.run(f"SELECT name, body FROM ({_LATEST}) WHERE kind = ? AND body NOT NULL ORDER BY version", kind)
        return {name: self.decode(body) for name, body in rows}

    def last_saved(self, kind: RecordKind) -> dict[str, str]:
        """Return when each record was last changed."""
        return dict(self.run("SELECT name, max(at) FROM records WHERE table_id = ? AND kind = ? GROUP BY 1", kind))

    def _version(self, number: int, at: str, how: str, body: str | None) -> Version:
        return Version(number, at, how, None if body is None else self.decode(body))

    def log(self, kind: RecordKind, name: str) -> list[Version]:
        """Return every change that is kept, latest last."""
        sql = "SELECT version, at, how, body FROM records WHERE table_id = ? AND kind = ? AND name = ? ORDER BY version"
        return [self._version(*row) for row in self.run(sql, kind, name)]

    def logs(self, kind: RecordKind) -> dict[str, list[Version]]:
        """Return each record's log, in the order in which they were last changed."""
        sql = "SELECT name, version, at, how, body FROM records WHERE table_id = ? AND kind = ? ORDER BY version"
        found: dict[str, list[Version]] = {}
        for name, *row in self.run(sql, kind):
            found[name] = [*found.pop(name, []), self._version(*row)]
        return found

    def history(self, kind: RecordKind, name: str) -> list[Body | None]:
        """Return a record as it stands, then what each undo would bring back. None is a removal."""
        return [version.body for version in reversed(undo_stack(self.log(kind, name)))]

    def latest(self, kind: RecordKind, name: str) -> Version | None:
        sql = """SELECT version, at, how, body FROM records WHERE table_id = ? AND kind = ? AND name = ?
                 ORDER BY version DESC LIMIT 1"""
        return next((self._version(*row) for row in self.run(sql, kind, name)), None)

    def get(self, kind: RecordKind, name: str) -> Body | None:
        return latest.body if (latest := self.latest(kind, name)) else None

    def put(self, kind: RecordKind, name: str, body: Body | None, how: str = How.SAVED, at: str | None = None) -> None:
        """Save a new version, or remove the record."""
        if body == self.get(kind, name):
            return
        text = None if body is None else json.dumps(body, ensure_ascii=False, allow_nan=False)
        if text and len(text.encode()) > limits.RECORD_BYTES and kind != RecordKind.LAST_IMPORT:
            raise StoreError(
                f"Nothing was saved: a {kind.replace('-', ' ')} is over the limit of {limits.RECORD_BYTES / 1e3:g} kB."
            )
        self.touch()
        self.has_grown |= body is not None
        self.run(
            "INSERT INTO records (table_id, kind, name, body, how, at) VALUES (?, ?, ?, ?, ?, ?)",
            *(kind, name, text, how, timestamp() if at is None else at),
        )
        if kind != RecordKind.RULING:
            self._trim(kind, name)

    def _trim(self, kind: RecordKind, name: str) -> None:
        """Keep the latest changes, and any earlier version that undo can still reach."""
        kept = limits.UNDO_STEPS + 1
        if (
            self.run("SELECT count(*) FROM records WHERE table_id = ? AND kind = ? AND name = ?", kind, name)[0][0]
            > kept
        ):
            log = self.log(kind, name)
            reachable = {version.number for version in undo_stack(log)[-kept:]}
            for version in log[:-kept]:
                if version.number not in reachable:
                    self.run("DELETE FROM records WHERE table_id = ? AND version = ?", version.number)

    def overwrite(self, kind: RecordKind, name: str, body: Body) -> None:
        """Change a record, or only its date, with no step to undo."""
        if latest := self.latest(kind, name):
            self.run("DELETE FROM records WHERE table_id = ? AND version = ?", latest.number)
            self.touch()
        self.put(kind, name, body)

    def erase(self, kind: RecordKind, name: str) -> None:
        """Remove a record with its history."""
        self.run("DELETE FROM records WHERE table_id = ? AND kind = ? AND name = ?", kind, name)

    def undo(self, kind: RecordKind, name: str) -> None:
        """Go back to the version before. Before the first, there was no record."""
        history = self.history(kind, name)
        self.put(kind, name, history[1] if len(history) > 1 else None, How.UNDONE)

    def check_limits(self) -> None:
        sql = f"SELECT kind, count(*), sum(length(CAST(body AS BLOB))) FROM ({_LATEST}) WHERE body NOT NULL GROUP BY 1"
        held = [row for row in self.run(sql) if row[0] != RecordKind.LAST_IMPORT]
        most_of = {RecordKind.RULING: limits.RULINGS, RecordKind.PREFERENCES: limits.PREFERENCES}
        for kind, count, _ in held:
            most = most_of.get(kind, limits.DOCUMENTS)
            if count > most:
                raise StoreError(f"Nothing was saved: a table holds at most {most:,} {kind.replace('-', ' ')}s.")
        if sum(size for _, _, size in held) > limits.TABLE_BYTES:
            raise StoreError(f"Nothing was saved: a table holds at most {limits.TABLE_BYTES / 1e6:g} MB.")
        # Each version's date and the like take about 100 bytes in the table's file.
        sql = "SELECT total(length(CAST(body AS BLOB))) + 100 * count(*) FROM records WHERE table_id = ?"
        if self.run(sql)[0][0] > limits.HISTORY_BYTES:
            raise StoreError(
                f"Nothing was saved: a table's history holds at most {limits.HISTORY_BYTES / 1e6:g} MB. "
                "Under Our table, delete some removed rulings for good."
            )


def opened_by(connection: sqlite3.Connection | None, key_hash: str) -> str:
    """Return the id of the table that a key opens."""
    sql = "SELECT table_id, shut FROM links WHERE key_hash = ?"
    table, shut = (connection and connection.execute(sql, (key_hash,)).fetchone()) or (key_hash, False)
    if shut:
        raise ShutOutError
    return str(table)


@contextmanager
def to_read(database: Database, find_table: FindTable) -> Iterator[Records]:
    with database.to_read() as connection:
        yield Records(database, connection, find_table(connection))


@contextmanager
def to_write(database: Database, find_table: FindTable) -> Iterator[Records]:
    """Yield one transaction, which is dropped whole if it would take the table or the server over a limit."""
    with database.to_write() as connection:
        records = Records(database, connection, find_table(connection))
        is_new = not records.exists()
        yield records
        if records.has_grown:
            records.check_limits()
        if is_new and connection.execute("SELECT count(*) FROM tables").fetchone()[0] > limits.TABLES:
            raise StoreError(
                f"Nothing was saved: this server already holds its limit of {limits.TABLES:,} tables. "
                "Its host can remove some with `referee tables`."
            )
