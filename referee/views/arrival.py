"""What a phone is told about its place at a table, on whichever page it lands."""

from contextlib import suppress

from referee.frame import phone, surface, url
from referee.table.database import StoreError


def _is_at_no_table_yet() -> bool:
    """Say whether this phone has neither joined a table nor saved anything at its own."""
    with suppress(StoreError):  # The header says why.
        return len(phone.table_keys()) <= 1 and not phone.table().exists()
    return False


def _state() -> str:
    joined = url.text("joined")
    if joined in (phone.table_tag(), "1") and phone.table_keys():
        return "joined"
    if joined:
        return "elsewhere" if phone.table_keys() else "no-cookies"
    if phone.is_shut_out():
        return "shut-out"
    return "icon" if url.text("icon") and _is_at_no_table_yet() else ""


def show() -> None:
    """Say whether this phone is at the table that `joined` names. Another browser that opens the same URL is not.

    A home-screen icon opens with `icon`. On an iPhone it has its own cookies, and so starts at a table of its own.
    """
    state = _state()
    if state != "icon":
        url.put(icon=None)
    if state:
        dismiss = url.href(joined=None, icon=None)
        surface.show("arrival", "arrival.html", state=state, dismiss=dismiss, fresh=phone.fresh_key())
