"""A question as tonight's topics see it: plain words, one word for each meaning, and marks for names and numbers."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from calculators.tonight.night import Night
from calculators.tonight.seats import Seated
from referee.asking.positions.position import Position
from rules_kb.text.words import word_set

State = TypeVar("State", bound=Seated)
Note = TypeVar("Note")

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


@cache
def _pattern(words: str) -> re.Pattern[str]:
    """Compile a pattern that matches whole words and marks. It is given a topic's own words, never a player's."""
    return re.compile(rf"(?<![\w@#])(?:{words})(?![\w@#])")


@dataclass(frozen=True)
class Asked(Generic[State, Note]):
    """One way to take a question about tonight's game, with the game itself.

    In `text`, `#` stands for a number, and `@` for each of `things`: a seat, or whatever else a game names.
    It is `by_name` unless it names nobody, or only "me": "can I" is often how a rule is asked about.
    """

    text: str
    things: tuple[Any, ...]
    numbers: tuple[int, ...]
    by_name: bool
    note: Note
    readings: Mapping[str, str]
    playing: Night[State, Note] | None

    @property
    def night(self) -> Night[State, Note]:
        """The game in progress. Only a topic that is `of_note` is ever asked without one."""
        assert self.playing is not None
        return self.playing

    @cached_property
    def words(self) -> frozenset[str]:
        """The words that a topic must account for."""
        return word_set(self.text) - (FILLER_WITH_A_NAME if self.by_name else FILLER)

    def name(self, seat: int) -> str:
        """Return a player's name as it is shown."""
        return self.night.match.shown[seat]

    def has(self, pattern: str) -> bool:
        """Say whether the question has some whole words that match this pattern."""
        return _pattern(pattern).search(self.text) is not None


@dataclass(frozen=True)
class Topic(Generic[State, Note]):
    """One kind of question about tonight's game, and the function that answers it.

    Such a question has each part of `cue`, which " & " parts, and otherwise only `words` and filler. It names as many
    things as one of the counts in `things`.
    With no `words`, `answer` must account for them itself. A topic that is `of_note` needs no game.
    `unless` is how its words can make another question. Only a topic `of_past` is asked what "was" or "did".
    "How do I" asks for a rule, unless it is in the words of the topic's `how_to`.
    """

    answer: Callable[[Asked[State, Note]], Position | None]
    cue: str
    words: str | None
    things: tuple[int, ...] = (0,)
    of_note: bool = False
    once_over: bool = False
    unless: str = ""
    of_past: bool = False
    how_to: str = ""

    @cached_property
    def _known(self) -> frozenset[str]:
        return word_set(self.words or "")

    def knows(self, asked: Asked[State, Note]) -> bool:
        """Say whether a question has this topic's cue, and no word that the topic cannot account for."""
        is_accounted_for = self.words is None or asked.words <= self._known
        return is_accounted_for and len(asked.things) in self.things and all(map(asked.has, self.cue.split(" & ")))

    def fits(self, asked: Asked[State, Note]) -> bool:
        """Say whether this topic should answer a question, as the game stands."""
        if not self.knows(asked) or (self.unless and asked.has(self.unless)):
            return False
        if self.of_note:
            return True
        is_in_time = asked.playing is not None and (self.once_over or asked.night.match.in_play)
        return is_in_time and (self.of_past or not asked.has("was|did"))
