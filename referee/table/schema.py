"""The store's tables. A new store is made as version 1 and then migrated, so there is one way to each version."""

import sqlite3
from collections.abc import Callable

from referee.table import old_sheets

APPLICATION_ID = 0x54524546  # "TREF"

_ADDED_IN_2 = (
    # A key that is not here opens the table whose id is its own hash.
    "links (key_hash TEXT PRIMARY KEY, table_id TEXT NOT NULL, shut INTEGER NOT NULL)",
    # The ids that phones gave to their latest changes.
    "applied (number INTEGER PRIMARY KEY, table_id TEXT NOT NULL, id TEXT NOT NULL, UNIQUE (table_id, id))",
    """games (
        number INTEGER PRIMARY KEY,
        table_id TEXT NOT NULL,
        id TEXT NOT NULL,
        game TEXT NOT NULL,
        started TEXT NOT NULL,
        touched TEXT NOT NULL,
        ended TEXT,
        bytes INTEGER NOT NULL DEFAULT 0,
        UNIQUE (table_id, id)
    )""",
    "events (game INTEGER NOT NULL, place INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game, place))",
)

# The steps that lead from each version to the next. None needs SQLite 3.37, as STRICT would.
MIGRATIONS: tuple[tuple[str | Callable[[sqlite3.Connection], None], ...], ...] = (
    (
        "CREATE TABLE tables (id TEXT PRIMARY KEY, created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP)",
        # Every version of a ruling, score sheet or note is a row, and a removal is a row with no body.
        """CREATE TABLE records (
            version INTEGER PRIMARY KEY AUTOINCREMENT,
            table_id TEXT NOT NULL REFERENCES tables (id),
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            body TEXT
        )""",
        "CREATE INDEX records_by_name ON records (table_id, kind, name, version)",
        f"PRAGMA application_id = {APPLICATION_ID}",
    ),
    (
        "ALTER TABLE tables ADD COLUMN changes INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE records ADD COLUMN at TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE records ADD COLUMN how TEXT NOT NULL DEFAULT 'saved'",
        *(f"CREATE TABLE {table}" for table in _ADDED_IN_2),
    ),
    (
        # A game that an import put under Past games, and that is never taken for tonight's.
        "ALTER TABLE games ADD COLUMN past INTEGER NOT NULL DEFAULT 0",
        # The hashes of the host's own secret, and of a key whose first opener becomes the host.
        "ALTER TABLE tables ADD COLUMN host TEXT",
        "ALTER TABLE tables ADD COLUMN host_link TEXT",
        # The hash of the read-only key.
        "ALTER TABLE tables ADD COLUMN read_key TEXT",
        old_sheets.convert_stored,
    ),
)
VERSION = len(MIGRATIONS)


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """Bring a store of this version up to date, within the caller's transaction."""
    for reached, steps in enumerate(MIGRATIONS[version:], version + 1):
        for step in steps:
            if isinstance(step, str):
                connection.execute(step)
            else:
                step(connection)
        connection.execute(f"PRAGMA user_version = {reached}")
