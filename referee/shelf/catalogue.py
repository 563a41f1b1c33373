"""Which books there are. An owner is a table's id, or None for the books that everyone on the server sees.

Each owner has a folder with one list, `books.json`. A book exists from the moment that list is replaced by one that
names it, so a kill leaves at worst a folder that nothing names, which the next change clears away.

A game outlives its files, and is remembered even once it is removed, so that it keeps its id, and with that its
house rules, when a rulebook comes back.
"""

import hashlib
import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError, model_validator

from referee.shelf import libraries, limits
from referee.table.database import default_path
from rules_kb.books.folder import Folder, write_whole
from rules_kb.books.models import BookError, Text
from rules_kb.books.prose import tidy
from rules_kb.models import Frozen, Game, Players, Slug

_LIST = "books.json"
_BOOKS = "books"
_PUBLIC = "everyone"
_COLOURS = ("#8a4b2d", "#2d6a8a", "#7a3f73", "#4f6b2a", "#9a3b4a", "#4a4f9a")
_WAIT_SECONDS = 30


class ShelfError(BookError):
    """The shelf cannot be changed just now, through no fault of any book."""


class BookFile(Frozen):
    """One of a game's files, or a copy of a checked game's rulebook. `size` is all that the book takes on disk.

    `text_version` is the `TEXT_VERSION` that read it. `refused_by` is a later one that would not, for `refusal`.
    `copy_of` is the id of a file or a checked game that it seems to be a copy of, until its owner has decided.
    """

    id: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")]
    owner: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]+$")] | None
    game: Slug
    name: str
    kind: str
    sha256: str
    size: int
    pages: int | None
    language: str
    notes: tuple[str, ...] = ()
    players: tuple[int, int] | None = None  # The fewest and the most, if it states them.
    fingerprint: str = ""
    copy_of: str | None = None
    added: str = ""  # When, as the store writes a time.
    text_version: int = 0
    refused_by: int = 0
    refusal: str = ""


class ShelvedGame(Frozen):
    """A game that was added from a rulebook. `sha256` has the digest of each file that it has ever had."""

    id: Slug
    name: str
    sha256: tuple[str, ...] = ()
    removed: bool = False
    removed_with: tuple[str, ...] = ()  # The ids of the files that went when it did.


class Shelf(BaseModel):
    """One owner's list. Files that are `removed`, the latest last, stay on disk until their room is needed."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    version: Literal[2] = 2
    games: dict[str, ShelvedGame] = {}
    files: list[BookFile] = []
    removed: list[BookFile] = []

    @model_validator(mode="before")
    @classmethod
    def _from_version_1(cls, listed: Any) -> Any:
        """Convert version 1, which had no list of games. Each file named its own, unless that was a checked game."""
        if not (isinstance(listed, dict) and listed.get("version") == 1):
            return listed
        games: dict[str, dict[str, Any]] = {}
        for file in listed["files"]:
            if name := file.pop("game_name"):
                game = games.setdefault(file["game"], {"id": file["game"], "name": name, "sha256": []})
                game["sha256"].append(file["sha256"])
        return {"games": games, "files": listed["files"]}

    def change_game(self, game_id: str, **changes: object) -> None:
        self.games[game_id] = self.games[game_id].model_copy(update=changes)

    def note_file(self, game: ShelvedGame, digest: str) -> None:
        """List a game, and remember that it has had the file with this digest."""
        digests = self.games[game.id].sha256 if game.id in self.games else ()
        self.games[game.id] = game.model_copy(update={"sha256": tuple(dict.fromkeys([*digests, digest]))})

    def change_file(self, changed: BookFile) -> None:
        """Put a file in the place of the one that has its id, whether that is in use or removed."""
        self.files = [changed if file.id == changed.id else file for file in self.files]
        self.removed = [changed if file.id == changed.id else file for file in self.removed]


def root() -> Path:
    return default_path().parent / _BOOKS


def home_of(owner: str | None) -> Path:
    return _home_beside(default_path(), owner)


@lru_cache(maxsize=1024)
def _home_beside(store: Path, owner: str | None) -> Path:
    return store.parent / _BOOKS / (owner or _PUBLIC)


def folder_of(file: BookFile) -> Folder:
    name = f"{file.id}-{file.text_version}" if file.text_version else file.id
    return Folder(home_of(file.owner) / name)


@lru_cache(maxsize=16)
def sentences_of(file: BookFile) -> Text:
    return folder_of(file).text()


@lru_cache(maxsize=256)
def _parsed(path: Path, stamp: tuple[int, int, int]) -> Shelf:
    return Shelf.model_validate_json(path.read_bytes())


def _shelf_in(home: Path) -> Shelf:
    try:
        path = home / _LIST
        status = path.stat()
        return _parsed(path, (status.st_mtime_ns, status.st_size, status.st_ino))
    except (FileNotFoundError, NotADirectoryError):
        return Shelf()
    except (OSError, ValidationError, KeyError, TypeError, AttributeError):
        raise ShelfError(
            "The list of books in the data folder is damaged or from a newer version, and was left as it is."
        ) from None


def own_shelf(owner: str | None) -> Shelf:
    """Return this owner's list, to be read only. It is empty if it is damaged, which `trouble` reports."""
    try:
        return _shelf_in(home_of(owner))
    except BookError:
        return Shelf()


def owners() -> list[str | None]:
    """Return everyone who has a folder of books on this server."""
    names = [listed.parent.name for listed in root().glob(f"*/{_LIST}")]
    return [None if name == _PUBLIC else name for name in names]


def _shelves_seen_by(owner: str | None) -> list[Shelf]:
    return [own_shelf(each) for each in dict.fromkeys([None, owner])]


def trouble(owner: str | None) -> str | None:
    """Return why some books that `files` should give are missing, or None if none is."""
    try:
        for each in (None, owner):
            _shelf_in(home_of(each))
    except BookError as error:
        return str(error)
    return None


def files(owner: str | None = None, game: str | None = None) -> list[BookFile]:
    """Return everyone's files and then this table's, in the order that they were added."""
    return [file for each in _shelves_seen_by(owner) for file in each.files if game in (None, file.game)]


def file(owner: str | None, file_id: str) -> BookFile:
    for each in files(owner):
        if each.id == file_id:
            return each
    raise BookError("That file is not on this table's shelf. It may have been removed, or belong to another table.")


@lru_cache(maxsize=1024)
def _game(game_id: str, name: str, its_files: tuple[BookFile, ...]) -> Game:
    """Describe a game by its files. An expansion may widen the rulebook's range of players, but cannot give it."""
    players = Players(least=1, most=20, stated=False)
    if its_files and its_files[0].players:
        counts = [count for file in its_files for count in file.players or ()]
        players = Players(least=min(counts), most=max(counts))
    return Game(
        id=game_id,
        name=name,
        mark="📖",
        colour=_COLOURS[hashlib.sha256(game_id.encode()).digest()[0] % len(_COLOURS)],
        blurb="From your own rulebook.",
        players=players,
        book=True,
        cover=next((file.id for file in its_files if file.kind == "pdf"), None),
    )


def games(owner: str | None = None) -> tuple[Game, ...]:
    """Return the games that are known only by their books."""
    names: dict[str, str] = {}
    for each in _shelves_seen_by(owner):
        for game in each.games.values():
            if not game.removed and game.id not in libraries.checked().games:
                names.setdefault(game.id, game.name)
    files_of = defaultdict(list)
    for listed in files(owner):
        files_of[listed.game].append(listed)
    by_name = sorted(names.items(), key=lambda each: each[1].casefold())
    return tuple(_game(game_id, name, tuple(files_of[game_id])) for game_id, name in by_name)


def removed_game(owner: str | None, game_id: str) -> ShelvedGame | None:
    """Return the game that this table once saw under this id, if it has been removed."""
    found = (each.games.get(game_id) for each in reversed(_shelves_seen_by(owner)))
    return next((game for game in found if game and game.removed), None)


@contextmanager
def locked() -> Iterator[None]:
    """Let one change be made at a time, whichever process makes it."""
    from filelock import FileLock, Timeout

    try:
        root().mkdir(parents=True, exist_ok=True)
        with FileLock(root() / "lock", timeout=_WAIT_SECONDS):
            yield
    except Timeout:
        raise ShelfError("The shelf is busy with another change. Try again in a moment.") from None
    except OSError as error:
        raise ShelfError(f"The server could not write to its data folder ({error.strerror}).") from None


@contextmanager
def changing(owner: str | None) -> Iterator[Shelf]:
    """Yield this owner's own list, to be changed in place."""
    with locked():
        home = home_of(owner)
        home.mkdir(exist_ok=True)
        before = _shelf_in(home)
        own = before.model_copy(deep=True)
        yield own
        if owner and len(own.games) > max(limits.TABLE_GAMES, len(before.games)):
            raise BookError(f"A table may add {limits.TABLE_GAMES} games. Delete a removed one for good first.")
        if own != before:
            write_whole(home / _LIST, own.model_dump_json(indent=1).encode())
        # A book that has just been read again keeps its earlier folder for now, as a request may be using it.
        staying = {file.id for file in (*own.files, *own.removed)}
        listed = (*own.files, *own.removed, *before.files, *before.removed)
        _keep_only(home, [file for file in listed if file.id in staying])


def _keep_only(home: Path, kept: list[BookFile]) -> None:
    for unnamed in {each for each in home.iterdir() if each.is_dir()} - {folder_of(file).path for file in kept}:
        shutil.rmtree(unnamed, ignore_errors=True)


def clear_unnamed(owner: str | None) -> None:
    """Delete the folders that this owner's list does not name."""
    with locked():
        if (home := home_of(owner)).exists():
            own = _shelf_in(home)
            _keep_only(home, [*own.files, *own.removed])


def checked_name(name: str) -> str:
    name = tidy(name)
    if not any(map(str.isalnum, name)):
        raise BookError("A name needs a letter or a digit.")
    if len(name) > limits.NAME_LENGTH:
        raise BookError(f"That name has {len(name):,} characters, and the limit is {limits.NAME_LENGTH}.")
    return name


def names_taken(owner: str | None, but: str | None = None) -> set[str]:
    known = (game for game in (*libraries.checked().games.values(), *games(owner)) if game.id != but)
    return {name.casefold() for game in known for name in (game.name, *game.names)}


def free_name(owner: str | None, name: str, but: str | None = None) -> str:
    """Return this name, with a number after it if another of this owner's games has it."""
    taken = names_taken(owner, but)
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(each for each in names if each.casefold() not in taken)
