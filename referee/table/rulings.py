"""A table's ruling: a reading that it adopted, its own words on a dispute, a house rule or a kept passage."""

import hashlib
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, PrivateAttr, StringConstraints, model_validator

from calculators.core.inputs import quoted
from referee.table import limits
from rules_kb.library import Library
from rules_kb.models import Entry
from rules_kb.text.words import plain_words

_SOURCE_LENGTH = 400


def _at_most(length: int) -> AfterValidator:
    def check(text: str) -> str:
        if len(text) > length:
            raise ValueError(f"has {len(text):,} characters, and the limit is {length:,}")
        if not text.strip():
            raise ValueError("is empty; write a few words")
        return text

    return AfterValidator(check)


Id = Annotated[str, StringConstraints(min_length=1, max_length=120)]


class Past(NamedTuple):
    """One change to a ruling. `ruling` is what it left, `how` a `records.How`, and `at` empty if not recorded."""

    at: str
    how: str
    ruling: "Ruling | None"

    @property
    def when(self) -> str:
        """Return the time of the change by the server's clock. A page puts it in the phone's own time."""
        if not self.at:
            return self.ruling.saved if self.ruling else ""
        moment = datetime.fromisoformat(self.at).astimezone()
        return f"{moment.day} {moment:%b %Y, %H:%M}"


class Trail(NamedTuple):
    """How a ruling came to stand, latest change first. A change to it names `version` as the one that it saw."""

    version: int
    changes: tuple[Past, ...]
    can_undo: bool

    @property
    def replaced(self) -> "Ruling | None":
        """Return the latest earlier ruling that said something else."""
        now, *earlier = (change.ruling for change in self.changes if change.ruling)
        return next((each for each in earlier if each.text != now.text), None)

    def verb(self, place: int) -> str:
        """Return what the change at this place did."""
        change, *earlier = self.changes[place:]
        if change.how == "lapsed":
            return "Back in force after a game" if change.ruling else "Ended with its game"
        if change.ruling is None:
            return "Removed"
        if change.how == "imported":
            return "Imported"
        if change.how == "undone":
            return "Brought back"
        return "Changed" if earlier and earlier[0].ruling else "Made"


class Ruling(BaseModel):
    """`question` and `text` stand alone, so a ruling still reads well if its dispute is unknown to this version.

    Unknown keys are kept, because a newer version or a person may have added them to an exported file.
    """

    model_config = ConfigDict(frozen=True, extra="allow", strict=True, defer_build=True)

    id: Id
    game: Id
    question: Annotated[str, _at_most(limits.QUESTION_LENGTH)]
    text: Annotated[str, _at_most(limits.RULING_LENGTH)]
    dispute: Id | None = None
    reading: Id | None = None
    by_lot: bool = False
    saved: Annotated[str, StringConstraints(max_length=40)] = ""
    this_game_only: bool = False
    source: Annotated[str, StringConstraints(max_length=_SOURCE_LENGTH)] = ""
    """Where `text` is printed, if it is a passage that the table kept."""
    marked: Annotated[str, StringConstraints(max_length=limits.RULING_LENGTH)] = ""
    """The words of that passage that were marked."""
    _trail: Trail | None = PrivateAttr(None)

    @model_validator(mode="after")
    def _one_per_dispute(self) -> Self:
        if self.dispute and self.id != self.dispute:
            raise ValueError("a ruling on a dispute must have that dispute's id as its own")
        if self.dispute and not self.dispute.startswith(f"{self.game}."):
            raise ValueError(f"the dispute does not belong to the game {quoted(self.game)}")
        if self.reading and not self.dispute:
            raise ValueError("a reading needs its dispute")
        return self

    @property
    def trail(self) -> Trail | None:
        """Return the ruling's history, if it was read with `Table.rulings(trails=True)`."""
        return self._trail

    def with_trail(self, trail: Trail) -> Self:
        copy = self.model_copy()
        copy._trail = trail
        return copy

    def lasting(self, *, this_game_only: bool) -> Self:
        return self.model_copy(update={"this_game_only": this_game_only})

    @property
    def subject(self) -> tuple[str, list[str]]:
        """Return its game and its question's words, which two rulings on one point share."""
        return self.game, plain_words(self.question) or [self.question]

    @property
    def origin(self) -> str:
        if self.reading:
            return "Drawn by lot" if self.by_lot else "Adopted"
        if self.source:
            return f"Kept from {self.source}"
        return "In the table's own words" if self.dispute else "House rule"


def _today() -> str:
    return datetime.now(UTC).astimezone().date().isoformat()


def adopted(dispute: Entry, reading_id: str, *, by_lot: bool = False) -> Ruling:
    reading = dispute.reading(reading_id)
    if reading is None:
        raise ValueError(f"{dispute.title} has no reading {quoted(reading_id)}.")
    return written(dispute, reading.ruling).model_copy(update={"reading": reading.id, "by_lot": by_lot})


def written(dispute: Entry, text: str) -> Ruling:
    return Ruling(
        id=dispute.id, game=dispute.game, question=dispute.title, text=text, dispute=dispute.id, saved=_today()
    )


def house_rule(game: str, question: str, text: str) -> Ruling:
    """Return a house rule, to be saved with `Table.add`. Its id comes from its first words, and stays after edits."""
    digest = hashlib.sha256(ascii((game, question, text)).encode()).hexdigest()[:12]
    return Ruling(id=f"{game}.house.{digest}", game=game, question=question, text=text, saved=_today())


def kept_passage(game: str, question: str, passage: str, marked: str, source: str) -> Ruling:
    """Return a book's passage as the table's answer to a question. It stands alone, and so outlives the book."""
    return house_rule(game, question, passage).model_copy(update={"marked": marked, "source": source[:_SOURCE_LENGTH]})


def reworded(ruling: Ruling, question: str, text: str, *, keep_reading: bool = True) -> Ruling:
    changes: dict[str, object] = {"question": question, "text": text, "saved": _today()}
    if text.split() != ruling.text.split():  # They are no longer the book's words.
        changes |= {"source": "", "marked": ""}
    if not keep_reading:
        changes |= {"reading": None, "by_lot": False}
    return Ruling.model_validate(ruling.model_dump() | changes)


def readings_of(rulings: Iterable[Ruling], library: Library) -> dict[str, str]:
    """Return the rulings that a calculator can obey: dispute id → reading id."""
    return {
        ruling.dispute: ruling.reading
        for ruling in rulings
        if ruling.dispute in library.entries and ruling.reading and library[ruling.dispute].reading(ruling.reading)
    }
