"""Read `games/<game>/*.yaml` into a `Library`, reporting every fault at once."""

import hashlib
import threading
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rules_kb.disk_cache import remembered
from rules_kb.game_folder import GAME_FILE as GAME_FILE
from rules_kb.game_folder import GameFolder, yaml_files
from rules_kb.library import Library
from rules_kb.models import Entry, Frozen, Game

GAMES_FOLDER = Path(__file__).parent / "games"
_EVERY_GAME = "all"  # In a URL.


class KnowledgeBaseError(ValueError):
    def __init__(self, faults: list[str]) -> None:
        super().__init__("\n".join([f"The knowledge base has {len(faults)} fault(s):", *faults]))
        self.faults = faults


class Loaded(NamedTuple):
    """A game with one of the `faults` was left out. One with only `doubts` was not."""

    library: Library
    faults: list[str]
    doubts: list[str]


def game_folders(folder: Path) -> list[Path]:
    """Those under `folder` that hold YAML."""
    return [path for path in sorted(folder.glob("[!.]*")) if yaml_files(path)]


def load_beside(base: Library, folders: Iterable[Path]) -> Loaded:
    """`base` with each of these games that is sound, and the faults of the others."""
    taken, sound, faults, doubts = {_EVERY_GAME, *base.games}, [], [], []
    for read in map(GameFolder, folders):
        if read.game and read.game.id in taken:
            read.note(("id",), f"{read.game.id!r} is taken; give the game and its folder another")
        faults += read.faults
        doubts += read.doubts
        if read.game and not read.faults:
            sound.append((read.game, read.entries.values()))
    games, entries = [game for game, _ in sound], [entry for _, every in sound for entry in every]
    return Loaded(base.with_games(games, entries) if games else base, faults, doubts)


def load_library(folder: Path = GAMES_FOLDER) -> Library:
    """Load every game under `folder`. Raises `KnowledgeBaseError`, which lists each fault with its file and line."""
    loaded = load_beside(Library([], []), game_folders(folder))
    if faults := [*loaded.faults, *loaded.doubts]:
        raise KnowledgeBaseError(faults)
    return loaded.library


class _Checked(Frozen):
    games: tuple[Game, ...]
    entries: tuple[Entry, ...]


def load_cached(folder: Path = GAMES_FOLDER) -> Library:
    """As `load_library`, but without reading YAML again while it and the code that checks it are unchanged."""

    def check() -> bytes:
        loaded = load_library(folder)
        checked = _Checked(games=tuple(loaded.games.values()), entries=tuple(loaded.entries.values()))
        return checked.model_dump_json(exclude_defaults=True).encode()

    files = sorted([*folder.glob("*/*.y*ml"), *Path(__file__).parent.glob("*.py")])
    inputs = (f"{path.parent.name}/{path.name}{hashlib.sha256(path.read_bytes()).hexdigest()}" for path in files)
    checked = _Checked.model_validate_json(remembered("library", inputs, check))
    return Library(checked.games, checked.entries)


_first_call = threading.Lock()
_shipped = cache(load_cached)


def library() -> Library:
    """The games that ship with the package, loaded once."""
    with _first_call:
        return _shipped()
