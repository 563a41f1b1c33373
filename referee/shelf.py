"""The games on this server: ours, the user's own checked games, and books."""

import threading
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from referee.table.database import default_path
from rules_kb.library import Library
from rules_kb.loading import Loaded, library, load_beside
from rules_kb.models import Game

_first_call = threading.Lock()


def games_folder() -> Path:
    """Where the user's own checked games go, a folder of YAML for each."""
    return default_path().parent / "games"


@cache
def _read(folder: Path) -> Loaded:
    return load_beside(library(), folder)


def _loaded() -> Loaded:
    with _first_call:
        return _read(games_folder())


def checked() -> Library:
    """The games that ship, and those of the user's own that have no faults. They are read once."""
    return _loaded().library


def faults() -> list[str]:
    """What is wrong with the user's games that were left out."""
    return _loaded().faults


@lru_cache(maxsize=64)
def _with_books(base: Library, books: tuple[str, ...]) -> Library:
    return base.with_games(Game.model_validate_json(book) for book in books)


def with_books(books: Sequence[Game]) -> Library:
    """The checked games, then these books. The same books give the same object, so it can key a cache."""
    return _with_books(checked(), tuple(book.model_dump_json() for book in books)) if books else checked()
