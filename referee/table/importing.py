"""A checked table file going into the store, and being taken out again."""

from typing import TYPE_CHECKING, NamedTuple

from referee.table import limits
from referee.table.database import StaleError, StoreError
from referee.table.games import HeldGames, Played, is_over
from referee.table.records import Body, How, RecordKind, Records, timestamp
from referee.table.ruling_logs import RulingLogs
from referee.table.store import Table

if TYPE_CHECKING:
    from referee.table.file_format import Change, GameRecord, TableFile

UNKNOWN_KEYS = "file"
_NOTE = RecordKind.LAST_IMPORT, "file"


class Import:
    """Notes what it changes, for `undo`: the versions that it leaves, and how long each game was."""

    def __init__(self, held: Records) -> None:
        self._held, self._rulings, self._games = held, RulingLogs(held), HeldGames(held)
        self._added: list[int] = []
        self._replaced: list[int] = []
        self._grown: list[tuple[str, int, int, str | None]] = []
        self.diverged = 0

    @property
    def replaced(self) -> int:
        return len(self._replaced)

    @property
    def changed(self) -> bool:
        return bool(self._added or self._replaced or self._grown)

    def add(self, file: "TableFile") -> None:
        for game in file.games:
            self._game(game)
        if self._games.over_limit():
            raise StoreError(
                f"Nothing was imported: a table keeps {limits.GAMES_KEPT} games or {limits.GAMES_BYTES:,} bytes of "
                "them, and this file's would not fit beside its own. Import it into a new table."
            )
        for ruling in file.rulings:
            self._ruling(ruling.id, ruling.model_dump(exclude_defaults=True), file.ruling_history.get(ruling.id, ()))
        for kind, bodies in (
            (RecordKind.SCORE_SHEET, file.score_sheets),
            (RecordKind.COMPONENT_NOTE, file.component_notes),
            (RecordKind.SETUP, file.setups),
        ):
            for name, body in bodies.items():
                self._document(kind, name, body)
        if file.model_extra:
            kept = self._held.get(RecordKind.UNKNOWN, UNKNOWN_KEYS) or {}
            self._document(RecordKind.UNKNOWN, UNKNOWN_KEYS, kept | file.model_extra)
        if self.changed:
            self._held.erase(*_NOTE)
            self._held.put(*_NOTE, {"added": self._added, "replaced": self._replaced, "games": self._grown})

    def _note(self, kind: RecordKind, name: str, before: Body | None) -> None:
        if latest := self._held.latest(kind, name):
            (self._added if before is None else self._replaced).append(latest.number)

    def _document(self, kind: RecordKind, name: str, body: Body) -> None:
        if (before := self._held.get(kind, name)) != body:
            self._held.put(kind, name, body, How.IMPORTED)
            self._note(kind, name, before)

    def _ruling(self, name: str, body: Body, history: "tuple[Change, ...]") -> None:
        """The file's history is used only where the table has none, so that a file cannot rewrite the table's."""
        log = self._rulings.of(name)
        if (before := log[-1].body if log else None) == body:
            return
        for change in () if log else history:
            then = change.ruling.model_dump(exclude_defaults=True) if change.ruling else None
            self._held.put(RecordKind.RULING, name, then, change.how, change.at or "")
        if log or self._held.get(RecordKind.RULING, name) != body:
            self._rulings.put(name, body, How.IMPORTED)
        self._note(RecordKind.RULING, name, before)

    def _game(self, record: "GameRecord") -> None:
        """A game that the table has is carried on if the file's has only gone further."""
        key, events = record.events[0]["id"], record.events
        held = self._games.get(key)
        had = held.events if held else []
        if had[: len(events)] != events[: len(had)]:
            self.diverged += 1
        elif len(events) > len(had):
            ended = record.ended or (record.started if is_over(events) else None)
            now = timestamp()  # Another machine's clock may be ahead.
            self._games.write(
                Played(key, events[0]["game"], events, ended and min(ended, now), min(record.started, now))
            )
            self._grown.append((key, len(had), len(events), held.ended if held else None))


class LastImport(NamedTuple):
    version: int
    at: str


def last_import(table: Table) -> LastImport | None:
    with table.reading() as held:
        note = held.latest(*_NOTE)
    return LastImport(note.number, note.at) if note else None


def undo(table: Table, seen: int, *, once: str | None = None) -> int:
    """Take back the import whose version is `seen`. Returns how many of its parts stay, as they were changed since."""
    with table.writing() as held:
        if not held.first_time(once):
            return 0
        note = held.latest(*_NOTE)
        if not (note and note.body and note.number == seen):
            raise StaleError("Nothing was undone: that import has been undone already, or another has followed it.")
        held.erase(*_NOTE)
        held.touch()
        undone = [
            _undo_record(held, number, was_new=key == "added")
            for key in ("added", "replaced")
            for number in note.body[key]
        ]
        games = HeldGames(held)
        for key, before, after, ended in note.body["games"]:
            undone.append(is_as_left := bool((played := games.get(key)) and len(played.events) == after))
            if is_as_left:
                games.cut(key, before, ended)
        return undone.count(False)


def _undo_record(held: Records, number: int, *, was_new: bool) -> bool:
    for kind, name in held.run("SELECT kind, name FROM records WHERE table_id = ? AND version = ?", number):
        if (latest := held.latest(kind, name)) and latest.number == number:
            if not was_new:
                held.undo(kind, name)
            elif len(log := held.log(kind, name)) > 1 and log[-2].body is None:
                held.put(kind, name, None, How.UNDONE)  # The table had removed one of its own by that name.
            else:
                held.erase(kind, name)
            return True
    return False
