"""The shape of the knowledge base. `docs/writing-entries.md` explains each field to authors."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator, model_validator

LONGEST_CARD = 70

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Slug = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
EntryId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9-]+(\.[a-z0-9-]+)+$")]
Cell = int | str | tuple[str, ...] | None


class Frozen(BaseModel):
    """An immutable model that rejects unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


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


class Players(Frozen):
    least: int = Field(ge=1)
    most: int = Field(ge=1)
    stated: bool = True


class SummaryLine(Frozen):
    label: Text
    text: Text
    entry: EntryId


class SummarySection(Frozen):
    title: Text
    lines: tuple[SummaryLine, ...] = Field(min_length=1)


class Agreement(Frozen):
    """A dispute worth settling before play; `players` and `modes` narrow when, if given."""

    dispute: EntryId
    players: tuple[int, ...] = ()
    modes: tuple[Slug, ...] = ()


class Topic(Frozen):
    """A group of reference entries on the game's map."""

    title: Text
    rules: tuple[EntryId, ...] = Field(min_length=1)


class DialPicture(Frozen):
    """A 24-hour dial: each colour's hour before the turn, and the card played, in moving order."""

    figures: dict[Slug, Annotated[int, Field(ge=1, le=24)]]
    wanderers: tuple[Slug, ...] = ()
    card: tuple[tuple[Slug, int], ...] = ()


class CirclePicture(Frozen):
    """Players in clockwise order, with who acts and on whom."""

    players: tuple[Text, ...] = Field(min_length=2)
    actor: Text
    targets: tuple[Text, ...] = ()

    @model_validator(mode="after")
    def _names_its_players(self) -> Self:
        if strangers := {self.actor, *self.targets} - set(self.players):
            raise ValueError(f"{', '.join(sorted(strangers))} must be among the players")
        return self


class Roll(Frozen):
    label: Text
    faces: tuple[Annotated[int, Field(ge=1, le=6)], ...] = Field(min_length=1)


class Picture(Frozen):
    """One of a dial, a circle or dice. The caption also serves those who cannot see it."""

    caption: Text
    dial: DialPicture | None = None
    circle: CirclePicture | None = None
    dice: tuple[Roll, ...] = ()

    @model_validator(mode="after")
    def _shows_one_thing(self) -> Self:
        if sum(map(bool, (self.dial, self.circle, self.dice))) != 1:
            raise ValueError("give exactly one of `dial`, `circle` and `dice`")
        return self


class LessonCard(Frozen):
    """One card of a lesson, written to be read aloud."""

    title: Text
    text: Text
    rules: tuple[EntryId, ...] = Field(min_length=1)
    picture: Picture | None = None

    @field_validator("text")
    @classmethod
    def _is_short(cls, text: str) -> str:
        if (words := len(text.split())) > LONGEST_CARD:
            raise ValueError(f"a card has at most {LONGEST_CARD} words, and this has {words}")
        return text


class Game(Frozen):
    """`book` marks a game that is only a user's rulebook, and so has no entries."""

    id: Slug
    name: Text
    mark: Text
    colour: Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")]
    blurb: Text
    players: Players
    designer: Text | None = None
    length: Text | None = None
    age: Text | None = None
    names: tuple[Text, ...] = ()
    slang: dict[Text, Text] = {}
    examples: tuple[Text, ...] = ()
    summary: tuple[SummarySection, ...] = ()
    agree: tuple[Agreement, ...] = ()
    topics: tuple[Topic, ...] = ()
    lesson: tuple[LessonCard, ...] = ()
    book: bool = False
