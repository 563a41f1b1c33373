"""Whose books this phone sees."""

from referee.table.database import StoreError
from referee.views import phone


def owner() -> str | None:
    """The table's id. A phone that was shut out, or whose store cannot be read, sees only everyone's books."""
    try:
        return phone.table().id
    except StoreError:
        return None
