"""The page that adds a game, and lists a game's files."""

from contextlib import suppress

from referee import links
from referee.books import adding, catalogue
from referee.books import links as book_links
from referee.table.database import StoreError
from referee.views import phone, surface, url
from referee.views.surface import Fields
from rules_kb.books import limits


def _changed(message: str) -> str:
    with suppress(StoreError):  # The change is made, and other phones will see it with their next tap.
        phone.table().touch()
    return message


def _rename(fields: Fields) -> str:
    catalogue.rename(phone.table().id, fields.get("id", ""), fields.get("name", ""))
    return _changed("Renamed.")


def _remove(fields: Fields) -> str:
    catalogue.remove(phone.table().id, fields.get("id", ""))
    if (game := url.text("game")) and game not in phone.library().games:
        url.put(game=None, view=None)
        surface.go(links.page("books"))
    return _changed("Removed.")


def show() -> None:
    table, games = phone.table_id(), phone.library().games
    if trouble := catalogue.trouble(table):
        surface.notice("shelf", trouble)
    every = catalogue.files(table)
    values = {"book_links": book_links, "most_bytes": limits.FILE_BYTES}
    if url.text("view") == "files" and (game := phone.game()):
        files = [file for file in every if file.game == game.id]
        actions = {"rename": _rename, "remove": _remove}
        surface.show("books", "books/files.html", actions, game=game, files=files, remarks=adding.remarks, **values)
    else:
        shelved = {game: files for game in games if (files := [file for file in every if file.game == game])}
        surface.show("books", "books/add.html", shelved=shelved, **values)
