"""The SQLite file: where it is, and transactions that fail in plain words."""

import os
import sqlite3
import stat
import sys
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

from platformdirs import user_data_path

from referee.table import schema

SHUT_OUT = "shut-out"  # What a phone is told in place of its table's change number, once its link is replaced.
_WAIT_SECONDS = 20
_KNOWS_STRICT = (3, 37)
_COARSEST_CLOCK_SECONDS, _MOMENT_SECONDS = 2, 0.1


class StoreError(Exception):
    """The store could not be read or written, and was left as it was. The message is for the player."""


class StaleError(StoreError):
    """Another phone has changed what this change rested on."""


class DiskFullError(StoreError):
    """The server's disk had no room for the change."""


class ShutOutError(StoreError):
    def __init__(self) -> None:
        super().__init__("This phone is no longer at its table: the host has replaced its link, or removed it.")


def default_path() -> Path:
    return _path_in(os.environ.get("REFEREE_DATA"))


@cache
def _path_in(folder: str | None) -> Path:
    """Return the store's path in a data folder. It is cached, as a page asks for it dozens of times."""
    return (
        Path(folder).expanduser() if folder else user_data_path("table-referee", appauthor=False)
    ) / "tables.sqlite3"


class Database:
    """Opens a connection for each transaction, so threads and processes can share the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._one_writer = threading.Lock()
        self._writes = 0
        self._sound_as_of: tuple[int, int] | None = None
        self._damaged_as_of: tuple[int, int] | None = None
        self._one_reader_of_copy = threading.RLock()
        self._migrated_copy: tuple[tuple[int, int], sqlite3.Connection] | None = None

    @contextmanager
    def to_read(self) -> Iterator[sqlite3.Connection | None]:
        """Yield a connection that sees one moment, or None while nothing has been saved. This never makes the file."""
        with self._plain_errors():
            if not self.path.exists():
                yield None
                return
            with closing(self._connect()) as connection:
                connection.execute("BEGIN")
                version = self._version(connection)
                if version in (0, schema.VERSION):
                    self._migrated_copy = None
                    yield connection if version else None
                    return
                with self._one_reader_of_copy:
                    yield self._migrated_in_memory(connection, version)

    def _migrated_in_memory(self, connection: sqlite3.Connection, version: int) -> sqlite3.Connection:
        """Return an up-to-date copy of an older store, so that reading never writes and works on a read-only file."""
        stamp, kept = self._stamp(), self._migrated_copy
        if kept and kept[0] == stamp:
            return kept[1]
        copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        connection.backup(copy)
        schema.migrate(copy, version)
        self._migrated_copy = stamp, copy
        return copy

    @contextmanager
    def to_write(self) -> Iterator[sqlite3.Connection]:
        """Yield a transaction that is all or nothing, and on the disk by the time the block ends."""
        with self._transaction() as connection:
            schema.migrate(connection, self._version(connection))
            yield connection

    def delete(self, rows: Callable[[sqlite3.Connection], None]) -> None:
        """Let `rows` delete from the store as it is, of whatever version, and give the room back to the disk.

        A full disk has no room for the journal, so that is then kept in memory. Only a crash in that moment could
        do harm.
        """
        for journal in ("DELETE", "MEMORY"):
            try:
                with self._transaction(journal) as connection:
                    rows(connection)
                with self._one_writer, self._plain_errors(), closing(self._connect()) as connection:
                    connection.executescript(f"PRAGMA journal_mode = {journal}; PRAGMA temp_store = MEMORY; VACUUM")
                return
            except DiskFullError:
                if journal == "MEMORY":
                    raise

    @contextmanager
    def _transaction(self, journal: str = "DELETE") -> Iterator[sqlite3.Connection]:
        with self._one_writer, self._plain_errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # The system lets an administrator write to a read-only file; we do not.
            # On Windows a folder's read-only flag only marks it as customised, as Documents is.
            guarded = [self.path] if sys.platform == "win32" else [self.path, self.path.parent]
            if any(path.exists() and not path.stat().st_mode & stat.S_IWUSR for path in guarded):
                raise PermissionError
            with closing(self._connect()) as connection:
                connection.execute("PRAGMA synchronous = EXTRA")
                connection.execute("PRAGMA fullfsync = ON")  # On macOS, fsync alone stops at the drive's cache.
                connection.execute(f"PRAGMA journal_mode = {journal}")
                connection.execute("BEGIN IMMEDIATE")
                if self._version(connection):
                    self._check_sound(connection)
                yield connection
                connection.execute("COMMIT")
            self._writes += 1
            self._sound_as_of = self._stamp()

    def mark(self) -> Hashable:
        """Return a value that differs once the file has changed, and costs far less than a read.

        Another process's second write within one tick of the disk's clock may leave no trace, so the mark of a file
        that was just written is good only for a moment.
        """
        try:
            status, now = self.path.stat(), time.time()
        except OSError as error:
            return error.errno
        moment = now // _MOMENT_SECONDS if abs(now - status.st_mtime) < _COARSEST_CLOCK_SECONDS else None
        return self._writes, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns, moment

    def damaged(self) -> StoreError:
        """Return the error for a damaged file, and stop all writing until it changes. SQLite cannot check a record."""
        with suppress(OSError):
            self._damaged_as_of = self._stamp()
        return StoreError(
            f"The saved tables cannot be used, because {self.path.name} is damaged. It has been left untouched. "
            "Restore it from a backup, or move it out of the data folder to start afresh."
        )

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None)

    def _stamp(self) -> tuple[int, int]:
        status = self.path.stat()
        return status.st_mtime_ns, status.st_size

    def _version(self, connection: sqlite3.Connection) -> int:
        """Return the version of the store's schema, which is 0 for an empty file."""
        application, version, pages, page_size = (
            connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version", "page_count", "page_size")
        )
        if application == schema.APPLICATION_ID and version > schema.VERSION:
            raise StoreError(
                f"{self.path.name} was saved by a newer Table Referee (format {version}; this one reads "
                f"{schema.VERSION}). It has been left untouched. Upgrade to use it."
            )
        if not (size := self.path.stat().st_size):
            return 0
        # SQLite pads a last page that was cut short with zeros, and its own check may then pass.
        if application != schema.APPLICATION_ID or version < 1 or size < pages * page_size:
            raise self.damaged()
        return int(version)

    def _check_sound(self, connection: sqlite3.Connection) -> None:
        """Check the whole file before writing to it, unless it is just as our last write left it."""
        if (stamp := self._stamp()) == self._damaged_as_of:
            raise self.damaged()
        if stamp != self._sound_as_of and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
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
            if sqlite3.sqlite_version_info < _KNOWS_STRICT and '"STRICT"' in str(error):
                raise StoreError(
                    f"{self.path.name} needs SQLite 3.37 or later, and this Python has {sqlite3.sqlite_version}. "
                    "The file is sound and has been left untouched. Use a newer Python, or move the file out of the "
                    "data folder: a new one works here."
                ) from error
            causes = {
                sqlite3.SQLITE_READONLY: read_only,
                sqlite3.SQLITE_FULL: "Nothing was saved, because the server's disk is full. Free some space and retry.",
                sqlite3.SQLITE_IOERR: "Nothing was saved, because the server's disk is full or failing.",
                sqlite3.SQLITE_BUSY: f"Another program has locked {self.path.name}. Nothing was changed; try again.",
                sqlite3.SQLITE_CANTOPEN: f"{self.path.name} cannot be opened. Check the data folder's permissions.",
            }
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                raise DiskFullError(causes[code]) from error
            raise (StoreError(causes[code]) if code in causes else self.damaged()) from error
