"""All of a server's tables, as its host lists and removes them. Nothing here happens by itself."""

import sqlite3
from contextlib import suppress
from typing import NamedTuple

from referee.table import keys
from referee.table.database import DiskFullError, default_path
from referee.table.store import database_at

_SUMMARIES = """
    WITH latest AS (SELECT table_id, body, max(version) FROM records WHERE kind = 'ruling' GROUP BY table_id, name),
    ruled AS (SELECT table_id, count(body) AS rulings FROM latest GROUP BY 1),
    saved AS (SELECT table_id, max(at) AS at, total(length(CAST(body AS BLOB))) AS bytes FROM records GROUP BY 1),
    played AS (SELECT table_id, max(touched) AS at, total(bytes) AS bytes, count(*) AS games FROM games GROUP BY 1)
    SELECT id,
           max(replace(created, ' ', 'T') || '+00:00', ifnull(saved.at, ''), ifnull(played.at, '')),
           CAST(ifnull(saved.bytes, 0) + ifnull(played.bytes, 0) AS INTEGER),
           ifnull(rulings, 0),
           ifnull(games, 0)
    FROM tables
    LEFT JOIN ruled ON ruled.table_id = id
    LEFT JOIN saved ON saved.table_id = id
    LEFT JOIN played ON played.table_id = id
"""
# For each of the store's own tables, the rows that belong to one table of players. An older store lacks some.
_ROWS_OF_A_TABLE = {
    "events": "game IN (SELECT number FROM games WHERE table_id = ?)",
    "games": "table_id = ?",
    "records": "table_id = ?",
    "applied": "table_id = ?",
    "tables": "id = ?",
}


class Summary(NamedTuple):
    """What the store holds for one table. `last_used` is the time of its latest save."""

    id: str
    last_used: str
    bytes: int
    rulings: int
    games: int


def summaries() -> list[Summary]:
    with database_at(default_path()).to_read() as connection:
        return [Summary(*row) for row in connection.execute(_SUMMARIES)] if connection else []


def table_of_key(key: str) -> str:
    """Return the id of the table that a key opens, or opened before it was replaced."""
    with database_at(default_path()).to_read() as connection:
        sql = "SELECT table_id FROM links WHERE key_hash = ?"
        link = connection.execute(sql, (keys.hashed(key),)).fetchone() if connection else None
    return str(link[0]) if link else keys.hashed(key)


def remove(table_id: str) -> None:
    """Delete all that the store holds for a table. Its links are shut, so that its phones are told."""

    def delete_rows(connection: sqlite3.Connection) -> None:
        present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        for name, condition in _ROWS_OF_A_TABLE.items():
            if name in present:
                connection.execute(f"DELETE FROM {name} WHERE {condition}", (table_id,))

    database = database_at(default_path())
    database.delete(delete_rows)
    with suppress(DiskFullError), database.to_write() as connection:  # With no room, its links open an empty table.
        connection.execute("UPDATE links SET shut = 1 WHERE table_id = ?", (table_id,))
        connection.execute("INSERT OR REPLACE INTO links (table_id, key_hash, shut) VALUES (?1, ?1, 1)", (table_id,))
