"""Read `games/<game>/*.yaml` into a `Library`, reporting every fault at once."""

import hashlib
import threading
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from rules_kb.disk_cache import remembered
from rules_kb.library import Library
from rules_kb.models import Entry, Frozen, Game

GAMES_FOLDER = Path(__file__).parent / "games"
GAME_FILE = "game.yaml"
_UNREADABLE = object()
_SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

Model = TypeVar("Model", bound=BaseModel)


class KnowledgeBaseError(ValueError):
    def __init__(self, faults: list[str]) -> None:
        super().__init__("\n".join([f"The knowledge base has {len(faults)} fault(s):", *faults]))
        self.faults = faults


class _Loader(_SafeLoader):  # type: ignore[misc,valid-type]
    """YAML lets a repeated key replace the first in silence, which would drop an author's work."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping: dict[Any, Any] = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            keys = [key.value for key, _ in node.value]
            repeated = next((key for key in keys if keys.count(key) > 1), "?")
            raise yaml.MarkedYAMLError(problem=f"the key {repeated!r} is repeated", problem_mark=node.start_mark)
        return mapping


class _GameFolder:
    """One game's files as read, with their faults."""

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self.faults: list[str] = []
        self.entries: dict[str, Entry] = {}
        # Faulty entries are listed here too, so that one mistake does not also fault every link to it.
        self.file_of: dict[str, str] = {}
        self.game = self._parse(Game, self._read(folder / GAME_FILE), f"{self.name}/{GAME_FILE}")
        for path in sorted(folder.glob("*.yaml"), key=lambda path: (not path.name.startswith("rules"), path.name)):
            if path.name != GAME_FILE:
                self._add_entries(path)
        for entry in self.entries.values():
            self.faults += [f"{self.file_of[entry.id]}: {entry.id}: {fault}" for fault in self._entry_faults(entry)]
        if self.game:
            self.faults += [f"{self.name}/{GAME_FILE}: {fault}" for fault in self._game_faults(self.game)]

    def _read(self, path: Path) -> object:
        try:
            return yaml.load(path.read_text(encoding="utf-8-sig"), _Loader)
        except (OSError, UnicodeError, yaml.YAMLError) as error:
            self.faults.append(f"{self.name}/{path.name}: {' '.join(str(error).split())}")
            return _UNREADABLE

    def _parse(self, model: type[Model], raw: object, where: str) -> Model | None:
        if raw is _UNREADABLE:
            return None
        try:
            return model.model_validate(raw)
        except ValidationError as invalid:
            for error in invalid.errors():
                field = ".".join(map(str, error["loc"]))
                self.faults.append(": ".join(filter(None, [where, field, error["msg"].removeprefix("Value error, ")])))
            return None

    def _add_entries(self, path: Path) -> None:
        file, items = f"{self.name}/{path.name}", self._read(path)
        if not isinstance(items, list):
            if items is not _UNREADABLE:
                self.faults.append(f"{file}: the file must be a list of entries")
            return
        for number, raw in enumerate(items, 1):
            name = str(raw["id"]) if isinstance(raw, dict) and "id" in raw else f"entry {number}"
            if name in self.file_of:
                self.faults.append(f"{file}: {name}: the id is already used in {self.file_of[name]}")
            self.file_of.setdefault(name, file)
            if entry := self._parse(Entry, raw, f"{file}: {name}"):
                self.entries.setdefault(entry.id, entry)

    def _entry_faults(self, entry: Entry) -> Iterator[str]:
        if entry.game != self.name:
            yield f"the id must start with '{self.name}.'"
        named = {"links": [link.to for link in entry.links], "rules": entry.rules, "pair": entry.pair or ()}
        for field, targets in named.items():
            for target in targets:
                if target not in self.file_of:
                    yield f"{field}: there is no entry {target} in this game"
                elif target == entry.id:
                    yield f"{field}: the entry names itself"
        for rule in entry.rules:
            if rule in self.entries and self.entries[rule].rules:
                yield f"rules: {rule} itself rests on other rules; name those"
        if not set(entry.pair or ()) <= set(entry.rules):
            yield "pair: both must be among the entry's rules"
        if len(set(named["links"])) < len(entry.links):
            yield "links: two lead to the same entry"

    def _game_faults(self, game: Game) -> Iterator[str]:
        if game.id != self.name:
            yield f"id: must be the folder's name, {self.name}"
        for line in (line for section in game.summary for line in section.lines):
            if line.entry not in self.file_of:
                yield f"summary: there is no entry {line.entry}"
        for agreement in game.agree:
            dispute = self.entries.get(agreement.dispute)
            if agreement.dispute not in self.file_of or (dispute and not dispute.readings):
                yield f"agree: {agreement.dispute} is not a dispute with readings"


def load_library(folder: Path = GAMES_FOLDER) -> Library:
    """Load every game under `folder`. Raises `KnowledgeBaseError`, which lists each fault with its file and id."""
    read = [_GameFolder(path) for path in sorted(folder.iterdir()) if path.is_dir() and any(path.glob("*.yaml"))]
    if faults := [fault for game in read for fault in game.faults]:
        raise KnowledgeBaseError(faults)
    return Library(
        (game.game for game in read if game.game), (entry for game in read for entry in game.entries.values())
    )


class Loaded(NamedTuple):
    library: Library
    faults: list[str]


def load_beside(base: Library, folder: Path) -> Loaded:
    """`base` with each sound game under `folder`, and the faults of the others."""
    read = [_GameFolder(path) for path in sorted({file.parent for file in folder.glob("*/*.yaml")})]
    sound = [each for each in read if each.game and not each.faults and each.name not in base.games]
    games = [each.game for each in sound if each.game]
    entries = [entry for each in sound for entry in each.entries.values()]
    return Loaded(base.with_games(games, entries) if games else base, [f for each in read for f in each.faults])


class _Checked(Frozen):
    games: tuple[Game, ...]
    entries: tuple[Entry, ...]


def load_cached(folder: Path = GAMES_FOLDER) -> Library:
    """As `load_library`, but without reading YAML again while it and the code that checks it are unchanged."""

    def check() -> bytes:
        loaded = load_library(folder)
        checked = _Checked(games=tuple(loaded.games.values()), entries=tuple(loaded.entries.values()))
        return checked.model_dump_json(exclude_defaults=True).encode()

    files = sorted([*folder.glob("*/*.yaml"), *Path(__file__).parent.glob("*.py")])
    inputs = (f"{path.parent.name}/{path.name}{hashlib.sha256(path.read_bytes()).hexdigest()}" for path in files)
    checked = _Checked.model_validate_json(remembered("library", inputs, check))
    return Library(checked.games, checked.entries)


_first_call = threading.Lock()
_shipped = cache(load_cached)


def library() -> Library:
    """The games that ship with the package, loaded once."""
    with _first_call:
        return _shipped()
