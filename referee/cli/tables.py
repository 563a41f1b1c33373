"""What `referee tables` does. Each function raises `ValueError` or `StoreError` with a message for the host."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from calculators.core.inputs import quoted
from calculators.core.wording import counted
from referee.cli import whole_file
from referee.render import network
from referee.shelf import backup, catalogue, changes
from referee.table import hosts, keys, read_keys, upkeep
from referee.table.cookies import is_shut
from referee.table.database import default_path
from referee.table.store import Table, TableById

_ID_SHOWN = 12
_START_OF_AN_ID = re.compile(r"[0-9a-f]{6,64}")
_KEY_IN_A_LINK = re.compile(r"(?:^|/)([0-9a-f]{36})/?(?:[?#].*)?$")


class Listed(NamedTuple):
    """A table with its books. `last_used` is the time of its latest save, and `bytes` counts its books too."""

    id: str
    last_used: str
    bytes: int
    rulings: int
    games: int
    books: int

    @property
    def contents(self) -> str:
        return f"{counted(self.rulings, 'ruling')}, {counted(self.games, 'game')}, {counted(self.books, 'book')}"


def tables() -> list[Listed]:
    """Return every table that has saved anything, the one that was last used first."""
    in_store = {summary.id: summary for summary in upkeep.summaries()}
    with_books = {owner for owner in catalogue.owners() if owner}
    found = []
    for table in in_store.keys() | with_books:
        _, last_used, size, rulings, games = in_store.get(table) or (table, "", 0, 0, 0)
        own = catalogue.own_shelf(table)
        if table in with_books:
            shelf_changed = datetime.fromtimestamp(catalogue.home_of(table).stat().st_mtime, UTC)
            last_used = max(last_used, shelf_changed.isoformat())
        size += sum(file.size for file in (*own.files, *own.removed))
        found.append(Listed(table, last_used, size, rulings, games, len(own.files)))
    return sorted(found, key=lambda each: (each.last_used, each.id), reverse=True)


def _size(size: int) -> str:
    return f"{size / 1e6:,.1f} MB" if size >= 1e6 else f"{max(size / 1e3, 1):,.0f} kB"


def listing() -> str:
    if not (found := tables()):
        return f"No table has saved anything in {default_path().parent}."
    lines = [f"{'Table':<{_ID_SHOWN}}  {'Last used':<16}  {'Size':>10}  Holds"]
    for table in found:
        used = datetime.fromisoformat(table.last_used).astimezone()
        lines.append(f"{table.id[:_ID_SHOWN]}  {used:%Y-%m-%d %H:%M}  {_size(table.bytes):>10}  {table.contents}")
    return "\n".join(lines)


def _key_in(text: str) -> str | None:
    found = _KEY_IN_A_LINK.search(text.strip().lower())
    return found[1] if found and keys.is_key(found[1]) else None


def find(which: str) -> Listed:
    """Return the table that a join link, a key, or the start of an id names."""
    key = _key_in(which)
    start = upkeep.table_of_key(key) if key else which.strip().lower()
    if not _START_OF_AN_ID.fullmatch(start):
        raise ValueError(f"{quoted(which)} is not a join link, a key or an id. `referee tables` lists the ids.")
    found = [table for table in tables() if table.id.startswith(start)]
    if len(found) > 1:
        raise ValueError("Several tables have an id that starts so. `referee tables --json` gives the whole ids.")
    if not found:
        raise ValueError(f"There is no such table in {default_path().parent}. Check it, and REFEREE_DATA.")
    return found[0]


def join_link(key: str) -> str:
    """Return a key's link at `REFEREE_SHARE_URL`, or else at this machine's usual address."""
    base = f"/{os.environ.get('STREAMLIT_SERVER_BASE_URL_PATH', '').strip('/')}".rstrip("/")
    root = (os.environ.get(network.SHARE_URL) or "http://127.0.0.1:8501").rstrip("/").removesuffix(base)
    return f"{root}{base}/join/{key}"


def _holds_anything(file: Path) -> bool:
    with suppress(OSError):  # There is none, or else writing it will say what is wrong.
        return file.is_file() and file.stat().st_size > 0
    return False


def export(which: str, output: Path, may_replace: Callable[[], bool]) -> str:
    """Write a table to a file. `may_replace` is asked first if that would lose what the file holds."""
    table = find(which)
    if output.resolve() == default_path().resolve():
        raise ValueError("--output would overwrite the saved tables; choose another name.")
    if _holds_anything(output) and not may_replace():
        raise ValueError(f"{output} was left as it is.")
    if output.suffix.lower() == ".zip":
        whole_file.write(output, backup.zipped(TableById(table.id)))
        return f"Wrote {output}, with {table.contents}."
    whole_file.write(output, [backup.table_file(TableById(table.id)).encode()])
    if table.books:
        return f"Wrote {output}, without the table's {counted(table.books, 'book')}. A name that ends in .zip has them."
    return f"Wrote {output}, with {table.contents}."


def import_file(path: Path, into: str | None) -> tuple[str | None, str]:
    """Import a backup, and return a key to its table and what came of it. A table named by its id gives no key."""
    # A phone's key opens a table even before that has saved anything.
    key = keys.new_key() if into is None else _key_in(into)
    table = Table(key) if key and not is_shut(key) else TableById(find(into or "").id)
    try:
        report = backup.restore(table, path)
    except OSError as error:
        raise ValueError(f"{path} cannot be opened ({error.strerror}).") from None
    return (hosts.new_host_key(table) if into is None else key), report


def host_link(which: str) -> str:
    return join_link(hosts.new_host_key(TableById(find(which).id)))


def make_read_key(which: str) -> str:
    return read_keys.make(TableById(find(which).id))


def revoke_read_key(which: str) -> str:
    had_one = read_keys.revoke(TableById(find(which).id))
    return "The read-only key is revoked." if had_one else "That table has no read-only key."


def remove(table: Listed) -> None:
    """Delete a table for good. Its books go first, which makes room on a full disk."""
    changes.delete_shelf(table.id)
    upkeep.remove(table.id)
