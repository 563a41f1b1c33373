"""The games on this server: ours, the user's own checked games, and books."""

import threading
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from calculators.core.wording import counted
from referee.table.database import default_path
from rules_kb.game_folder import yaml_files
from rules_kb.library import Library
from rules_kb.loading import GAMES_FOLDER, Loaded, game_folders, library, load_beside
from rules_kb.models import Game

_first_call = threading.Lock()


def games_folder() -> Path:
    """Return where the user's own checked games go, a folder of YAML for each."""
    return default_path().parent / "games"


@cache
def _read(store: Path) -> Loaded:
    return load_beside(library(), game_folders(games_folder()))


def _loaded() -> Loaded:
    with _first_call:
        return _read(default_path())


def checked() -> Library:
    """Return the games that ship, and those of the user's own that have no faults. They are read once."""
    return _loaded().library


def faults() -> list[str]:
    """Return what is wrong with the user's games that were left out."""
    return _loaded().faults


def doubts() -> list[str]:
    """Return the likely slips in the user's games, which were loaded all the same."""
    return _loaded().doubts


def folder_of(game: str) -> Path:
    """Return where a checked game's files are."""
    return (GAMES_FOLDER if game in library().games else games_folder()) / game


def check(folder: Path) -> str:
    """Check a game's folder, a folder of games, or a user's game by its id. Raises `ValueError` with each fault."""
    if not folder.exists() and (games_folder() / folder).is_dir():
        folder = games_folder() / folder
    folder = folder.resolve()
    if not folder.is_dir():
        raise ValueError(f"{folder} is not a folder. Name the folder that holds the game's game.yaml.")
    if not (folders := [folder] if yaml_files(folder) else game_folders(folder)):
        raise ValueError(f"There is no YAML in {folder}, or in the folders just under it.")
    base = Library([], []) if folder.is_relative_to(GAMES_FOLDER.resolve()) else library()
    loaded = load_beside(base, folders)
    if found := [*loaded.faults, *loaded.doubts]:
        raise ValueError("\n".join([*found, f"{counted(len(found), 'fault')}."]))
    entries = counted(len(loaded.library.entries) - len(base.entries), "entry", "entries")
    placed = folder.is_relative_to(games_folder().resolve()) or not base.games
    advice = "" if placed else f" To play, put the game's folder in {games_folder()} and start the server again."
    return f"No faults in {counted(len(folders), 'game')}, with {entries}.{advice}"


@lru_cache(maxsize=64)
def _with_books(base: Library, books: tuple[str, ...]) -> Library:
    return base.with_games(Game.model_validate_json(book) for book in books)


def with_books(books: Sequence[Game]) -> Library:
    """Return the checked games, then these books. The same books give the same object, so it can key a cache."""
    return _with_books(checked(), tuple(book.model_dump_json() for book in books)) if books else checked()
