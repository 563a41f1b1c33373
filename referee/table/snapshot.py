"""A table as it stands, read once for each change however many phones look."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from referee.table.rulings import Ruling
from referee.table.store import Table, database_at

Value = TypeVar("Value")
_TABLES, _MOST_KEPT = 64, 100


@dataclass
class Snapshot:
    """It serves until the table changes or the minute ends, as a ruling may lapse with time. Threads share it."""

    table_id: str
    number: int
    minute: float
    rulings: dict[str, Ruling]
    _kept: dict[Hashable, Any] = field(default_factory=dict)

    def once(self, name: Hashable, make: Callable[[], Value]) -> Value:
        """Return what `make` gives, which must follow from the table and `name` alone."""
        if name in self._kept:
            return cast(Value, self._kept[name])
        made = make()
        if len(self._kept) < _MOST_KEPT:
            self._kept[name] = made
        return made


@dataclass
class _Latest:
    """A table's last snapshot, after the store's mark when it was checked. Threads replace the two together."""

    seen: tuple[Hashable, Snapshot] | None = None


@lru_cache(maxsize=_TABLES)
def _latest(store: Path, key: str) -> _Latest:
    return _Latest()


def snapshot_of(table: Table) -> Snapshot:
    """Return a table as it stands, without opening a store whose file is unchanged. Raises `StoreError`."""
    latest = _latest(table.path, table.key)
    minute = time.time() // 60
    mark = database_at(table.path).mark(), minute
    last_mark, snapshot = latest.seen or (None, None)
    if snapshot and mark == last_mark:
        return snapshot
    with table.to_read() as held:
        now = held.table, held.change_number(), minute
    if snapshot is None or now != (snapshot.table_id, snapshot.number, snapshot.minute):
        snapshot = Snapshot(*now, table.rulings(trails=True))
    latest.seen = mark, snapshot
    return snapshot
