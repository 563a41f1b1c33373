"""The shape of `game.yaml`: a game's name, summary, topics and lesson."""

from typing import Annotated, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from rules_kb.fields import EntryId, Frozen, Slug, Text

LONGEST_CARD = 70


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
    """`book` marks a game that is only a user's rulebook, and so has no entries. `cover` is the id of its PDF."""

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
    cover: str | None = None
