"""Table files out and in, as the page and the command do it."""

import json
import tempfile
from pathlib import Path

from referee.shelf import backup

FORMATS = Path(__file__).parent / "formats"


def exported(table):
    return json.loads(backup.table_file(table))


def restore(table, content):
    """`content` is a file's bytes, or what it holds. Returns what the player is told."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "upload"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return backup.restore(table, path)


def holds(now, before):
    """Whether an export has all of an earlier file's keys, with their values."""
    return all(now[key] == value for key, value in before.items() if key not in ("version", "ruling_history"))
