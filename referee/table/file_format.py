"""What a table file may hold. Everything that this version would use is checked before any of it is kept."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    StrictBool,
    StringConstraints,
    TypeAdapter,
    model_validator,
)

from calculators.core.inputs import quoted, sized
from calculators.core.refusals import tell
from calculators.registry import GAMES_WITH_CODE, logic_of
from calculators.replay import replay
from referee.table import limits, old_sheets
from referee.table.drafts import Draft
from referee.table.preferences import Preferences
from referee.table.records import Body, How, RecordKind, timestamp
from referee.table.rulings import Id, Ruling
from rules_kb.models import Slug

DOCUMENT_KEYS = {
    "score_sheets": RecordKind.SCORE_SHEET,
    "component_notes": RecordKind.COMPONENT_NOTE,
    "setups": RecordKind.SETUP,
    "preferences": RecordKind.PREFERENCES,
}


def _in_utc(text: str) -> str:
    try:
        moment = TypeAdapter(AwareDatetime).validate_python(text)
    except ValueError:
        moment = None
    if moment is None or not 1970 < moment.year < 3000:
        raise ValueError(f"must be a time such as 2026-12-25T19:30:00Z, not {quoted(text)}")
    return timestamp(moment)


Time = Annotated[str, AfterValidator(_in_utc)]
Title = Annotated[str, StringConstraints(min_length=1, max_length=80)]
Digest = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Change(_Part):
    """A step in a ruling's history. Without `ruling` it is a removal."""

    at: Time | None = None
    how: How = How.SAVED
    ruling: Ruling | None = None


class Revision(_Part):
    """A step in the history of a setup, sheet, note or game's preferences. Without `value` it is a removal."""

    at: Time | None = None
    how: How = How.SAVED
    value: Body | None = None


class GameRecord(_Part):
    started: Time
    ended: Time | None = None
    past: StrictBool = False
    events: list[Body]

    @model_validator(mode="after")
    def _could_have_happened(self) -> Self:
        if len(replay(self.events).events) != len(self.events):
            raise ValueError("two of its events have the same id")
        return self


class AddedGame(_Part):
    """A game that the table added from a rulebook. `sha256` has the digest of each file that it has ever had."""

    id: Annotated[Slug, StringConstraints(max_length=120)]
    name: Title
    removed: StrictBool = False
    sha256: Annotated[tuple[Digest, ...], sized(0, 1000)] = ()


class Book(_Part):
    """One of the table's files. A zip holds it under `books/`, named for its digest."""

    game: Id
    name: Title
    kind: Literal["pdf", "docx", "html", "markdown", "text"]
    sha256: Digest
    removed: StrictBool = False


def check_note(name: str, body: Body) -> None:
    """Raise `ValueError` if this is a document that one of the games keeps, and is malformed."""
    for logic in map(logic_of, GAMES_WITH_CODE):
        if name == logic.tonight.note.name:
            logic.tonight.note.read(body)
        if name in logic.setup.saved:
            logic.setup.saved[name](body)


def _document_key(key: str) -> str:
    if key not in DOCUMENT_KEYS:
        raise ValueError(f"must be one of {', '.join(DOCUMENT_KEYS)}")
    return key


def _each(check: Callable[[str, Body], object]) -> AfterValidator:
    def check_all(documents: Mapping[str, Body]) -> Any:
        for name, body in documents.items():
            try:
                check(name, body)
            except ValueError as error:
                raise ValueError(f"{name}: {tell(error)}") from None
        return documents

    return AfterValidator(check_all)


Documents = Annotated[dict[Id, Body], sized(0, limits.DOCUMENTS)]


class TableFile(BaseModel):
    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)

    format: str
    version: int
    rulings: Annotated[tuple[Ruling, ...], sized(0, limits.RULINGS)] = ()
    score_sheets: Annotated[Documents, _each(old_sheets.check)] = {}
    component_notes: Annotated[Documents, _each(check_note)] = {}
    setups: Annotated[Documents, _each(lambda _, body: Draft.model_validate(body))] = {}
    preferences: Annotated[
        dict[Id, Body], sized(0, limits.PREFERENCES), _each(lambda _, body: Preferences.model_validate(body))
    ] = {}
    games: Annotated[tuple[GameRecord, ...], sized(0, limits.GAMES)] = ()
    ruling_history: dict[Id, tuple[Change, ...]] = {}
    document_history: dict[Annotated[str, AfterValidator(_document_key)], dict[Id, tuple[Revision, ...]]] = {}
    added_games: Annotated[tuple[AddedGame, ...], sized(0, 1000)] = ()
    books: Annotated[tuple[Book, ...], sized(0, 1000)] = ()

    @model_validator(mode="after")
    def _ids_agree(self) -> Self:
        games = [game.events[0]["id"] for game in self.games]
        for key, ids in (("rulings", [ruling.id for ruling in self.rulings]), ("games", games)):
            if twice := [each for each, times in Counter(ids).items() if times > 1]:
                raise ValueError(f"{key}: two have the id {quoted(twice[0])}")
        for name, history in self.ruling_history.items():
            if any(change.ruling and change.ruling.id != name for change in history):
                raise ValueError(f"ruling_history: {quoted(name)} holds a ruling with another id")
        return self
