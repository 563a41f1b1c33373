"""The shape of an entry: a rule, a dispute or a settled point."""

from enum import StrEnum
from typing import Self

from pydantic import Field, model_validator

from rules_kb.fields import EntryId, Frozen, Slug, Text

Cell = int | str | tuple[str, ...] | None


class Kind(StrEnum):
    RULE = "rule"
    SETUP = "setup"
    COMPONENT = "component"
    TABLE = "table"
    ACTION = "action"
    DIE_FACE = "die-face"
    ROLE = "role"
    POWER = "power"
    WEAKNESS = "weakness"
    SPACE = "space"
    CARD = "card"
    MODE = "mode"
    OPTIONAL_RULE = "optional-rule"
    TERM = "term"
    DISPUTE = "dispute"
    SETTLED = "settled"

    @property
    def label(self) -> str:
        named = {Kind.DISPUTE: "Open point", Kind.SETTLED: "Settled point"}
        return named.get(self, self.value.replace("-", " ").capitalize())


class Standing(StrEnum):
    """What an answer stands on."""

    RULEBOOK = "rulebook"
    CONTRADICTION = "contradiction"
    UNCLEAR = "unclear"
    SILENT = "silent"
    COMPONENT = "component"

    @property
    def label(self) -> str:
        return {
            Standing.RULEBOOK: "The rulebook says",
            Standing.CONTRADICTION: "The rulebook contradicts itself",
            Standing.UNCLEAR: "The rulebook is unclear",
            Standing.SILENT: "The rulebook is silent",
            Standing.COMPONENT: "Check your component",
        }[self]


class Likelihood(StrEnum):
    """How likely a dispute is to come up in one evening, likeliest first."""

    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"

    @property
    def rank(self) -> int:
        return list(Likelihood).index(self)


class LinkType(StrEnum):
    REQUIRES = "requires"
    TRIGGERS = "triggers"
    MODIFIES = "modifies"
    OVERRIDES = "overrides"
    BLOCKS = "blocks"
    INCLUDES = "includes"
    CLARIFIES = "clarifies"
    QUESTIONS = "questions"

    @property
    def passive(self) -> str:
        """How the link reads from its far end."""
        return {
            LinkType.REQUIRES: "required by",
            LinkType.TRIGGERS: "triggered by",
            LinkType.MODIFIES: "modified by",
            LinkType.OVERRIDES: "overridden by",
            LinkType.BLOCKS: "blocked by",
            LinkType.INCLUDES: "included in",
            LinkType.CLARIFIES: "clarified by",
            LinkType.QUESTIONS: "questioned by",
        }[self]


class Link(Frozen):
    """Reads as a sentence: this entry, `type`, `to`."""

    to: EntryId
    type: LinkType
    why: Text


class Fact(Frozen):
    """One claim within an entry, which leads the answer when it is the thing asked about."""

    answer: Text
    asks: tuple[Text, ...] = Field(min_length=1)
    standing: Standing | None = None


class Meeting(Frozen):
    """What happens when any of `these` (by default, the entry that holds this) meets any of `those`.

    In `answer`, `{this}` and `{that}` stand for the two titles.
    """

    these: tuple[EntryId, ...] = ()
    those: tuple[EntryId, ...] = Field(min_length=1)
    answer: Text
    standing: Standing | None = None


class Reading(Frozen):
    id: Slug
    name: Text
    ruling: Text
    case: Text


class DataTable(Frozen):
    """Rows that pages draw and calculators read. Only the keys named in `columns` are drawn."""

    columns: dict[str, Text] = Field(min_length=1)
    rows: tuple[dict[str, Cell], ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _rows_fill_columns(self) -> Self:
        for number, row in enumerate(self.rows, 1):
            if missing := [key for key in self.columns if key not in row]:
                raise ValueError(f"row {number} lacks {', '.join(missing)}")
        return self


class Entry(Frozen):
    id: EntryId
    kind: Kind
    title: Text
    answer: Text
    text: Text
    source: Text
    asks: tuple[Text, ...] = Field(min_length=1)
    names: tuple[Text, ...] = ()
    facts: tuple[Fact, ...] = ()
    links: tuple[Link, ...] = ()
    standing: Standing = Standing.RULEBOOK
    rules: tuple[EntryId, ...] = ()
    table: DataTable | None = None
    numbers: dict[str, int] = {}
    pair: tuple[EntryId, EntryId] | None = None
    likelihood: Likelihood | None = None
    readings: tuple[Reading, ...] = ()
    reason: Text | None = None
    meets: tuple[Meeting, ...] = ()

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        is_dispute = self.kind is Kind.DISPUTE
        needs = {
            "a dispute's id, and no other, has `.dispute.` in it": is_dispute == (".dispute." in self.id),
            "a settled point's id, and no other, has `.settled.` in it": (self.kind is Kind.SETTLED)
            == (".settled." in self.id),
            "disputes, settled points and terms name the `rules` they rest on": bool(self.rules)
            or self.kind not in (Kind.DISPUTE, Kind.SETTLED, Kind.TERM),
            "a dispute, and nothing else, has a `likelihood`": is_dispute == bool(self.likelihood),
            "only a dispute has `readings`": is_dispute or not self.readings,
            "give two or more `readings`, or none": len(self.readings) != 1,
            "reading ids must differ": len({reading.id for reading in self.readings}) == len(self.readings),
            "`readings` need a `reason` for suggesting the first": bool(self.reason) or not self.readings,
        }
        if unmet := [need for need, met in needs.items() if not met]:
            raise ValueError("; ".join(unmet))
        return self

    @property
    def game(self) -> str:
        return self.id.partition(".")[0]

    @property
    def is_point(self) -> bool:
        """Disputes and settled points are about rules; everything else is part of the reference."""
        return self.kind in (Kind.DISPUTE, Kind.SETTLED)

    @property
    def is_open(self) -> bool:
        """A dispute that the rulebook really leaves open."""
        return self.kind is Kind.DISPUTE and self.standing is not Standing.RULEBOOK

    @property
    def variants(self) -> tuple[Reading, ...]:
        """Where a dispute has one fair reading, that is its first, and the rest are these house variants."""
        return self.readings[1:] if self.standing is Standing.RULEBOOK else ()

    @property
    def cited(self) -> dict[str, tuple[str, ...]]:
        """The other entries that each field names. A class of pairs may include this one."""
        return {
            "links": tuple(link.to for link in self.links),
            "rules": self.rules,
            "pair": self.pair or (),
            "meets": tuple(
                each for meeting in self.meets for each in (*meeting.these, *meeting.those) if each != self.id
            ),
        }

    @property
    def rests_on(self) -> tuple[str, ...]:
        """The rulebook's own entries behind this one, most decisive first."""
        return self.rules or (self.id,)

    @property
    def suggested(self) -> Reading | None:
        return self.readings[0] if self.readings else None

    def reading(self, reading_id: str | None) -> Reading | None:
        return next((reading for reading in self.readings if reading.id == reading_id), None)
