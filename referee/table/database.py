"""The SQLite file: where it is, its schema, and transactions that fail in plain words."""

import os
import sqlite3
import stat
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

SCHEMA_VERSION = 1
APPLICATION_ID = 0x54524546  # "TREF"
_WAIT_SECONDS = 20
_SCHEMA = (
    "CREATE TABLE tables (id TEXT PRIMARY KEY, created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP) STRICT",
    # Every version of a ruling, score sheet or note is a row, and a removal is a row with no body.
    """CREATE TABLE records (
        version INTEGER PRIMARY KEY AUTOINCREMENT,
        table_id TEXT NOT NULL REFERENCES tables (id),
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        body TEXT
    ) STRICT""",
    "CREATE INDEX records_by_name ON records (table_id, kind, name, version)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)


class StoreError(Exception):
    """The store could not be read or written, and was left as it was. The message is for the player."""


def default_path() -> Path:
    folder = os.environ.get("REFEREE_DATA")
    return (
        Path(folder).expanduser() if folder else user_data_path("table-referee", appauthor=False)
    ) / "tables.sqlite3"


class Database:
    """Opens a connection for each transaction, so threads and processes can share the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._one_writer = threading.Lock()
        self._sound_as_of: tuple[int, int] | None = None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection | None]:
        """A snapshot, or None while nothing has ever been saved. Reading never makes the file."""
        with self._plain_errors():
            if not self.path.exists():
                yield None
                return
            with closing(self._connect()) as connection:
                connection.execute("BEGIN")
                yield connection if self._has_schema(connection) else None

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk by the time the block ends."""
        with self._one_writer, self._plain_errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # The system lets an administrator write to a read-only file; we do not.
            if any(path.exists() and not path.stat().st_mode & stat.S_IWUSR for path in (self.path, self.path.parent)):
                raise PermissionError
            with closing(self._connect()) as connection:
                connection.execute("PRAGMA synchronous = EXTRA")
                connection.execute("BEGIN IMMEDIATE")
                if self._has_schema(connection):
                    self._check_sound(connection)
                else:
                    for statement in _SCHEMA:
                        connection.execute(statement)
                yield connection
                connection.execute("COMMIT")
            self._sound_as_of = self._stamp()

    def damaged(self) -> StoreError:
        return StoreError(
            f"The saved tables cannot be used, because {self.path.name} is damaged. It has been left untouched. "
            "Restore it from a backup, or move it out of the data folder to start afresh."
        )

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None)

    def _stamp(self) -> tuple[int, int]:
        status = self.path.stat()
        return status.st_mtime_ns, status.st_size

    def _has_schema(self, connection: sqlite3.Connection) -> bool:
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if application == APPLICATION_ID and version > SCHEMA_VERSION:
            raise StoreError(
                f"{self.path.name} was saved by a newer Table Referee (format {version}; this one reads "
                f"{SCHEMA_VERSION}). It has been left untouched. Upgrade to use it."
            )
        if (application, version) == (APPLICATION_ID, SCHEMA_VERSION):
            return True
        if self.path.stat().st_size:
            raise self.damaged()
        return False

    def _check_sound(self, connection: sqlite3.Connection) -> None:
        """Check the whole file before writing to it, unless it is just as our last write left it."""
        if self._stamp() != self._sound_as_of and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise self.damaged()

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        read_only = f"Nothing was saved, because {self.path.name} or its folder is read-only."
        try:
            yield
        except PermissionError as error:
            raise StoreError(read_only) from error
        except OSError as error:
            raise StoreError(f"The data folder cannot be used: {error.strerror}. Nothing was changed.") from error
        except UnicodeDecodeError as error:
            raise self.damaged() from error
        except sqlite3.Error as error:
            causes = {
                sqlite3.SQLITE_READONLY: read_only,
                sqlite3.SQLITE_FULL: "Nothing was saved, because the server's disk is full. Free some space and retry.",
                sqlite3.SQLITE_IOERR: "Nothing was saved, because the server's disk is full or failing.",
                sqlite3.SQLITE_BUSY: f"Another program has locked {self.path.name}. Nothing was changed; try again.",
                sqlite3.SQLITE_CANTOPEN: f"{self.path.name} cannot be opened. Check the data folder's permissions.",
            }
            cause = causes.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            raise (StoreError(cause) if cause else self.damaged()) from error
