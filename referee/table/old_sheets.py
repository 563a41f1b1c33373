"""Rally's score sheet as version 1 saved it. It becomes a game once, when its store is migrated or its file imported.

The sheet itself stays in the table's files as it was, and nothing reads it again.
"""

import json
import sqlite3
from contextlib import suppress
from typing import Any

GAME = "rally"
LONG_AGO = "2000-01-01T00:00:00.000000+00:00"  # A sheet has no date, and comes before every game that has one.


def events_of(sheet: dict[str, Any] | None) -> list[dict[str, Any]]:
    """Return the game that a sheet records, or no events for an empty one. Raises `ValueError` if it is malformed."""
    if not sheet or not (sheet.get("rounds") or sheet.get("names")):
        return []
    from calculators.rally import old_sheet  # Late, as few stores have a sheet, and start-up would wait for it.

    return old_sheet.events_of(sheet)


def check(name: str, sheet: dict[str, Any]) -> None:
    """Raise `ValueError` if a table file's document of this name is such a sheet, and is malformed."""
    if name == GAME:
        from calculators.rally import old_sheet  # Late, as above.

        old_sheet.read(sheet)


def convert_stored(connection: sqlite3.Connection) -> None:
    """Give each table that has a sheet its game, unless somebody has already carried that game on."""
    latest = "SELECT table_id, body, max(version) FROM records WHERE kind = 'score-sheet' AND name = ? GROUP BY 1"
    for table, body, _ in connection.execute(latest, (GAME,)).fetchall():
        with suppress(ValueError):  # A malformed sheet never opened, and is still exported.
            if isinstance(sheet := json.loads(body or "null"), dict) and (events := events_of(sheet)):
                _insert(connection, table, events)


def _insert(connection: sqlite3.Connection, table: str, events: list[dict[str, Any]]) -> None:
    texts = [json.dumps(event, ensure_ascii=False) for event in events]
    added = connection.execute(
        "INSERT OR IGNORE INTO games (table_id, id, game, started, touched, ended, bytes) VALUES (?, ?, ?, ?, ?, ?, ?)",
        (table, events[0]["id"], GAME, LONG_AGO, LONG_AGO, LONG_AGO, sum(len(text.encode()) for text in texts)),
    )
    if added.rowcount:
        rows = [(added.lastrowid, place, text) for place, text in enumerate(texts)]
        connection.executemany("INSERT INTO events (game, place, body) VALUES (?, ?, ?)", rows)
