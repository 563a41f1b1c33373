"""A question as tonight's topics see it: plain words, one word for each meaning, and marks for names and numbers."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from calculators.core.working import Outcome
from calculators.tonight.night import Inputs, Night
from rules_kb.text.words import word_set

FILLER = word_set(
    """@ the is s was has does do did now currently current at moment so far still again please ok okay hey hi wait um
    and then just what who which whose of in this game tonight it our we us there everyone player players people
    actually exactly already yet really even"""
)
"""Words that no topic need account for."""

FILLER_WITH_A_NAME = FILLER | word_set(
    "he she they him her his their them hes shes theyre a an any been on to for with down"
)
"""The same, for a question that names somebody."""


@dataclass(frozen=True)
class Reply:
    """`op`, `inputs` and `outcome` are a calculator's. A reply may hand on a question `instead`, or ask `which` one.

    `players` tell the calculator's page whom it is about.
    `gist` is the part of an outcome that the answer rests on, if that is not all of it.
    """

    answer: str
    rules: tuple[str, ...] = ()
    read: str = ""
    op: str | None = None
    inputs: Inputs = field(default_factory=dict)
    outcome: Outcome | None = None
    instead: str = ""
    which: Mapping[str, str] = field(default_factory=dict)
    players: dict[str, object] = field(default_factory=dict)
    gist: Callable[[Any], object] | None = None


@cache
def _pattern(words: str) -> re.Pattern[str]:
    """Only ever given a topic's own words, never a player's."""
    return re.compile(rf"(?<![\w@#])(?:{words})(?![\w@#])")


@dataclass(frozen=True)
class Asked:
    """In `text`, `#` stands for a number, and `@` for each of `things`: a seat, or whatever else a game names.

    It is `by_name` unless it names nobody, or only "me": "can I" is often how a rule is asked about.
    """

    text: str
    things: tuple[Any, ...]
    numbers: tuple[int, ...]
    by_name: bool
    note: Any
    readings: Mapping[str, str]
    playing: Night | None

    @property
    def night(self) -> Night:
        assert self.playing is not None
        return self.playing

    @cached_property
    def words(self) -> frozenset[str]:
        """The words that a topic must account for."""
        return word_set(self.text) - (FILLER_WITH_A_NAME if self.by_name else FILLER)

    def name(self, seat: int) -> str:
        return self.night.match.shown[seat]

    def has(self, pattern: str) -> bool:
        return _pattern(pattern).search(self.text) is not None


@dataclass(frozen=True)
class Topic:
    """A question has each part of `cue`, which " & " parts, and otherwise only `words` and filler.

    With no `words`, the reply must account for them itself. A topic that is `of_note` needs no game.
    `unless` is how its words can make another question. Only a topic `of_past` is asked what "was" or "did".
    """

    reply: Callable[[Asked], Reply | None]
    cue: str
    words: str | None
    things: tuple[int, ...] = (0,)
    of_note: bool = False
    once_over: bool = False
    unless: str = ""
    of_past: bool = False

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset((self.words or "").split())

    def knows(self, asked: Asked) -> bool:
        """Say whether a question has this topic's cue, and no word that the topic cannot account for."""
        is_accounted_for = self.words is None or asked.words <= self._known
        return is_accounted_for and len(asked.things) in self.things and all(map(asked.has, self.cue.split(" & ")))

    def fits(self, asked: Asked) -> bool:
        """Say whether this topic should answer a question, as the game stands."""
        if not self.knows(asked) or (self.unless and asked.has(self.unless)):
            return False
        if self.of_note:
            return True
        is_in_time = asked.playing is not None and (self.once_over or asked.night.match.in_play)
        return is_in_time and (self.of_past or not asked.has("was|did"))
