"""The typed data in the knowledge base, as calculators read it."""

from functools import cache
from typing import TypeVar

from pydantic import BaseModel

from rules_kb.loading import library

Row = TypeVar("Row", bound=BaseModel)


def number(entry: str, name: str) -> int:
    """Return one of an entry's `numbers`."""
    return library()[entry].numbers[name]


def rows(entry: str, row: type[Row]) -> tuple[Row, ...]:
    """Return an entry's table. `row` names the keys that are wanted, and others are passed over."""
    return _rows(entry, row)  # type: ignore[return-value]


@cache
def _rows(entry: str, row: type[BaseModel]) -> tuple[BaseModel, ...]:
    table = library()[entry].table
    if table is None:
        raise KeyError(f"{entry} has no table")
    return tuple(row.model_validate({key: cells[key] for key in row.model_fields}) for cells in table.rows)
