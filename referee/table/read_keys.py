"""A table's read-only key, with which a bot or an assistant follows the table. A table has at most one.

The store keeps only its hash, apart from the join links and from all that a backup takes.
"""

import secrets
import sqlite3
from pathlib import Path
from typing import NoReturn

from referee.table import keys
from referee.table.database import StoreError
from referee.table.store import Table

PREFIX = "readonly_"


class UnknownKeyError(StoreError):
    def __init__(self) -> None:
        super().__init__(
            f"That is not a table's read-only key (which starts with {PREFIX}), or it has been revoked. "
            "The table's host can make one under Our table, Invite, or with `referee tables key`."
        )


class ReadOnlyTable(Table):
    """A table as its read-only key reaches it. Each read checks the key again, and may raise `UnknownKeyError`."""

    def __init__(self, key: str, path: Path | None = None) -> None:
        if not key.isascii():
            raise UnknownKeyError
        super().__init__(key, path)

    def _find(self, connection: sqlite3.Connection | None) -> str:
        sql = "SELECT id FROM tables WHERE read_key = ?"
        found = connection.execute(sql, (keys.hashed(self.key),)).fetchone() if connection else None
        if found is None:
            raise UnknownKeyError
        return str(found[0])

    def to_write(self) -> NoReturn:
        raise StoreError("Nothing was changed, because a read-only key cannot change its table.")


def has_one(table: Table) -> bool:
    with table.to_read() as held:
        return bool(held.run("SELECT 1 FROM tables WHERE id = ? AND read_key NOT NULL"))


def is_current(table: Table, key: str) -> bool:
    """Return whether this is the table's read-only key, and has not been revoked."""
    with table.to_read() as held:
        return bool(held.run("SELECT 1 FROM tables WHERE id = ? AND read_key = ?", keys.hashed(key)))


def make(table: Table) -> str:
    """Return a new read-only key, which cannot be shown again. It is refused while the table has one."""
    key = PREFIX + secrets.token_hex(16)
    with table.to_write() as held:
        if held.run("SELECT 1 FROM tables WHERE id = ? AND read_key NOT NULL"):
            raise StoreError("This table already has a read-only key. To make another, revoke that one first.")
        held.touch()
        held.run("UPDATE tables SET read_key = ?2 WHERE id = ?1", keys.hashed(key))
    return key


def revoke(table: Table) -> bool:
    """Make the table's read-only key useless, and return whether it had one."""
    if not has_one(table):
        return False
    with table.to_write() as held:
        held.run("UPDATE tables SET read_key = NULL WHERE id = ?")
        held.touch()
    return True
