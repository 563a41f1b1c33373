"""The host's controls for the table's read-only key. A new key is shown only on the phone that made it."""

from contextlib import suppress

import streamlit as st

from referee.frame import phone, surface
from referee.frame.surface import Fields
from referee.table import hosts, read_keys
from referee.table.database import StoreError
from referee.table.store import Table


def _hosted_table() -> Table:
    if not hosts.is_host(phone.table(), phone.secret()):
        raise StoreError("Only this table's host can make or revoke its read-only key.")
    return phone.table()


def _make(_: Fields) -> str:
    st.session_state["read-key"] = read_keys.make(_hosted_table())
    return "The key is made. Copy it now."


def _revoke(_: Fields) -> str:
    read_keys.revoke(_hosted_table())
    return "The key is revoked."


def show() -> None:
    """Draw the controls for the host. Other phones are told only that there is a key, if there is."""
    with suppress(StoreError):  # The header says why.
        table, made = phone.table(), st.session_state.get("read-key")
        surface.show(
            "read-key",
            "read_key.html",
            {"make-read-key": _make, "revoke-read-key": _revoke},
            is_host=hosts.is_host(table, phone.secret()),
            has_one=read_keys.has_one(table),
            made=made if made and read_keys.is_current(table, made) else None,
        )
