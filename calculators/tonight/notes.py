"""A game's note: what a table enters once and keeps between games, such as what only its components show."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules_kb.models import Frozen

GameNote = TypeVar("GameNote")
Model = TypeVar("Model", bound=Frozen)


@dataclass(frozen=True)
class NoteKind(Generic[GameNote]):
    """`name` is that of the table's document, and is permanent. `read` takes that document, or None for no document."""

    name: str
    read: Callable[[object], GameNote]


def note_kind(name: str, model: type[Model]) -> NoteKind[Model]:
    """Describe a note whose fields all have defaults. Keys from a later version are passed over when it is read."""

    def read(body: object) -> Model:
        if isinstance(body, dict):
            body = {key: value for key, value in body.items() if key in model.model_fields}
        return model.model_validate({} if body is None else body)

    return NoteKind(name, read)


NO_NOTE: NoteKind[None] = NoteKind("", lambda body: None)
