"""The tabs of the "Our table" page."""

import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
import streamlit as st
from markupsafe import Markup

from calculators.core.wording import counted
from referee.frame import phone, surface, url
from referee.frame.surface import Fields
from referee.render import network
from referee.shelf import backup, catalogue
from referee.table import codes, hosts, importing
from referee.table.database import StoreError
from referee.table.rulings import Past
from referee.table.store import Table
from referee.views import downloads, game_list, read_key
from referee.views.ruling_actions import RULING_ACTIONS

_TABS = {"rulings": "Rulings", "invite": "Invite", "join": "Join", "games": "Games", "files": "Files"}
_END_OF_AN_ID = re.compile(r"-[0-9a-f]{6}$")
_STAYS = "so this phone stays at its own table."
_REFUSALS = {
    "empty": f"That join link has no key in it, {_STAYS} Scan the code again, or type the table's code.",
    "link": f"That join link is incomplete or mistyped, {_STAYS} Scan the code again, or type the table's code.",
    "replaced": f"The host has replaced that join link or removed its table, {_STAYS} Ask for a new one.",
    "code": f"No table has that code, {_STAYS} A code lasts {codes.MINUTES} minutes, so ask to see it again.",
    "tries": "Too many wrong codes were tried just now. Wait a minute, or scan the QR code.",
}


def show() -> None:
    refused = "link" if url.text("bad-link") else url.text("refused")
    view = url.choice("view", _TABS, "join" if refused else "rulings")
    surface.show("table-tabs", "table_tabs.html", tabs=_TABS, chosen=view, game=phone.game())
    if view == "join":
        _other_tables(_REFUSALS.get(refused))
    else:
        {"rulings": _rulings, "invite": _invitation, "games": game_list.show, "files": _files}[view]()


class Strays(NamedTuple):
    """How many rulings are for a game that is not here, or has no rulebook left."""

    game: str
    name: str
    rulings: int


def _name_of(game_id: str) -> str:
    """Return a game's name. For one that was deleted for good, or was never here, that is what its id was made of."""
    known = phone.library().games.get(game_id) or catalogue.removed_game(phone.table_id(), game_id)
    return known.name if known else _END_OF_AN_ID.sub("", game_id).replace("-", " ").title()


def _strays() -> list[Strays]:
    games, owner = phone.library().games, phone.table_id()
    found = []
    for game_id, number in Counter(ruling.game for ruling in phone.rulings().values()).items():
        game = games.get(game_id)
        if game is None or (game.book and not catalogue.files(owner, game_id)):
            found.append(Strays(game_id, _name_of(game_id), number))
    return found


def _rulings() -> None:
    removed = []
    with suppress(StoreError):  # The header says why.
        removed = phone.table().removed_rulings(trails=True)
    values = {"rulings": phone.rulings(), "removed": removed, "strays": _strays(), "game": phone.game()}
    surface.show("rulings", "table_rulings.html", RULING_ACTIONS, name_of=_name_of, **values)


def _is_host() -> bool:
    with suppress(StoreError):  # The header says why.
        return hosts.is_host(phone.table(), phone.secret())
    return False


def _replace_link(fields: Fields) -> str:
    if fields.get("seen") == phone.table_tag():  # Otherwise this is a retry.
        st.session_state["table"] = hosts.replace_link(phone.table(), phone.secret()).key
    return "The link is replaced. Other phones must scan the new code."


def _invitation() -> None:
    if phone.is_shut_out():
        return
    shared, here, key = network.share_url(st.context.url), urlsplit(st.context.url or ""), phone.table().key
    link = f"{shared or f'{here.scheme}://{here.netloc}{network.base_path()}'}/join/{key}"
    scanned = f"{link}?game={game.id}" if (game := phone.game()) else link
    qr = segno.make(scanned, micro=False).svg_inline(omitsize=True, light="#fff", title="QR code of the join link")
    surface.show(
        "invitation",
        "invitation.html",
        {"replace-link": _replace_link},
        link=link,
        address=shared,
        qr=Markup(qr),
        code=codes.CODES.of(key),
        remembered=phone.table_keys(),
        is_host=_is_host(),
        seen=phone.table_tag(),
    )
    read_key.show()
    about = "Send everyone this file beforehand. It has every rule and your rulings, and needs no network."
    surface.show("take-away", "heading.html", heading="No laptop on the night?", about=about)
    downloads.offline_file(game)


def _other_tables(refusal: str | None) -> None:
    earlier = {}
    for table in map(Table, phone.table_keys()[1:]):
        with suppress(StoreError):  # Its link may have been replaced.
            if table.exists():
                earlier[table.key] = list(table.rulings().values()), len(table.games.listed())
    surface.show("other-tables", "other_tables.html", refusal=refusal, earlier=earlier, fresh=phone.fresh_key())


def _undo_import(fields: Fields) -> str:
    stayed = backup.undo_restore(phone.table(), int(fields.get("seen", "0")), once=fields.get("event"))
    if stayed:
        return f"The import is undone. {counted(stayed, 'part')} of it had been changed since, and stayed."
    return "The import is undone."


def _files() -> None:
    about = "One file with every rule and your table's rulings. It opens with no network."
    surface.show("take-away", "heading.html", heading="Use it offline", about=about)
    if game := phone.game():
        downloads.offline_file(game)
    downloads.offline_file(None)
    if game and not game.book:
        downloads.player_aid(game)
    about = "All your rulings, games, notes and books in one file. An import adds to what the table has."
    surface.show("transfer", "heading.html", heading="Back up or move", about=about)
    with suppress(StoreError):  # The header says why.
        last = importing.last_import(phone.table())
        when = last and Past(last.at, "imported", None)
        values = {"last": last, "imported": when, "most_bytes": backup.MOST_BYTES}
        surface.show("import", "table_import.html", {"undo-import": _undo_import}, **values)
