"""What the buttons on a table's books do."""

from contextlib import suppress

from referee.frame import phone
from referee.frame.surface import Action, Fields
from referee.shelf import changes
from referee.table.database import StoreError


def _changed(message: str) -> str:
    with suppress(StoreError):  # The change is made, and other phones will see it with their next tap.
        phone.table().touch()
    return message


def _rename(fields: Fields) -> str:
    changes.rename(phone.table().id, fields.get("id", ""), fields.get("name", ""))
    return _changed("Renamed.")


def _remove(fields: Fields) -> str:
    changes.remove(phone.table().id, fields.get("id", ""))
    return _changed("Removed. Any phone at the table can bring it back.")


def _bring_back(fields: Fields) -> str:
    changes.bring_back(phone.table().id, fields.get("id", ""))
    return _changed("It is back.")


def _delete(fields: Fields) -> str:
    changes.delete_removed(phone.table().id, fields.get("id", ""))
    return _changed("Deleted.")


SHELF_ACTIONS: dict[str, Action] = {
    "rename": _rename,
    "remove-book": _remove,
    "bring-back": _bring_back,
    "delete-book": _delete,
}
