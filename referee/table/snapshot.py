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
        """What `make` gives, which must follow from the table and `name` alone."""
        if name in self._kept:
            return cast(Value, self._kept[name])
        made = make()
        if len(self._kept) < _MOST_KEPT:
            self._kept[name] = made
        return made


@dataclass
class _Latest:
    seen: tuple[Hashable, Snapshot] | None = None


@lru_cache(maxsize=_TABLES)
def _latest(store: Path, key: str) -> _Latest:
    return _Latest()


def snapshot_of(table: Table) -> Snapshot:
    """Raises `StoreError`. The store is not opened while its file is unchanged."""
    latest, minute = _latest(table.path, table.key), time.time() // 60
    mark, (last_mark, last) = (database_at(table.path).mark(), minute), latest.seen or (None, None)
    if last is None or mark != last_mark:
        with table.to_read() as held:
            now = held.table, held.change_number(), minute
        if last is None or now != (last.table_id, last.number, last.minute):
            last = Snapshot(*now, table.rulings(trails=True))
        latest.seen = mark, last
    return last
