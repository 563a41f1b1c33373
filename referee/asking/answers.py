"""What Ask gives back. The page, the command and the API all draw this."""

from dataclasses import dataclass
from enum import StrEnum

from calculators.core.working import AnyCalculator
from referee.asking.worked import Worked
from referee.shelf import libraries
from referee.table.rulings import Ruling
from rules_kb.library import Library
from rules_kb.models import Entry, Game
from rules_kb.search.index import Hit

NOT_FOUND = "We found nothing on that in {rules}."
UNSURE = "We are not sure. Is it one of these?"
WHICH_GAME = "More than one game has a rule for that. Which are you playing?"
NOT_NOTED = "We could not answer that from tonight's game. Is it one of these rules?"
NOT_READY = "Search is still starting, so these are only the closest matches."
ENGLISH_ONLY = "Only English works so far. Please ask that in English."
_CHOICES, _WORTH_A_LINE = 3, 0.01


class Verdict(StrEnum):
    ANSWER = "answer"
    UNSURE = "unsure"
    NOT_FOUND = "not-found"


@dataclass(frozen=True)
class Answer:
    """The answer to a message's first question, with any `further` ones. `hits` are the nearest whatever the verdict.

    An `exact` answer is to a name typed alone. `after` is the question before, if this one was read with it. `game` is
    the one searched, or None for all, and `game_was_named` if the question chose it. `both` are two things that were
    asked about together. `note` takes the place of the usual words for Unsure or Not found. A `provisional` answer was
    given before the model had loaded, and so has no verdict but Unsure.
    """

    covered: bool
    hits: list[Hit]
    rulings: list[Ruling]
    calculator: AnyCalculator | None
    words_only_because: str | None
    question: str = ""
    unsure: bool = False
    worked: Worked | None = None
    exact: bool = False
    after: str | None = None
    game: Game | None = None
    game_was_named: bool = False
    both: tuple[Entry, ...] = ()
    section: tuple[str, list[Entry]] | None = None
    offers_lesson: bool = False
    note: str | None = None
    provisional: bool = False
    further: tuple["Answer", ...] = ()
    searched: Library | None = None

    @property
    def library(self) -> Library:
        return self.searched or libraries.checked()

    @property
    def verdict(self) -> Verdict:
        return Verdict.ANSWER if self.covered else Verdict.UNSURE if self.unsure else Verdict.NOT_FOUND

    @property
    def parts(self) -> tuple["Answer", ...]:
        """An answer for each question in the message. This one is the first."""
        return (self, *self.further)

    @property
    def result(self) -> Worked | None:
        """What was worked out, unless it still lacks an input."""
        return None if self.worked is None or self.worked.missing else self.worked

    @property
    def message(self) -> str | None:
        """In place of an Answer. It speaks of our search: only an entry may say that a rulebook is silent."""
        if self.covered:
            return None
        rules = f"the {self.game.name} rules" if self.game else "any game's rules"
        return self.note or (UNSURE if self.unsure else NOT_FOUND.format(rules=rules))

    @property
    def choices(self) -> list[Hit]:
        """The lines to choose from when unsure, or else to turn to if the first thing shown is not it."""
        if self.both and not self.covered:
            return self.hits[:2]
        if not self.covered:
            return [] if self.note == ENGLISH_ONLY else self.hits[:_CHOICES]
        if self.exact or self.result or self.both:
            return []
        return [hit for hit in self.hits[1 : 1 + _CHOICES] if hit.score >= _WORTH_A_LINE] or self.hits[1:2]
