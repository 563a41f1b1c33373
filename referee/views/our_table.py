"""The parts of the "Our table" page."""

import ipaddress
import os
from contextlib import suppress
from urllib.parse import urlsplit

import segno
import streamlit as st
from markupsafe import Markup

from calculators.wording import counted
from referee import network
from referee.table.database import StoreError
from referee.table.keys import new_key
from referee.table.store import Table
from referee.table.transfer import TableFileError, import_table
from referee.views import downloads, phone, surface
from referee.views.ruling_actions import RULING_ACTIONS


def rulings() -> None:
    removed = []
    with suppress(StoreError):  # The header says why.
        removed = phone.table().removed_rulings()
    surface.show(
        "rulings", "table_rulings.html", RULING_ACTIONS, rulings=phone.rulings(), removed=removed, game=phone.game()
    )


def _is_loopback(host: str | None) -> bool:
    try:
        return (address := ipaddress.ip_address(host or "")).is_loopback or address.is_unspecified
    except ValueError:
        return (host or "localhost").rpartition(".")[2] == "localhost"


def _shared_address() -> str | None:
    """Where other phones can reach this server, or None if they cannot."""
    if announced := os.environ.get(network.SHARE_URL):
        return announced.rstrip("/")
    here = urlsplit(st.context.url or "")
    if not _is_loopback(here.hostname):
        return f"{here.scheme}://{here.netloc}"
    if st.get_option("server.address") == "0.0.0.0" and (hosts := network.local_addresses()):
        return network.url_of(hosts[0], st.get_option("server.port"))
    return None


def invitation() -> None:
    shared, here = _shared_address(), urlsplit(st.context.url or "")
    link = f"{shared or f'{here.scheme}://{here.netloc}'}/join/{phone.table().key}"
    scanned = f"{link}?game={game.id}" if (game := phone.game()) else link
    code = segno.make(scanned, micro=False).svg_inline(omitsize=True, light="#fff", title="QR code of the join link")
    surface.show(
        "invitation", "invitation.html", link=link, code=Markup(code) if shared else None, remembered=phone.table_keys()
    )


def take_away() -> None:
    about = "One file with every entry, dispute and ruling, and its own search. It opens with no network."
    surface.show("take-away", "heading.html", heading="With no server", about=about)
    if game := phone.game():
        downloads.offline_file(game)
    downloads.offline_file(None)
    if game:
        downloads.player_aid(game)


def _import() -> None:
    if (file := st.session_state["table-file"]) is None:
        return
    try:
        done = import_table(phone.table(), file.getvalue(), phone.library())
    except (TableFileError, StoreError) as error:
        st.session_state["imported"] = str(error)
        return
    documents = counted(done.documents, "score sheet or note", "score sheets and notes")
    parts = [f"Imported {counted(done.rulings, 'ruling')} and {documents}."]
    if done.replaced:
        parts.append(f"{done.replaced} replaced what the table had; Undo brings that back.")
    if done.not_known:
        parts.append(f"{done.not_known} named a game, dispute or reading that is unknown here, and stay as written.")
    st.session_state["imported"] = " ".join(parts)


def transfer() -> None:
    about = "Rulings, score sheets and notes as a readable file. An import adds to what the table has."
    surface.show("transfer", "heading.html", heading="Back up or move", about=about)
    if phone.store_trouble() is None:
        downloads.table_file()
    st.file_uploader("Import a table file", key="table-file", on_change=_import)
    if message := st.session_state.pop("imported", None):
        surface.notice("imported", message, good=message.startswith("Imported"))


def other_tables() -> None:
    earlier = {}
    with suppress(StoreError):
        tables = (Table(key) for key in phone.table_keys()[1:])
        earlier = {table.key: list(table.rulings().values()) for table in tables if table.exists()}
    surface.show(
        "other-tables", "other_tables.html", earlier=earlier, fresh=st.session_state.setdefault("fresh", new_key())
    )
