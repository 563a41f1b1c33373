"""One game's folder of YAML, read and checked. Each fault names its file and line."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from rules_kb.cut_short import Steps, cut_short
from rules_kb.models import Entry, Game

GAME_FILE = "game.yaml"
LARGEST_GAME = 2_000_000  # Bytes of YAML.
MOST_PHRASINGS = 10_000  # Search fits a square of these, which at this size takes 400 MB.
_SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

Model = TypeVar("Model", bound=BaseModel)
Fault = tuple[Steps, str]


class _Loader(_SafeLoader):  # type: ignore[misc,valid-type]
    """YAML lets a repeated key replace the first in silence, which would drop an author's work."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping: dict[Any, Any] = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            keys = [key.value for key, _ in node.value]
            repeated = next((key for at, (key, _) in enumerate(node.value) if key.value in keys[:at]), node)
            raise yaml.MarkedYAMLError(
                problem=f"the key {repeated.value!r} is repeated", problem_mark=repeated.start_mark
            )
        return mapping


# No field is a date, so "source: 2024-03-01" stays as typed.
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.construct_yaml_str)


class _Place(NamedTuple):
    """Something in a file: the keys and list positions that lead to it, and what to call it."""

    path: Path
    steps: Steps = ()
    name: str = ""


def yaml_files(folder: Path) -> list[Path]:
    """In the order of reading. Hidden files, such as the ones that macOS leaves on a USB stick, are passed over."""
    paths = (path for path in folder.glob("[!.]*") if path.suffix in (".yaml", ".yml"))
    return sorted(paths, key=lambda path: (not path.name.startswith("rules"), path.name))


def _line(node: yaml.Node | None, steps: Steps) -> int:
    """Of the deepest thing that is there on the way."""
    line = node.start_mark.line if node else 0
    for step in steps:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode) and (pair := [each for each in node.value if each[0].value == step]):
            key, node = pair[0]
            line = key.start_mark.line
        else:
            break
    return int(line) + 1


class GameFolder:
    def __init__(self, folder: Path) -> None:
        self.path, self.name = folder, folder.name
        self.faults: list[str] = []
        self.doubts: list[str] = []  # Likely slips, with which the game still loads.
        self.entries: dict[str, Entry] = {}
        self.game: Game | None = None
        # Faulty entries are listed here too, so that one mistake does not also fault every link to it.
        self._places: dict[str, _Place] = {}
        self._trees: dict[Path, yaml.Node | None] = {}
        paths = yaml_files(folder)
        if (size := sum(path.stat().st_size for path in paths if path.exists())) > LARGEST_GAME:
            self.faults.append(f"{self.name}: its YAML has {size:,} bytes, and the limit is {LARGEST_GAME:,}")
            return
        self._about = _Place(next((path for path in paths if path.stem == "game"), folder / GAME_FILE))
        for raw in self._read(self._about.path):
            self.game = self._parse(Game, raw, self._about)
        for path in paths:
            if path != self._about.path:
                self._add_entries(path)
        for entry in self.entries.values():
            for fault in self._entry_faults(entry):
                self._note(self._places[entry.id], *fault)
        for fault in self._game_faults(self.game) if self.game else ():
            self.note(*fault)

    def note(self, steps: Steps, message: str) -> None:
        """Add a fault in `game.yaml`."""
        self._note(self._about, steps, message)

    def _note(self, place: _Place, steps: Steps, message: str) -> None:
        self.faults.append(self._placed(place, steps, message))

    def _tree(self, path: Path) -> yaml.Node | None:
        if path not in self._trees:
            self._trees[path] = yaml.compose(path.read_bytes(), _Loader)
        return self._trees[path]

    def _placed(self, place: _Place, steps: Steps, message: str) -> str:
        where = f"{self.name}/{place.path.name}:{_line(self._tree(place.path), place.steps + steps)}"
        return ": ".join(filter(None, [where, place.name, ".".join(map(str, steps)), message]))

    def _note_what_is_cut_short(self, path: Path) -> None:
        if b"#" not in (raw := path.read_bytes()):
            return
        source = raw.decode(yaml.reader.Reader(raw).encoding or "utf-8").removeprefix("\ufeff")
        for steps, lost in cut_short(self._tree(path), source):
            message = f"“{lost[:40]}” is read as a comment, and left out; put the whole text in quotes"
            place = _Place(path, steps[:1]) if isinstance(steps[0], int) else _Place(path)
            self.doubts.append(self._placed(place, steps[len(place.steps) :], message))

    def _read(self, path: Path) -> Iterator[object]:
        """The file's content, or nothing if it cannot be read."""
        file = f"{self.name}/{path.name}"
        try:
            content = yaml.load(path.read_bytes(), _Loader)
        except OSError as error:
            self.faults.append(f"{file}: it cannot be read: {error.strerror}")
        except yaml.reader.ReaderError as error:
            line = path.read_bytes().count(b"\n", 0, error.position) + 1
            self.faults.append(f"{file}:{line}: this is not plain UTF-8 text ({error.reason}); save it as UTF-8")
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            self.faults.append(f"{file}:{line}: {', '.join(filter(None, [error.context, error.problem]))}")
        except (ValueError, RecursionError) as error:
            self.faults.append(f"{file}: it is not sound YAML: {error}")
        else:
            self._note_what_is_cut_short(path)
            yield content

    def _parse(self, model: type[Model], raw: object, place: _Place) -> Model | None:
        try:
            return model.model_validate(raw)
        except ValidationError as invalid:
            for error in invalid.errors():
                advice = "; put it in quotes" if error["type"] == "string_type" and error["input"] is not None else ""
                self._note(place, error["loc"], error["msg"].removeprefix("Value error, ") + advice)
            return None

    def _add_entries(self, path: Path) -> None:
        for items in self._read(path):
            if not isinstance(items, list | None):
                self._note(_Place(path), (), "the file must be a list of entries")
                return
            for number, raw in enumerate(items or ()):
                named = isinstance(raw, dict) and isinstance(raw.get("id"), str)
                place = _Place(path, (number,), raw["id"] if named else f"entry {number + 1}")
                if named and (first := self._places.setdefault(place.name, place)) is not place:
                    self._note(place, (), f"the id is already used in {self.name}/{first.path.name}")
                elif entry := self._parse(Entry, raw, place):
                    self.entries[entry.id] = entry

    def _entry_faults(self, entry: Entry) -> Iterator[Fault]:
        if entry.game != self.name:
            yield (), f"the id must start with '{self.name}.'"
        for field, targets in entry.cited.items():
            for target in targets:
                if target not in self._places:
                    yield (field,), f"there is no entry {target} in this game"
                elif target == entry.id:
                    yield (field,), "the entry names itself"
        for rule in entry.rules:
            if rule in self.entries and self.entries[rule].rules:
                yield ("rules",), f"{rule} itself rests on other rules; name those"
        if not set(entry.pair or ()) <= set(entry.rules):
            yield ("pair",), "both must be among the entry's rules"
        if len({link.to for link in entry.links}) < len(entry.links):
            yield ("links",), "two lead to the same entry"

    def _game_faults(self, game: Game) -> Iterator[Fault]:
        if game.id != self.name:
            yield ("id",), f"must be the folder's name, {self.name}"
        for field in ("book", "cover"):
            if getattr(game, field):
                yield (field,), "is only for a game made by `referee add`"
        for at, section in enumerate(game.summary):
            for number, line in enumerate(section.lines):
                if line.entry not in self._places:
                    yield ("summary", at, "lines", number), f"there is no entry {line.entry}"
        for at, card in enumerate(game.lesson):
            yield from ((("lesson", at), f"there is no entry {id}") for id in card.rules if id not in self._places)
        for at, topic in enumerate(game.topics):
            yield from ((("topics", at), f"there is no entry {id}") for id in topic.rules if id not in self._places)
        for at, agreement in enumerate(game.agree):
            dispute = self.entries.get(agreement.dispute)
            if agreement.dispute not in self._places or (dispute and not dispute.readings):
                yield ("agree", at), f"{agreement.dispute} is not a dispute with readings"
        if (count := sum(map(_phrasings, self.entries.values()))) > MOST_PHRASINGS:
            yield (), f"the game has {count:,} sentences and phrasings, and the limit is {MOST_PHRASINGS:,}"


def _phrasings(entry: Entry) -> int:
    sentences = entry.text.count(". ") + entry.text.count("\n") + len(entry.readings) + 2
    return sentences + len(entry.names) + len(entry.asks) + sum(len(fact.asks) + 1 for fact in entry.facts)
