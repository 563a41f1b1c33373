"""A table's ruling: a reading that it adopted, its own words on a dispute, or a house rule."""

import hashlib
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, model_validator

from calculators.inputs import quoted
from referee.table import limits
from rules_kb.library import Library
from rules_kb.models import Entry


def _at_most(length: int) -> AfterValidator:
    def check(text: str) -> str:
        if len(text) > length:
            raise ValueError(f"has {len(text):,} characters, and the limit is {length:,}")
        if not text.strip():
            raise ValueError("is empty; write a few words")
        return text

    return AfterValidator(check)


Id = Annotated[str, StringConstraints(min_length=1, max_length=120)]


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
    def origin(self) -> str:
        if self.reading:
            return "Drawn by lot" if self.by_lot else "Adopted"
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
    """The id comes from the words, so a double tap saves one rule, and two phones' different rules are both kept."""
    digest = hashlib.sha256(ascii((game, question, text)).encode()).hexdigest()[:12]
    return Ruling(id=f"{game}.house.{digest}", game=game, question=question, text=text, saved=_today())


def reworded(ruling: Ruling, question: str, text: str) -> Ruling:
    changes = {"question": question, "text": text, "reading": None, "by_lot": False, "saved": _today()}
    return Ruling.model_validate(ruling.model_dump() | changes)


def readings_of(rulings: Iterable[Ruling], library: Library) -> dict[str, str]:
    """The rulings that a calculator can obey: dispute id → reading id."""
    return {
        ruling.dispute: ruling.reading
        for ruling in rulings
        if ruling.dispute in library.entries and ruling.reading and library[ruling.dispute].reading(ruling.reading)
    }
