"""Which books there are. An owner is a table's id, or None for the books that everyone on the server sees.

Each owner has a folder with one list, `books.json`. A book exists from the moment that list is replaced by one that
names it, so a kill leaves at worst a folder that nothing names, which the next change clears away.
"""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import StringConstraints, ValidationError

from referee import shelf
from referee.books import limits
from referee.table.database import default_path
from rules_kb.books.folder import Folder, write_whole
from rules_kb.books.models import BookError, Text
from rules_kb.books.prose import tidy
from rules_kb.models import Frozen, Game, Players, Slug

_LIST = "books.json"
_BOOKS = "books"
_EVERYONE = "everyone"
_COLOURS = ("#8a4b2d", "#2d6a8a", "#7a3f73", "#4f6b2a", "#9a3b4a", "#4a4f9a")
_WAIT_SECONDS = 30


class BookFile(Frozen):
    """`game_name` is None for a copy of a checked game's rulebook. `size` is all that the book takes on disk."""

    id: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")]
    owner: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]+$")] | None
    game: Slug
    game_name: str | None
    name: str
    kind: str
    sha256: str
    size: int
    pages: int | None
    language: str
    notes: tuple[str, ...] = ()


class _Listed(Frozen):
    version: Literal[1] = 1
    files: tuple[BookFile, ...] = ()


def root() -> Path:
    return default_path().parent / _BOOKS


def _home(owner: str | None) -> Path:
    return _home_beside(default_path(), owner)


@lru_cache(maxsize=1024)
def _home_beside(store: Path, owner: str | None) -> Path:
    return store.parent / _BOOKS / (owner or _EVERYONE)


def text_of(file: BookFile) -> Folder:
    return Folder(_home(file.owner) / file.id)


@lru_cache(maxsize=16)
def sentences_of(file: BookFile) -> Text:
    return text_of(file).text()


@lru_cache(maxsize=256)
def _parsed(path: Path, stamp: tuple[int, int, int]) -> tuple[BookFile, ...]:
    return _Listed.model_validate_json(path.read_bytes()).files


def _in(home: Path) -> tuple[BookFile, ...]:
    try:
        status = (path := home / _LIST).stat()
        return _parsed(path, (status.st_mtime_ns, status.st_size, status.st_ino))
    except (FileNotFoundError, NotADirectoryError):
        return ()
    except (OSError, ValidationError):
        raise BookError(
            "The list of books in the data folder is damaged or from a newer version, and was left as it is."
        ) from None


def trouble(owner: str | None) -> str | None:
    """Why some books that `files` should give are missing."""
    try:
        _in(_home(None)), _in(_home(owner))
    except BookError as error:
        return str(error)
    return None


def files(owner: str | None = None, game: str | None = None) -> list[BookFile]:
    """Everyone's, then this table's, in the order that they were added."""
    found: list[BookFile] = []
    for each in dict.fromkeys([None, owner]):
        with suppress(BookError):
            found += _in(_home(each))
    return [file for file in found if game in (None, file.game)]


def file(owner: str | None, file_id: str) -> BookFile:
    for each in files(owner):
        if each.id == file_id:
            return each
    raise BookError("That file is not on this table's shelf. It may have been removed, or belong to another table.")


def on_server() -> list[BookFile]:
    found: list[BookFile] = []
    for listed in root().glob(f"*/{_LIST}"):
        with suppress(BookError):
            found += _in(listed.parent)
    return found


@lru_cache(maxsize=1024)
def _game(game_id: str, name: str) -> Game:
    colour = _COLOURS[hashlib.sha256(game_id.encode()).digest()[0] % len(_COLOURS)]
    players = Players(least=1, most=20, stated=False)
    return Game(
        id=game_id, name=name, mark="📖", colour=colour, blurb="From your own rulebook.", players=players, book=True
    )


def games(owner: str | None = None) -> tuple[Game, ...]:
    """The games that are known only by their books."""
    names: dict[str, str] = {}
    for each in files(owner):
        if each.game_name and each.game not in shelf.checked().games:
            names.setdefault(each.game, each.game_name)
    return tuple(_game(*each) for each in sorted(names.items(), key=lambda each: each[1].casefold()))


@contextmanager
def changing(owner: str | None) -> Iterator[list[BookFile]]:
    """This owner's own files, to be changed in place. One change at a time is made, whichever process makes it."""
    from filelock import FileLock, Timeout

    home = _home(owner)
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(root() / "lock", timeout=_WAIT_SECONDS):
            own = list(before := _in(home))
            yield own
            if tuple(own) != before:
                write_whole(home / _LIST, _Listed(files=tuple(own)).model_dump_json(indent=1).encode())
            for unnamed in {each for each in home.iterdir() if each.is_dir()} - {home / each.id for each in own}:
                shutil.rmtree(unnamed, ignore_errors=True)
    except Timeout:
        raise BookError("The shelf is busy with another change. Try again in a moment.") from None
    except OSError as error:
        raise BookError(f"The server could not write to its data folder ({error.strerror}).") from None


def checked_name(name: str) -> str:
    if not any(map(str.isalnum, name := tidy(name))):
        raise BookError("A name needs a letter or a digit.")
    if len(name) > limits.NAME_LENGTH:
        raise BookError(f"That name has {len(name):,} characters, and the limit is {limits.NAME_LENGTH}.")
    return name


def _places(own: list[BookFile], owner: str | None, which: str) -> list[int]:
    seen = [each for each in files(owner) if which in (each.id, each.game)]
    if not seen:
        raise BookError("That is no longer on the shelf.")
    if seen[0].owner != owner:
        raise BookError("That was added for everyone, so only the host can change it, with `referee books`.")
    return [at for at, each in enumerate(own) if which in (each.id, each.game)]


def names_taken(owner: str | None, but: str | None = None) -> set[str]:
    known = (game for game in (*shelf.checked().games.values(), *games(owner)) if game.id != but)
    return {name.casefold() for game in known for name in (game.name, *game.names)}


def rename(owner: str | None, which: str, name: str) -> None:
    """`which` is the id of a file, or of an added game. A game keeps its id, so its links and house rules hold."""
    name = checked_name(name)
    if which in shelf.checked().games:
        raise BookError("Only a game that was added from a rulebook can be renamed.")
    with changing(owner) as own:
        for at in _places(own, owner, which):
            if own[at].id != which and name.casefold() in names_taken(owner, but=which):
                raise BookError("Another game already has that name.")
            own[at] = own[at].model_copy(update={"name" if own[at].id == which else "game_name": name})


def remove(owner: str | None, which: str) -> None:
    """A file, or all of a game's. A game's house rules stay, and come back if its book does."""
    with changing(owner) as own:
        for at in reversed(_places(own, owner, which)):
            del own[at]
