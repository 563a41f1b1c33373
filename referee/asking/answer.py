"""What Ask gives back, for checked games and books alike. The page, the command and the reply are drawn from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from calculators.core.working import AnyCalculator
from referee.asking.conversation import chained
from referee.asking.find.passages import Quote
from referee.asking.guess import Guess, Result
from referee.asking.head_count import head_count
from referee.asking.read import Message
from referee.asking.table_rows import recites, rows_asked_about
from referee.asking.worked import Needs, Worked
from referee.shelf.catalogue import BookFile
from referee.table.limits import QUESTION_LENGTH
from referee.table.rulings import Ruling
from rules_kb.models import Entry, Game
from rules_kb.search.index import Hit
from rules_kb.text.hearing import Heard
from rules_kb.text.words import plain_words


class Verdict(StrEnum):
    """How sure the referee is that the first thing shown answers the question."""

    ANSWER = "answer"
    UNSURE = "unsure"
    NOT_FOUND = "not-found"


class Help(StrEnum):
    """The part that the host's language model had in an answer."""

    CHOSE = "chose"
    FAILED = "failed"
    THINKING = "thinking"


@dataclass(frozen=True)
class Part:
    """The answer to one question of a message."""

    question: str
    verdict: Verdict
    hits: Sequence[Hit] = ()
    """A checked game's nearest entries, best first, whatever the verdict."""
    quotes: Sequence[Quote] = ()
    """A book's nearest passages, likewise."""
    led_by_a_book: bool = False
    """Whether the verdict is on the `quotes`, though entries were searched too."""
    result: Result | None = None
    """Whatever working out gave, shown or not, for the LLM to choose from."""
    worked: Worked | None = None
    guess: Guess | None = None
    """The result of a position that was not wholly read. With one, the verdict is never an Answer."""
    needs: Needs | None = None
    choices: Sequence[Hit] = ()
    """The hits to choose from when unsure, or else to turn to if the first thing shown is not it."""
    note: str | None = None
    """Why there is no Answer, where there is more to say than that we are unsure or found nothing."""
    after: str | None = None
    """The question before, if this one was read with it."""
    heard: Sequence[Heard] = ()
    """The game's terms that it was taken to have, in words that sound like them or that cut them short."""
    rulings: Sequence[Ruling] = ()
    calculator: AnyCalculator | None = None
    exact: bool = False
    """Whether the question is only the name of an entry, or of a `section`."""
    section: tuple[str, list[Entry]] | None = None
    both: tuple[Entry, ...] = ()
    """The two things that were asked about together."""
    offers_lesson: bool = False
    provisional: bool = False
    """Whether it is unsure only because the model has yet to load, so that it is worth asking again."""

    @property
    def covered(self) -> bool:
        return self.verdict is Verdict.ANSWER

    @property
    def unsure(self) -> bool:
        return self.verdict is Verdict.UNSURE

    @property
    def hit_to_draw(self) -> Hit:
        """The first hit, without a sentence that only reads out the table which its card draws."""
        hit = self.hits[0]
        return replace(hit, facts=()) if hit.entry.table and recites(hit.entry.table, hit.answer) else hit

    @property
    def rows_asked_about(self) -> list[int]:
        """The places of the rows to mark, if the first entry has a table."""
        if not self.hits or (table := self.hits[0].entry.table) is None:
            return []
        return rows_asked_about(table, self.question, self.worked.answer if self.worked else self.hits[0].answer)


@dataclass(frozen=True)
class Answer:
    """The answer to a whole message: a part for each of its questions, in order."""

    message: Message
    game: Game | None
    """The game that was searched, or None for all."""
    parts: Sequence[Part]
    search_note: str | None = None
    """Says why the search went by words alone, if it did."""
    files: Sequence[BookFile] = ()
    """The files that were searched, for a book."""
    books_note: str | None = None
    """Says that All games left some books out, if it did."""
    llm: Help | None = None
    llm_note: str | None = None
    """Tells the player that the LLM helped, or why it did not."""

    def helped(self, llm: Help, note: str | None) -> "Answer":
        """Return the answer with a word on the LLM's part in it."""
        return replace(self, llm=llm, llm_note=note)

    @property
    def first(self) -> Part:
        return self.parts[0]

    @property
    def players(self) -> int | None:
        """How many want to play, if the message says no more than that. Setup is then the place to go."""
        return head_count(self.first.question) if len(self.parts) == 1 and not self.after else None

    @property
    def named_game(self) -> Game | None:
        """The game that was searched, if a question chose it by name over the one that was picked."""
        return None if self.game == self.message.picked else self.game

    @property
    def after(self) -> str | None:
        """The question before, as it was typed, if the message was read with it."""
        return self.message.after if self.first.after else None

    @property
    def subject(self) -> str | None:
        """What a follow-up to this answer would be read with. It is None if no rule came of the last question."""
        last = self.parts[-1]
        if last.worked and last.worked.follows:
            return chained(self.after_of(last) or "", self.question_of(last))
        if last.after:
            return self.after_of(last)
        found_a_rule = last.quotes or (last.hits and last.verdict is not Verdict.NOT_FOUND)
        return self.question_of(last) if found_a_rule else None

    def question_of(self, part: Part) -> str:
        """Return a part's question for showing. One part that answers the whole message shows all that was typed."""
        return self.message.typed if len(self.parts) == 1 else part.question

    def whole_question_of(self, part: Part) -> str:
        """Return a part's question so that it stands alone: after the one before it, if it was read with that."""
        return " ".join(filter(None, [self.after_of(part), self.question_of(part)]))[-QUESTION_LENGTH:]

    def ruling_on(self, part: Part, game: str) -> Ruling | None:
        """Return the table's ruling in this game on the very question that a part answers, if it has one."""
        subject = game, plain_words(self.whole_question_of(part))
        return next((each for each in part.rulings if each.subject == subject and not each.dispute), None)

    def after_of(self, part: Part) -> str | None:
        """Return the question that a part was read with, for showing."""
        return self.after if part is self.first else part.after

    def in_place_of_an_answer(self, part: Part) -> str | None:
        """Say why a part has no Answer. It speaks of our search: only an entry may say that a rulebook is silent."""
        if part.covered:
            return None
        if part.note:
            return part.note
        if part.unsure:
            return "We are not sure. Is it one of these?"
        rules = f"the {self.game.name} rules" if self.game else "any game's rules"
        return f"We found nothing on that in {rules}."
