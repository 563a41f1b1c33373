"""The store's tables. A new store is made as version 1 and then migrated, so there is one way to each version."""

VERSION = 2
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

# The statements that lead from each version to the next. None needs SQLite 3.37, as STRICT would.
MIGRATIONS = (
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
)

# Makes a version 1 file look migrated to one connection, so that reading never writes and works on a read-only file.
READ_VERSION_1 = (
    "CREATE TEMP VIEW tables AS SELECT *, 0 AS changes FROM main.tables",
    "CREATE TEMP VIEW records AS SELECT *, '' AS at, 'saved' AS how FROM main.records",
    *(f"CREATE TEMP TABLE {table}" for table in _ADDED_IN_2),
)
