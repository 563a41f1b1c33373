"""The page that adds a game, and lists a game's files."""

from referee.frame import phone, surface, url
from referee.render import book_links
from referee.shelf import adding, catalogue, copies
from referee.shelf.preview import preview
from referee.views.books.shelf_actions import SHELF_ACTIONS
from rules_kb.books import limits


def show() -> None:
    table, games = phone.table_id(), phone.library().games
    if trouble := catalogue.trouble(table):
        surface.notice("shelf", trouble)
    every, own = catalogue.files(table), catalogue.own_shelf(table) if table else catalogue.Shelf()
    values = {"book_links": book_links, "most_bytes": limits.FILE_BYTES}
    if url.text("view") == "files" and (game := phone.game()):
        files = [file for file in every if file.game == game.id]
        surface.show(
            "books",
            "books/files.html",
            SHELF_ACTIONS,
            game=game,
            files=files,
            removed=[file for file in reversed(own.removed) if file.game == game.id],
            is_own=game.id in own.games and all(file.owner for file in files),
            remarks=adding.remarks,
            offer=copies.offer,
            preview=preview,
            newest=max(files, key=lambda file: file.added, default=None),
            **values,
        )
    else:
        files_of = {game: [file for file in every if file.game == game] for game in games}
        with_removed = {file.game for file in own.removed}
        shelved = {game: files for game, files in files_of.items() if files or games[game].book or game in with_removed}
        removed = [game for game in own.games.values() if game.removed]
        surface.show("books", "books/add.html", SHELF_ACTIONS, shelved=shelved, removed=removed, **values)
