"""A checked table file going into the store, and being taken out again."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.table import limits
from referee.table.database import StaleError, StoreError
from referee.table.file_format import DOCUMENT_KEYS, GameRecord, TableFile, check_note
from referee.table.games import FULL, HeldGames, Played, is_over
from referee.table.records import Body, How, RecordKind, Records, Version, timestamp
from referee.table.ruling_logs import RulingLogs, lasting_ruling
from referee.table.rulings import Ruling
from referee.table.store import Table

UNKNOWN_KEYS = "file"
_NOTE = RecordKind.LAST_IMPORT, "file"


def _body(ruling: Ruling | None) -> Body | None:
    return ruling.model_dump(exclude_defaults=True) if ruling else None


def _noted_as(before: Version | None) -> str:
    """Return the list in an import's note for a record: one that the table never had, had removed, or had."""
    if before is None:
        return "new"
    return "replaced" if before.body else "added"


def _names_in(items: object) -> list[str] | None:
    """Return the names in a list of named things, such as monsters or cards, or None for any other value."""
    if isinstance(items, list) and all(isinstance(item, dict) and "name" in item for item in items):
        return [str(item["name"]).casefold() for item in items]
    return None


def _both_notes(name: str, ours: Body, theirs: Body) -> Body:
    """Return our note with what only theirs has: whole parts, and named things in a list. Ours if they do not fit."""
    both = theirs | ours
    for key in ours.keys() & theirs.keys():
        our_names, their_names = _names_in(ours[key]), _names_in(theirs[key])
        if our_names is not None and their_names is not None:
            named = zip(their_names, theirs[key], strict=True)
            both[key] = ours[key] + [item for called, item in named if called not in our_names]
    try:
        check_note(name, both)
    except ValueError:
        return ours
    return both


class Import:
    """One import. It notes what it changes, for `undo`: the versions that it leaves, and how long each game was."""

    def __init__(self, held: Records) -> None:
        self._held, self._games = held, HeldGames(held)
        self._is_playing, self._last_started = bool(self._games.running()), self._games.last_started()
        self._versions: dict[str, list[int]] = {"new": [], "added": [], "replaced": []}
        self._grown: list[tuple[str, int, int, str | None]] = []
        self.changed = False
        self.diverged = 0
        self.put_under_past = 0

    @property
    def replaced(self) -> int:
        return len(self._versions["replaced"])

    def add(self, file: TableFile, onto_shelf: Iterable[str]) -> None:
        """Add the file to the store. `onto_shelf` are the ids of the games and books that come with it, for undo."""
        for game in file.games:
            self._game(game)
        if self._grown and not self._games.fit(spare_bytes=limits.BYTES_TO_FINISH_GAMES):
            raise StoreError(
                f"Nothing was imported: {FULL} Remove some under Past games, or import the file into a new table."
            )
        self._rulings(file)
        self._documents(file)
        if file.model_extra:
            self._record(RecordKind.UNKNOWN, UNKNOWN_KEYS, file.model_extra, [])
        note: Body = {**self._versions, "games": self._grown, "shelf": list(onto_shelf)}
        self.changed = any(note.values())
        if self.changed:
            self._held.erase(*_NOTE)
            self._held.put(*_NOTE, note)

    def _rulings(self, file: TableFile) -> None:
        RulingLogs(self._held).write_lapses()
        standing = {ruling.id: ruling for ruling in file.rulings}
        for name in dict.fromkeys([*standing, *file.ruling_history]):
            changes, body = file.ruling_history.get(name, ()), _body(standing.get(name))
            history = [Version(0, change.at or "", change.how, _body(change.ruling)) for change in changes]
            if body and body.get("this_game_only") and (self._is_playing or self._held.latest(RecordKind.RULING, name)):
                # It was for the file's game, and must not decide one of this table's.
                body = lasting_ruling(history)
                history.append(Version(0, timestamp(), How.LAPSED, body))
            self._record(RecordKind.RULING, name, body, history)

    def _documents(self, file: TableFile) -> None:
        for key, kind in DOCUMENT_KEYS.items():
            standing, histories = getattr(file, key), file.document_history.get(key, {})
            for name in dict.fromkeys([*standing, *histories]):
                history = [Version(0, each.at or "", each.how, each.value) for each in histories.get(name, ())]
                self._record(kind, name, standing.get(name), history)

    def _record(self, kind: RecordKind, name: str, body: Body | None, history: list[Version]) -> None:
        """Take one record from the file. A `body` of None is one that the file's table had removed.

        The file's history, and its removals, count only where the table has no such record, so that a file can
        neither rewrite the table's history nor take anything away.
        """
        log = self._held.log(kind, name)
        before = log[-1] if log else None
        if before is None:
            for version in history:
                self._held.put(kind, name, version.body, version.how, min(version.at, timestamp()))
        elif (
            body is None
            or body == before.body
            or (body := self._reconciled(kind, name, log, body, history)) == before.body
        ):
            return
        self._held.put(kind, name, body, How.IMPORTED)
        if latest := self._held.latest(kind, name):
            self._versions[_noted_as(before)].append(latest.number)

    def _reconciled(
        self, kind: RecordKind, name: str, log: list[Version], theirs: Body, history: list[Version]
    ) -> Body | None:
        """Return what a record becomes when the table and the file differ: the file's only if it follows from ours."""
        ours = log[-1].body
        had_theirs = any(version.body == theirs and version.how != How.IMPORTED for version in log)
        if not had_theirs and (ours is None or any(version.body == ours for version in history)):
            return theirs
        is_a_note = kind in (RecordKind.COMPONENT_NOTE, RecordKind.UNKNOWN)
        result = _both_notes(name, ours or {}, theirs) if is_a_note else ours
        if result == ours:
            self.diverged += 1
        return result

    def _game(self, record: GameRecord) -> None:
        """Take one game from the file. One that the table has is carried on if the file's has only gone further."""
        key, game, events = record.events[0]["id"], record.events[0]["game"], record.events
        ours = self._games.get(key)
        had = ours.events if ours else []
        if had[: len(events)] != events[: len(had)]:
            self.diverged += 1
        elif len(events) > len(had):
            now = timestamp()  # Another machine's clock may be ahead.
            started = min(record.started, now)
            ended = record.ended or (started if is_over(events) else None)
            is_overtaken = started < self._last_started.get(game, "")
            if ours and is_overtaken:
                ended = ended or ours.ended
            past = record.past or self._is_playing or is_overtaken
            self._games.write(Played(key, game, events, ended and min(ended, now), started, past))
            self._grown.append((key, len(had), len(events), ours.ended if ours else None))
            if past and not ours and not record.past:
                self.put_under_past += 1


class LastImport(NamedTuple):
    """The import that can be undone. `shelf` has the ids of the games and books that it put on the table's shelf."""

    version: int
    at: str
    shelf: list[str]


def last_import(table: Table) -> LastImport | None:
    with table.to_read() as held:
        note = held.latest(*_NOTE)
    return LastImport(note.number, note.at, note.body.get("shelf", [])) if note and note.body else None


def undo(table: Table, seen: int, *, once: str | None = None) -> int:
    """Take back the import whose version is `seen`. Returns how many of its parts stay, as they were changed since."""
    with table.to_write() as held:
        if not held.first_time(once):
            return 0
        note = held.latest(*_NOTE)
        if not (note and note.body and note.number == seen):
            raise StaleError("Nothing was undone: that import has been undone already, or another has followed it.")
        held.erase(*_NOTE)
        held.touch()
        undone = [
            _undo_record(held, number, key) for key in ("new", "added", "replaced") for number in note.body.get(key, ())
        ]
        games = HeldGames(held)
        for key, before, after, ended in note.body["games"]:
            played = games.get(key)
            is_as_left = played is not None and len(played.events) == after
            undone.append(is_as_left)
            if is_as_left:
                games.cut(key, before, ended)
        return undone.count(False)


def _undo_record(held: Records, number: int, noted_as: str) -> bool:
    """Take back an imported version of a record. Returns False if the record has been changed since."""
    for kind, name in held.run("SELECT kind, name FROM records WHERE table_id = ? AND version = ?", number):
        if (latest := held.latest(kind, name)) and latest.number == number:
            if noted_as == "replaced":
                held.undo(kind, name)
            elif noted_as == "added" and len(log := held.log(kind, name)) > 1 and log[-2].body is None:
                held.put(kind, name, None, How.UNDONE)  # The table had removed one of its own by that name.
            else:
                held.erase(kind, name)
            return True
    return False
