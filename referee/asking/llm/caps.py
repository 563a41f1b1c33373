"""The caps on calls to the LLM. They are counted in a file, so that the app, its API and the commands share them."""

import sqlite3
import time
from contextlib import closing

from referee.asking.llm.settings import LlmError
from referee.table.database import default_path

FOR_A_TABLE, FOR_THE_SERVER = 100, 1000  # Calls in any hour.
_HOUR = 3600


def count_a_call(table: str | None) -> None:
    """Count a call against the server and the table with this id, if any. Raises `LlmError` if either is at its cap."""
    path, now = default_path().with_name("llm-calls.sqlite3"), time.time()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(sqlite3.connect(path)) as calls, calls:
            calls.execute("CREATE TABLE IF NOT EXISTS calls (at REAL, table_id TEXT)")
            calls.execute("DELETE FROM calls WHERE at NOT BETWEEN ? AND ?", (now - _HOUR, now + _HOUR))
            made, by_this_table = calls.execute("SELECT count(*), total(table_id = ?) FROM calls", (table,)).fetchone()
            if by_this_table >= FOR_A_TABLE:
                raise LlmError(f"this table has had its {FOR_A_TABLE:,} calls for the hour")
            if made >= FOR_THE_SERVER:
                raise LlmError(f"this server has had its {FOR_THE_SERVER:,} calls for the hour")
            calls.execute("INSERT INTO calls VALUES (?, ?)", (now, table))
    except (OSError, sqlite3.Error):
        raise LlmError(f"its calls could not be counted in the data folder's {path.name}") from None
