"""Add a file to the shelf: whole, or not at all."""

import hashlib
import re
import shutil
import string
import unicodedata
from itertools import count
from pathlib import Path
from typing import NamedTuple

from referee.shelf import catalogue, changes, copies, incoming, libraries, limits, printed
from referee.shelf.catalogue import BookFile, Shelf, ShelvedGame
from referee.table.records import timestamp
from rules_kb.books.folder import Folder
from rules_kb.books.formats import kind_of
from rules_kb.books.language import ENGLISH, OTHER_LANGUAGE
from rules_kb.books.models import BookError, Progress
from rules_kb.books.prose import tidy
from rules_kb.models import Game

_NOT_OF_THE_NAME = re.compile(
    r"\b(?:rule ?books?|rules?|manual|instructions|en|eng|english|web|final|v\d[\d.]*)\b", re.I
)
_UNCAPITALISED = re.compile(r" (?:A|And|In|Of|On|The|To)(?= )")
_SEPARATOR_OR_COPY_NUMBER = re.compile(r"[-_+]|\(\d+\)")
_WORD_OF_AN_ID = re.compile(r"[a-z0-9]+")
_ROOM_FOR_A_NUMBER = len(" (99)")
RESERVED_IDS = ("all", "none")


class Added(NamedTuple):
    file: BookFile
    game: Game
    is_new: bool

    @property
    def message(self) -> str:
        if not self.is_new:
            return f"That file is already on the shelf, under {self.game.name}."
        if not self.game.book:
            return f"Added {self.file.name} to {self.game.name}, for its printed words."
        if len(catalogue.files(self.file.owner, self.game.id)) > 1:
            return f"Added {self.file.name} to {self.game.name}."
        return f"Added {self.game.name}."


def remarks(file: BookFile) -> list[str]:
    """Return what its owner should know about a file."""
    said = list(file.notes)
    if file.language != ENGLISH and file.game not in libraries.checked().games:
        said.append(OTHER_LANGUAGE)
    if file.refusal:
        said.append(f"This file answers as an earlier version read it, as it could not be read again. {file.refusal}")
    return said


def _game(owner: str | None, name: str) -> Game:
    return libraries.with_books(catalogue.games(owner)).game(name)


def _name_from(file_name: str) -> str:
    """Return a game's name from its file's, such as "Lords of Tea" from "lords-of-tea-rules-v2.pdf"."""
    words = _SEPARATOR_OR_COPY_NUMBER.sub(" ", Path(file_name).stem)
    name = tidy(_NOT_OF_THE_NAME.sub("", words)).strip(" .,()[]") or tidy(words)
    if not any(map(str.isalnum, name)):
        return "My game"
    if name.islower():
        name = _UNCAPITALISED.sub(lambda word: word[0].lower(), string.capwords(name))
    return name[: limits.NAME_LENGTH - _ROOM_FOR_A_NUMBER].strip()


def _new_id(owner: str | None, name: str, digest: str) -> str:
    """Return an id that this owner has seen on no other game. A table's have a suffix, to differ from the host's."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    slug = "-".join(_WORD_OF_AN_ID.findall(plain.replace("'", "")))
    if owner or not slug:
        slug = f"{slug or 'book'}-{digest[:6]}"
    taken = {
        *RESERVED_IDS,
        *libraries.checked().games,
        *catalogue.own_shelf(None).games,
        *catalogue.own_shelf(owner).games,
    }
    ids = (slug if number == 1 else f"{slug}-{number}" for number in count(1))
    return next(each for each in ids if each not in taken)


def _game_for(own: Shelf, owner: str | None, name: str | None, file_name: str, digest: str) -> ShelvedGame:
    """Return the game that a file starts. That is an earlier one with no files, if it had this file or this name."""
    called = name or _name_from(file_name)
    without_files = [game for game in own.games.values() if all(file.game != game.id for file in own.files)]
    had_file = [game for game in without_files if digest in game.sha256]
    had_name = [game for game in without_files if game.name.casefold() == called.casefold()]
    if earlier := had_file or had_name:
        game = earlier[-1]
        return ShelvedGame(id=game.id, name=catalogue.free_name(owner, name or game.name, but=game.id))
    return ShelvedGame(id=_new_id(owner, called, digest), name=catalogue.free_name(owner, called))


def _is_called(game: Game, name: str | None) -> bool:
    """Say whether a name that was given for a new game is only this game's own. No name is no other."""
    return name is None or name.casefold() in {each.casefold() for each in (game.id, game.name, *game.names)}


def _already(owner: str | None, digest: str, game: Game | None) -> Added | None:
    """Return the file as it is on the shelf, if it was added before: to this game, or else to any book."""
    for each in catalogue.files(owner, game.id if game else None):
        if each.sha256 == digest and (game or each.game not in libraries.checked().games):
            return Added(each, _game(owner, each.game), is_new=False)
    return None


def file_id(owner: str | None, game_id: str, digest: str) -> str:
    return hashlib.sha256(f"{owner} {game_id} {digest}".encode()).hexdigest()[:16]


def add_arrived(
    folder: Folder, file_name: str, owner: str | None, *, name: str | None, game: str | None, progress: Progress
) -> Added:
    """Add the file at `folder.original`. `name` is the new game's, or with `game`, the file's. Raises `ValueError`."""
    to = None if game is None else _game(owner, game)
    name = None if name is None else catalogue.checked_name(name)
    kind = kind_of(folder.original, file_name)
    digest = incoming.digest_of(folder)
    if same := _already(owner, digest, to):
        return same
    changes.check_room(owner, folder.original.stat().st_size)
    found = incoming.read(
        folder, kind, tidy(file_name)[-limits.NAME_LENGTH :], to if to and not to.book else None, progress
    )
    rulebook_of = None if to else printed.game_of(folder.pages())
    if rulebook_of and _is_called(checked := _game(owner, rulebook_of), name):
        to, name, rulebook_of = checked, None, None
    size = found["size"]
    changes.check_room(owner, size)
    changes.make_room(owner, size)
    with catalogue.changing(owner) as own:
        if same := _already(owner, digest, to):
            return same
        changes.check_room(owner, size)  # Another file may have come meanwhile.
        shelved = ShelvedGame(id=to.id, name=to.name) if to else _game_for(own, owner, name, file_name, digest)
        game_id = shelved.id
        if game_id not in libraries.checked().games:
            own.note_file(shelved, digest)
        file = BookFile(
            id=file_id(owner, game_id, digest),
            owner=owner,
            game=game_id,
            name=(to and name) or tidy(file_name)[-limits.NAME_LENGTH :] or "Rulebook",
            kind=kind,
            sha256=digest,
            copy_of=rulebook_of or copies.earlier_copy(own, found["fingerprint"], to.id if to else None),
            added=timestamp(),
            **found,
        )
        incoming.move_in(folder, file)
        own.files.append(file)
        own.removed = [each for each in own.removed if each.id != file.id]
    return Added(file, _game(owner, game_id), is_new=True)


def add(
    path: Path,
    owner: str | None = None,
    *,
    name: str | None = None,
    game: str | None = None,
    progress: Progress = lambda share, doing: None,
) -> Added:
    """Add a copy of a file on this computer. Raises `ValueError`, with the cause."""
    if not path.is_file():
        raise BookError(f"{path} is a folder. Name one file." if path.is_dir() else f"There is no file {path}.")
    try:
        kind_of(path, path.name)
    except OSError as error:
        raise BookError(f"{path} cannot be opened ({error.strerror}).") from None
    with incoming.arriving() as folder:
        shutil.copyfile(path, folder.original)
        return add_arrived(folder, path.name, owner, name=name, game=game, progress=progress)
