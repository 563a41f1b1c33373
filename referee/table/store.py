"""A table as the app uses it. Every method may raise `StoreError`, and then has changed nothing.

A change may take `once`, an id that the phone made for it: a retry or a double tap with the same id does nothing.
"""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import cache
from itertools import count
from pathlib import Path

from pydantic import ValidationError

from referee.table import records
from referee.table.database import Database, StaleError, StoreError, default_path
from referee.table.games import Games, HeldGames
from referee.table.keys import hashed
from referee.table.records import Body, How, RecordKind, Records, Version
from referee.table.ruling_logs import RulingLogs
from referee.table.rulings import Past, Ruling, Trail

NONE_IN_FORCE = 0
_QUOTED_LENGTH = 200

database_at = cache(Database)


class Table:
    """Reaches only the records under its own key."""

    def __init__(self, key: str, path: Path | None = None) -> None:
        self.key, self.path = key, path or default_path()
        self._database = database_at(self.path)

    @property
    def games(self) -> Games:
        return Games(self.to_read, self.to_write)

    def _find(self, connection: sqlite3.Connection | None) -> str:
        return records.opened_by(connection, hashed(self.key))

    def to_read(self) -> AbstractContextManager[Records]:
        return records.to_read(self._database, self._find)

    def to_write(self) -> AbstractContextManager[Records]:
        return records.to_write(self._database, self._find)

    @property
    def id(self) -> str:
        """Return 64 hex digits that open nothing, and stay the same when the join link is replaced."""
        with self.to_read() as held:
            return held.table

    def exists(self) -> bool:
        with self.to_read() as held:
            return held.exists()

    def touch(self) -> None:
        """Wake the table's open pages for a change outside the store."""
        with self.to_write() as held:
            held.touch()

    def remove_games(self, game_keys: Iterable[str]) -> None:
        """Delete earlier games for good, all or none."""
        with self.to_write() as held:
            RulingLogs(held).write_lapses()
            for key in game_keys:
                HeldGames(held).remove(key)

    def rulings(self, *, trails: bool = False) -> dict[str, Ruling]:
        """Return the rulings in force, by id, the latest last."""
        with self.to_read() as held:
            logs = RulingLogs(held)
            return {
                name: self._with_trail(body, log, logs) if trails else self._ruling(body)
                for name, log in logs.all().items()
                if (body := log[-1].body)
            }

    def removed_rulings(self, *, trails: bool = False) -> list[Ruling]:
        """Return the rulings that `undo` can bring back, latest first."""
        with self.to_read() as held:
            logs = RulingLogs(held)
            return [
                self._with_trail(body, log, logs) if trails else self._ruling(body)
                for log in reversed(logs.all().values())
                if log[-1].body is None and (body := _last_wording(log))
            ]

    def save(
        self, ruling: Ruling, *, seen: int | None = None, once: str | None = None, how: How = How.SAVED
    ) -> Ruling | None:
        """Replace any ruling with the same id, which is returned.

        `seen` is the version that the player changed, or `NONE_IN_FORCE` if they saw no ruling on this point.
        """
        with self.to_write() as held:
            if not held.first_time(once):
                return None
            logs = RulingLogs(held)
            old = self._as_seen(logs.of(ruling.id), seen)
            if old and old.model_copy(update={"saved": ruling.saved}).model_dump() == ruling.model_dump():
                return None
            logs.put(ruling.id, ruling.model_dump(exclude_defaults=True), how)
            return old

    def add(self, ruling: Ruling, *, once: str | None = None) -> None:
        """Save a new house rule under an id that no other has had. A question gets only one."""
        with self.to_write() as held:
            if not held.first_time(once):
                return
            logs = RulingLogs(held)
            known = logs.all()
            for standing in (self._ruling(body) for log in known.values() if (body := log[-1].body)):
                if standing.dispute is None and standing.subject == ruling.subject:
                    if (standing.text, standing.this_game_only) == (ruling.text, ruling.this_game_only):
                        return
                    raise StaleError(
                        f"Nothing was saved, because your table already has a house rule on that: "
                        f"“{_opening_of(standing)}” Change that one, or word the question differently."
                    )
            ids = (ruling.id if number == 1 else f"{ruling.id}-{number}" for number in count(1))
            free = next(each for each in ids if each not in known)
            logs.put(free, ruling.model_dump(exclude_defaults=True) | {"id": free})

    def remove(self, ruling_id: str, *, seen: int | None = None, once: str | None = None) -> None:
        with self.to_write() as held:
            if held.first_time(once):
                logs = RulingLogs(held)
                self._as_seen(logs.of(ruling_id), seen)
                logs.put(ruling_id, None)

    def delete_for_good(self, ruling_id: str, *, seen: int | None) -> None:
        """Erase a ruling that is no longer in force, with its history."""
        with self.to_write() as held:
            if log := RulingLogs(held).of(ruling_id):
                if self._as_seen(log, seen):
                    raise StaleError("Nothing was deleted, because that ruling is in force. Remove it first.")
                held.erase(RecordKind.RULING, ruling_id)
                held.touch()

    def move_rulings(self, from_game: str, to_game: str, *, once: str | None = None) -> None:
        """Make one game's rulings another's. One on an open point becomes a house rule, as the point stays behind."""
        with self.to_write() as held:
            if not held.first_time(once):
                return
            logs = RulingLogs(held)
            for name, log in logs.all().items():
                if (body := log[-1].body) and body["game"] == from_game:
                    kept = {key: value for key, value in body.items() if key not in ("dispute", "reading")}
                    logs.put(name, kept | {"game": to_game}, How.EDITED)

    def undo(self, ruling_id: str, seen: str | int | None, *, once: str | None = None) -> None:
        """Take back the last change to a ruling, or bring back one that is gone. The history shows that too.

        `seen` is the version or the text that the player saw, or None if the ruling was gone.
        """
        with self.to_write() as held:
            if not held.first_time(once):
                return
            logs = RulingLogs(held)
            log = logs.of(ruling_id)
            now = self._as_seen(log, seen if isinstance(seen, int) else None)
            if not log or not (isinstance(seen, int) or _has_text(now, seen)):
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
        """Return a score sheet or component note. It may have come from an imported file, so check it before use."""
        with self.to_read() as held:
            return held.get(kind, name)

    def revise(
        self, kind: RecordKind, name: str, change: Callable[[Body | None], Body | None], *, once: str | None = None
    ) -> None:
        """Change a document as it stands now, in one transaction, so that two phones' changes both count."""
        with self.to_write() as held:
            if held.first_time(once):
                held.put(kind, name, change(held.get(kind, name)))

    def _as_seen(self, log: list[Version], seen: int | None) -> Ruling | None:
        """Return the ruling as it stands, which must be the version that the player saw."""
        now = self._ruling(body) if log and (body := log[-1].body) else None
        if seen is None or (seen == NONE_IN_FORCE and now is None) or (log and seen == log[-1].number):
            return now
        if now is None:
            raise StaleError("Nothing was changed, because this ruling has just been changed, and is not in force.")
        words = _opening_of(now)
        if seen == NONE_IN_FORCE:
            how = "by lot" if now.by_lot else "first"
            raise StaleError(f"Nothing was changed, because your table has just settled this {how}: “{words}”")
        raise StaleError(f"Nothing was changed, because this ruling has just been changed, and now reads “{words}”")

    def _with_trail(self, body: Body, log: list[Version], logs: RulingLogs) -> Ruling:
        changes = (Past(each.at, each.how, self._ruling(each.body) if each.body else None) for each in reversed(log))
        before = logs.before(log)
        return self._ruling(body).with_trail(Trail(log[-1].number, tuple(changes), bool(before and before[-1].body)))

    def _ruling(self, body: Body) -> Ruling:
        try:
            return Ruling.model_validate(body)
        except ValidationError as error:
            raise self._database.damaged() from error


class TableById(Table):
    """A table as the server's host reaches it, with no key."""

    def __init__(self, table: str) -> None:
        super().__init__("")
        self._id = table

    def _find(self, connection: sqlite3.Connection | None) -> str:
        return self._id


def _has_text(ruling: Ruling | None, text: str | None) -> bool:
    """Return whether a ruling has this text, apart from its spacing. A ruling that is gone has the text None."""
    if ruling is None or text is None:
        return ruling is None and text is None
    return ruling.text.split() == text.split()


def _opening_of(ruling: Ruling) -> str:
    return ruling.text if len(ruling.text) <= _QUOTED_LENGTH else f"{ruling.text[:_QUOTED_LENGTH]}…"


def _last_wording(log: list[Version]) -> Body | None:
    return next((version.body for version in reversed(log) if version.body), None)
