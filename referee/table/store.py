"""A table as the app uses it. Every method may raise `StoreError`, and then has changed nothing."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path

from pydantic import ValidationError

from referee.table import records
from referee.table.database import Database, StoreError, default_path
from referee.table.keys import table_id
from referee.table.records import Body, RecordKind, Records
from referee.table.rulings import Ruling

_database_at = cache(Database)


class Table:
    """Reaches only the records under its own key."""

    def __init__(self, key: str, path: Path | None = None) -> None:
        self.key = key
        self._database = _database_at(path or default_path())

    def reading(self) -> AbstractContextManager[Records]:
        return records.reading(self._database, table_id(self.key))

    def writing(self) -> AbstractContextManager[Records]:
        return records.writing(self._database, table_id(self.key))

    def exists(self) -> bool:
        with self.reading() as held:
            return held.exists()

    def rulings(self) -> dict[str, Ruling]:
        """By id, the latest last."""
        with self.reading() as held:
            return {name: self._ruling(body) for name, body in held.all(RecordKind.RULING).items()}

    def removed_rulings(self) -> list[Ruling]:
        """Rulings that `undo` can bring back, latest first."""
        with self.reading() as held:
            histories = [held.history(RecordKind.RULING, name) for name in held.removed(RecordKind.RULING)]
        return [self._ruling(history[1]) for history in histories if len(history) > 1 and history[1]]

    def save(self, ruling: Ruling) -> None:
        """Replaces any ruling with the same id, which `undo` brings back."""
        with self.writing() as held:
            held.put(RecordKind.RULING, ruling.id, ruling.model_dump(exclude_defaults=True))

    def remove(self, ruling_id: str) -> None:
        with self.writing() as held:
            held.put(RecordKind.RULING, ruling_id, None)

    def undo(self, ruling_id: str, seen: str | None) -> None:
        """Take back the last change to a ruling. `seen` is its text as the player saw it, or None if it was removed.

        Undoing a ruling's first version removes it, so that it can still be brought back.
        """
        with self.writing() as held:
            history = held.history(RecordKind.RULING, ruling_id)
            now = self._ruling(history[0]).text if history and history[0] else None
            if not history or (now and now.split()) != (seen and seen.split()):
                raise StoreError(
                    "Nothing was undone, because that ruling has just been changed. Here it is as it stands."
                )
            if len(history) > 1:
                held.undo(RecordKind.RULING, ruling_id)
            else:
                held.put(RecordKind.RULING, ruling_id, None)

    def document(self, kind: RecordKind, name: str) -> Body | None:
        """A score sheet or component note. It may have come from an imported file, so check it before use."""
        with self.reading() as held:
            return held.get(kind, name)

    def revise(self, kind: RecordKind, name: str, change: Callable[[Body | None], Body | None]) -> None:
        """Change a document as it stands now, in one transaction, so that two phones' changes both count."""
        with self.writing() as held:
            held.put(kind, name, change(held.get(kind, name)))

    def _ruling(self, body: Body) -> Ruling:
        try:
            return Ruling.model_validate(body)
        except ValidationError as error:
            raise self._database.damaged() from error
