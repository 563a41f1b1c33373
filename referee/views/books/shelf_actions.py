"""What the buttons on a table's books do."""

from contextlib import suppress

from referee.frame import phone, url
from referee.frame.surface import Action, Fields
from referee.shelf import changes, copies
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


def _accept_copy(fields: Fields) -> str:
    accepted = copies.accept(phone.table().id, fields.get("id", ""))
    url.put(game=accepted.game.id)
    return _changed(accepted.outcome)


def _decline_copy(fields: Fields) -> str:
    copies.decline(phone.table().id, fields.get("id", ""))
    return _changed("Kept.")


SHELF_ACTIONS: dict[str, Action] = {
    "accept-copy": _accept_copy,
    "decline-copy": _decline_copy,
    "rename": _rename,
    "remove-book": _remove,
    "bring-back": _bring_back,
    "delete-book": _delete,
}
