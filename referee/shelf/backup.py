"""A whole table out to a file and back in: what the store holds, and what is on its shelf.

The file is the table's JSON, or a zip of that and the books. A zip holds the books as they were given, and they are
read again on the way in, so nothing that another server made of them is trusted.
"""

import io
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Any

from calculators.core.wording import counted, listed
from referee.shelf import adding, catalogue, changes, incoming, libraries, limits
from referee.shelf.catalogue import ShelvedGame
from referee.table import importing, transfer
from referee.table.file_format import AddedGame, Book, TableFile
from referee.table.importing import Import
from referee.table.limits import FILE_BYTES
from referee.table.rulings import Ruling, readings_of
from referee.table.store import Table
from referee.table.transfer import TableFileError
from rules_kb.books.formats import check_size
from rules_kb.books.models import BookError, Progress
from rules_kb.library import Library

MOST_BYTES = FILE_BYTES + limits.TABLE_BYTES
_TABLE_FILE = "table.json"
_SUFFIXES = {"pdf": ".pdf", "docx": ".docx", "html": ".html", "markdown": ".md", "text": ".txt"}
_CHUNK_BYTES = 1 << 20
_BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError)  # The last is for a password.


def _name_in_zip(sha256: str, kind: str) -> str:
    return f"{sha256[:16]}{_SUFFIXES[kind]}"


def table_file(table: Table) -> str:
    """Return the table as JSON, which lists its books but does not hold them."""
    with table.to_read() as held:
        content, owner = transfer.content_of(held), held.table
    own = catalogue.own_shelf(owner)
    content["added_games"] = [game.model_dump(include=set(AddedGame.model_fields)) for game in own.games.values()]
    # A file that went with its game is not marked, as it comes back with it.
    with_their_games = {file_id for game in own.games.values() for file_id in game.removed_with}
    content["books"] = [
        file.model_dump(include=set(Book.model_fields))
        | {"removed": file in own.removed and file.id not in with_their_games}
        for file in (*own.files, *own.removed)
    ]
    return transfer.as_text(content)


class _Pipe(io.RawIOBase):
    """Collects what `zipfile` writes, so that a zip can be sent as it is made, even from a full disk."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def take(self) -> bytes:
        taken, self._written = bytes(self._written), bytearray()
        return taken


def zipped(table: Table) -> Iterator[bytes]:
    """Return the pieces of a zip with the table's file and its books. What would spoil it is raised at once."""
    text = table_file(table)
    if trouble := catalogue.trouble(table.id):
        raise BookError(trouble)
    originals = {}
    own = catalogue.own_shelf(table.id)
    for file in (*own.files, *own.removed):
        if not (original := catalogue.folder_of(file).original).is_file():
            raise BookError(f"{file.name} is missing from the server. Remove it, and delete it for good, first.")
        originals[f"books/{_name_in_zip(file.sha256, file.kind)}"] = original
    return _zip_pieces(text, originals)


def _zip_pieces(text: str, originals: dict[str, Path]) -> Iterator[bytes]:
    with zipfile.ZipFile(pipe := _Pipe(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_TABLE_FILE, text)
        for name, path in originals.items():
            with path.open("rb") as original, archive.open(name, "w") as member:
                while chunk := original.read(_CHUNK_BYTES):
                    member.write(chunk)
                    yield pipe.take()
    yield pipe.take()


class Backup:
    """A checked table file, and the zip that it came in, if any."""

    def __init__(self, path: Path, archive: zipfile.ZipFile | None) -> None:
        self._archive = archive
        # By name alone, as a zip that was unpacked and packed again has gained a folder.
        self._members = {PurePosixPath(each.filename).name: each for each in archive.infolist()} if archive else {}
        if archive and _TABLE_FILE not in self._members:
            raise TableFileError(f"This zip is not a table's backup, as it has no {_TABLE_FILE}.")
        with archive.open(self._members[_TABLE_FILE]) if archive else path.open("rb") as source:
            self.file = transfer.read_table_file(source.read(FILE_BYTES + 1))

    def has(self, book: Book) -> bool:
        return _name_in_zip(book.sha256, book.kind) in self._members

    def shelve(self, book: Book, owner: str, progress: Progress) -> None:
        """Add one of its books to a table's shelf. Raises `ValueError` with the cause."""
        assert self._archive
        name = _name_in_zip(book.sha256, book.kind)
        member = self._members[name]
        check_size(member.file_size)
        with incoming.arriving() as folder:
            try:
                with self._archive.open(member) as packed, folder.original.open("wb") as original:
                    shutil.copyfileobj(packed, original)
            except _BROKEN_ZIP:
                raise BookError("It is damaged in the zip.") from None
            added = adding.add_arrived(folder, name, owner, name=book.name, game=book.game, progress=progress)
        if book.removed:
            changes.remove(owner, added.file.id)


@contextmanager
def opened(path: Path) -> Iterator[Backup]:
    """Open a table file or a zip. Raises `TableFileError`, which names what is wrong."""
    with path.open("rb") as source:
        is_zip = source.read(2) == b"PK"
    if not is_zip:
        yield Backup(path, None)
        return
    try:
        with zipfile.ZipFile(path) as archive:
            yield Backup(path, archive)
    except _BROKEN_ZIP:
        raise TableFileError("The zip is damaged, cut short or has a password. Download it again.") from None


def _new_games(file: TableFile, owner: str) -> list[AddedGame]:
    """Return the file's games that the table lacks, or has removed while the file has not."""
    own = catalogue.own_shelf(owner).games
    return [
        game
        for game in file.added_games
        if game.id not in (*libraries.checked().games, *adding.RESERVED_IDS)
        and (game.id not in own or (own[game.id].removed and not game.removed))
    ]


def _new_books(file: TableFile, owner: str) -> list[Book]:
    """Return the file's books that are not on the shelf. One that both have removed is left as it is."""
    own = catalogue.own_shelf(owner)
    shelved = {(each.game, each.sha256) for each in catalogue.files(owner)}
    removed = {(each.game, each.sha256) for each in own.removed}
    removed_by_both = {
        game.id for game in file.added_games if game.removed and game.id in own.games and own.games[game.id].removed
    }
    return [
        book
        for book in file.books
        if (book.game, book.sha256) not in shelved
        and not (book.removed and (book.game, book.sha256) in removed)
        and book.game not in removed_by_both
    ]


def _shelve_games(games: list[AddedGame], owner: str) -> None:
    for game in games:
        with catalogue.changing(owner) as own:
            name = catalogue.free_name(owner, game.name, but=game.id)
            own.games[game.id] = ShelvedGame(id=game.id, name=name, sha256=game.sha256)


def restore(table: Table, path: Path, progress: Progress = lambda share, doing: None) -> str:
    """Add a backup to a table, and say what came of it.

    The store takes all of its part or none. Books follow one by one, and any that cannot be read is named.
    """
    with opened(path) as backup:
        file, owner = backup.file, table.id
        lacking, games = _new_books(file, owner), _new_games(file, owner)
        books = [book for book in lacking if backup.has(book)]
        onto_shelf = [adding.file_id(owner, book.game, book.sha256) for book in books] + [game.id for game in games]
        with table.to_write() as held:
            done = Import(held)
            done.add(file, onto_shelf)
        faults = []
        try:
            _shelve_games(games, owner)
        except BookError as error:
            faults.append(f"Not all of its games were added. {error}")
        added = 0
        for book in books:
            try:
                backup.shelve(book, owner, progress)
                added += 1
            except ValueError as error:
                faults.append(f"{book.name} was not added. {error}")
    removed_games = {game.id for game in games if game.removed}
    for game_id in removed_games & catalogue.own_shelf(owner).games.keys():
        changes.remove(owner, game_id)
    if onto_shelf:
        table.touch()
    in_use = [book for book in lacking if not book.removed and book.game not in removed_games]
    if absent := [book.name for book in in_use if book not in books]:
        faults.append(f"Its books are not in it, so add {listed(absent)} again.")
    return " ".join([*_report(file, done, added, libraries.with_books(catalogue.games(owner))), *faults])


def _report(file: TableFile, done: Import, books: int, library: Library) -> list[str]:
    contents = [counted(len(file.rulings), "ruling")]
    if file.games:
        contents.append(counted(len(file.games), "game"))
    if documents := len(file.score_sheets) + len(file.component_notes) + len(file.setups):
        contents.append(counted(documents, "setup, sheet or note", "setups, sheets and notes"))
    if file.preferences:
        contents.append(f"preferences for {counted(len(file.preferences), 'game')}")
    if books:
        contents.append(counted(books, "book"))
    lines = [f"Imported {listed(contents)}." if done.changed else "That file has nothing to add to this table."]
    if done.put_under_past:
        lines.append(f"{counted(done.put_under_past, 'game')} went under Past games.")
    if done.replaced:
        lines.append(f"{done.replaced} of the table's own gained from it; Undo takes that back.")
    if done.diverged:
        lines.append(f"{done.diverged} differed from the table's own, which stayed as they are.")
    if not_known := sum(not _is_known(ruling, library) for ruling in file.rulings):
        lines.append(f"{counted(not_known, 'ruling')} for a game or a rule not known here stayed as written.")
    return lines


def _is_known(ruling: Ruling, library: Library) -> bool:
    if ruling.reading:
        return bool(readings_of([ruling], library))
    return ruling.dispute in library.entries if ruling.dispute else ruling.game in library.games


def undo_restore(table: Table, seen: int, *, once: str | None = None) -> int:
    """Take the last import back, its books too. Returns how many of its parts stay, as they were changed since."""
    last = importing.last_import(table)
    stayed = importing.undo(table, seen, once=once)
    shelved = last.shelf if last and last.version == seen else []
    for which in shelved:
        # Its files come first, so a game that still has one was given that since.
        if not catalogue.files(table.id, which):
            with suppress(BookError):  # It could not be added, or has gone already.
                changes.remove(table.id, which)
    if last and last.shelf:
        table.touch()
    return stayed
