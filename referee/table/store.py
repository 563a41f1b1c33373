"""A table as the app uses it. Every method may raise `StoreError`, and then has changed nothing.

A change may take `once`, an id that the phone made for it: a retry or a double tap with the same id does nothing.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache
from itertools import count
from pathlib import Path

from pydantic import ValidationError

from referee.table import records
from referee.table.database import Database, StaleError, StoreError, default_path
from referee.table.games import Games
from referee.table.keys import table_id
from referee.table.records import Body, How, RecordKind, Records, Version
from referee.table.ruling_logs import RulingLogs
from referee.table.rulings import Past, Ruling, Trail

database_at = cache(Database)


class Table:
    """Reaches only the records under its own key."""

    def __init__(self, key: str, path: Path | None = None) -> None:
        self.key, self.path = key, path or default_path()
        self._database = database_at(self.path)

    @property
    def games(self) -> Games:
        return Games(self.reading, self.writing)

    def reading(self) -> AbstractContextManager[Records]:
        return records.reading(self._database, table_id(self.key))

    def writing(self) -> AbstractContextManager[Records]:
        return records.writing(self._database, table_id(self.key))

    @property
    def id(self) -> str:
        """64 hex digits that open nothing, and stay the same when the join link is replaced."""
        with self.reading() as held:
            return held.table

    def exists(self) -> bool:
        with self.reading() as held:
            return held.exists()

    def change_number(self) -> int:
        """Grows with every change, whichever process made it."""
        with self.reading() as held:
            return held.change_number()

    def touch(self) -> None:
        """Wake the table's open pages for a change outside the store."""
        with self.writing() as held:
            held.touch()

    def replace_key(self, new_key: str) -> "Table":
        """Shut this key out for good, and let the new one open everything that it did."""
        with self.writing() as held:
            held.touch()
            for key, shut in ((self.key, True), (new_key, False)):
                held.run(
                    "INSERT OR REPLACE INTO links (table_id, key_hash, shut) VALUES (?, ?, ?)", table_id(key), shut
                )
        return Table(new_key, self.path)

    def rulings(self, *, trails: bool = False) -> dict[str, Ruling]:
        """Those in force, by id, the latest last."""
        with self.reading() as held:
            logs = RulingLogs(held)
            return {
                name: self._with_trail(body, log, logs) if trails else self._ruling(body)
                for name, log in logs.all().items()
                if (body := log[-1].body)
            }

    def removed_rulings(self, *, trails: bool = False) -> list[Ruling]:
        """Rulings that `undo` can bring back, latest first."""
        with self.reading() as held:
            logs = RulingLogs(held)
            return [
                self._with_trail(body, log, logs) if trails else self._ruling(body)
                for log in reversed(logs.all().values())
                if log[-1].body is None and (body := _last_wording(log))
            ]

    def save(self, ruling: Ruling, *, seen: int | None = None, once: str | None = None) -> Ruling | None:
        """Replace any ruling with the same id, which is returned. `seen` is the version that the player changed."""
        with self.writing() as held:
            if not held.first_time(once):
                return None
            logs = RulingLogs(held)
            old = self._as_seen(logs.of(ruling.id), seen)
            if old and old.model_copy(update={"saved": ruling.saved}).model_dump() == ruling.model_dump():
                return None
            logs.put(ruling.id, ruling.model_dump(exclude_defaults=True))
            return old

    def add(self, ruling: Ruling, *, once: str | None = None) -> None:
        """Save a new house rule under an id that no other has had. The very same rule is not added twice."""
        with self.writing() as held:
            if not held.first_time(once):
                return
            logs, words = RulingLogs(held), {"game", "question", "text", "this_game_only"}
            known = logs.all()
            standing = (self._ruling(body) for log in known.values() if (body := log[-1].body))
            if any(each.model_dump(include=words) == ruling.model_dump(include=words) for each in standing):
                return
            ids = (ruling.id if number == 1 else f"{ruling.id}-{number}" for number in count(1))
            free = next(each for each in ids if each not in known)
            logs.put(free, ruling.model_dump(exclude_defaults=True) | {"id": free})

    def remove(self, ruling_id: str, *, seen: int | None = None, once: str | None = None) -> None:
        with self.writing() as held:
            if held.first_time(once):
                logs = RulingLogs(held)
                self._as_seen(logs.of(ruling_id), seen)
                logs.put(ruling_id, None)

    def undo(self, ruling_id: str, seen: str | int | None, *, once: str | None = None) -> None:
        """Take back the last change to a ruling, or bring back one that is gone. The history shows that too.

        `seen` is the version or the text that the player saw, or None if the ruling was gone.
        """
        with self.writing() as held:
            if not held.first_time(once):
                return
            logs = RulingLogs(held)
            log = logs.of(ruling_id)
            now = self._as_seen(log, seen if isinstance(seen, int) else None)
            if not log or (not isinstance(seen, int) and (now and now.text.split()) != (seen and seen.split())):
                raise StaleError(
                    "Nothing was undone, because that ruling has just been changed. Here it is as it stands."
                )
            before = logs.before(log)
            if before and (now or before[-1].body):
                logs.put(ruling_id, before[-1].body, How.UNDONE)
            elif now:
                raise StoreError("There is nothing to undo: this ruling has not been changed since it was made.")
            else:
                logs.put(ruling_id, _last_wording(log))

    def document(self, kind: RecordKind, name: str) -> Body | None:
        """A score sheet or component note. It may have come from an imported file, so check it before use."""
        with self.reading() as held:
            return held.get(kind, name)

    def documents(self, kind: RecordKind) -> dict[str, Body]:
        with self.reading() as held:
            return held.all(kind)

    def revise(
        self, kind: RecordKind, name: str, change: Callable[[Body | None], Body | None], *, once: str | None = None
    ) -> None:
        """Change a document as it stands now, in one transaction, so that two phones' changes both count."""
        with self.writing() as held:
            if held.first_time(once):
                held.put(kind, name, change(held.get(kind, name)))

    def undo_document(self, kind: RecordKind, name: str, *, once: str | None = None) -> None:
        with self.writing() as held:
            if held.first_time(once):
                held.undo(kind, name)

    def _as_seen(self, log: list[Version], seen: int | None) -> Ruling | None:
        """The ruling as it stands, which must be the version that the player saw."""
        now = self._ruling(body) if log and (body := log[-1].body) else None
        if seen is not None and seen != (log[-1].number if log else 0):
            what = f"now reads “{now.text[:200]}{'…' * (len(now.text) > 200)}”" if now else "is no longer in force."
            raise StaleError(f"Nothing was changed, because this ruling has just been changed, and {what}")
        return now

    def _with_trail(self, body: Body, log: list[Version], logs: RulingLogs) -> Ruling:
        changes = (Past(each.at, each.how, self._ruling(each.body) if each.body else None) for each in reversed(log))
        before = logs.before(log)
        return self._ruling(body).with_trail(Trail(log[-1].number, tuple(changes), bool(before and before[-1].body)))

    def _ruling(self, body: Body) -> Ruling:
        try:
            return Ruling.model_validate(body)
        except ValidationError as error:
            raise self._database.damaged() from error


def _last_wording(log: list[Version]) -> Body | None:
    return next((version.body for version in reversed(log) if version.body), None)
