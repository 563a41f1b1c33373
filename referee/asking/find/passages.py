"""Looks a question up in the files of one game."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.asking.find.book_rulings import BookRulingFinder
from referee.asking.read import Question
from referee.asking.table_state import TableState
from referee.render import book_links
from referee.shelf import catalogue
from referee.shelf.catalogue import BookFile
from referee.shelf.opened import Opened, by_language
from referee.table.rulings import Ruling
from rules_kb.books.language import ENGLISH, OTHER_LANGUAGE
from rules_kb.books.models import Section, Text
from rules_kb.books.passages import Passage, lead_of
from rules_kb.books.ranking import Model, Ranked
from rules_kb.models import Game
from rules_kb.text.sentences import point_of, sentences
from rules_kb.text.words import plain_words

LIKELIEST_SENTENCES = 24
_STORY_WORDS, _POINT_WORDS = 45, 6


class Quote(NamedTuple):
    """A passage of one file's `text`."""

    file: BookFile
    text: Text
    passage: Passage

    @property
    def section(self) -> Section:
        return self.text.sections[self.text.section_at(self.passage.start)]

    @property
    def headings(self) -> str:
        """The heading that the passage is under, after the one above that."""
        return " › ".join(self.text.paths()[self.text.section_at(self.passage.start)][-2:])

    @property
    def words(self) -> str:
        """The passage, under its table's header if it starts within one."""
        header = self.text.sentences[self.passage.start].header
        words = self.text.quote(self.passage.start, self.passage.stop)
        return f"{header}\n{words}" if header else words

    @property
    def lead(self) -> range:
        """The places of the deciding sentence, and of those that it cannot be read without."""
        return lead_of(self.text, self.passage)

    @property
    def deciding(self) -> str:
        """The sentence of the passage that is likeliest to answer the question."""
        return self.text.sentences[self.passage.deciding].text

    @property
    def page(self) -> int | None:
        return self.text.sentences[self.passage.deciding].page

    @property
    def link(self) -> str:
        return book_links.passage(self.file, self.passage.start, self.passage.stop, self.passage.deciding)


@dataclass(frozen=True)
class FoundPassages:
    """The passages nearest to one question, best first, and what else the verdict weighs."""

    quotes: list[Quote]
    confidence: float = 0.0
    """The chance that the first passage is the right one."""
    by_meaning: bool = False
    """Whether the model took part, and not only the question's words."""
    shares_a_word: bool = False
    """Whether the book has any of the question's words."""
    is_exact: bool = False
    """Whether the question is only the first passage's heading, or its number."""
    rulings: list[Ruling] = field(default_factory=list)


class _Book(NamedTuple):
    """A game's files in one language, ready to be searched."""

    opened: Opened
    model: Model | None
    rulings: BookRulingFinder


class PassageFinder:
    """Searches one game's `files` for one table. `note` says why it goes by words alone, if it does."""

    def __init__(self, game: Game, table: TableState, *, wait: bool) -> None:
        """Open the files. Unless told to `wait`, do without a model that has yet to be downloaded."""
        self._game = game
        self.files = catalogue.files(table.id, game.id)
        self._rulings = [ruling for ruling in table.rulings if ruling.game == game.id and game.book]
        self._books: list[_Book] = []
        notes = []
        for opened in by_language(self.files):
            model = opened.model(wait=wait) if opened.language == ENGLISH else None
            if not isinstance(model, Model):
                notes.append(f"Searching by words alone: {model}." if model else OTHER_LANGUAGE)
                model = None
            rulings = BookRulingFinder(self._rulings, opened.language, model.encoder if model else None)
            self._books.append(_Book(opened, model, rulings))
        self.note = " ".join(notes) or None

    def _asked(self, question: Question) -> str:
        asked = f"{question.after} {question.text}" if question.after else question.text
        return _without_name(_point_of(asked), self._game)

    def _best(self, asked: str) -> tuple[_Book, Ranked]:
        """Search the files in each language, and return the likeliest with what they have."""
        rankings = [(book, book.opened.rank(asked, book.model)) for book in self._books]
        return max(rankings, key=lambda each: (each[1].evidence["known"] > 0, each[1].confidence))

    def find(self, question: Question) -> FoundPassages:
        """Return the nearest passages, and the house rules that bear on the question."""
        if not self._books:  # A table can have a game's house rules without its rulebook.
            return FoundPassages([], rulings=self._rulings)
        asked = self._asked(question)
        book, ranked = self._best(asked)
        return FoundPassages(
            [Quote(*book.opened.place(passage)) for passage in ranked.passages],
            ranked.confidence,
            by_meaning=book.model is not None,
            shares_a_word=ranked.evidence["known"] > 0,
            is_exact=ranked.is_exact,
            rulings=book.rulings.find(asked),
        )

    def likeliest_sentences(self, question: Question, count: int = LIKELIEST_SENTENCES) -> list[Quote]:
        """Return the sentences likeliest to answer a question, best first, each as the `deciding` one of a passage."""
        if not self._books:
            return []
        asked = self._asked(question)
        book = self._books[0] if len(self._books) == 1 else self._best(asked)[0]
        return [Quote(*book.opened.place(each)) for each in book.opened.likeliest(asked, book.model, count)]


def _point_of(story: str) -> str:
    """Return a long story's last question, with as many sentences beside it as it takes to say what it is about."""
    if len(plain_words(story)) <= _STORY_WORDS:
        return story
    said = sentences(story)
    return " ".join(said[place] for place in sorted(point_of(said, _POINT_WORDS)))


def _without_name(question: str, game: Game) -> str:
    """Drop the game's name from "in Catan" or "win Catan", as it would only draw out the passages that have it."""
    name = r"\W*".join(map(re.escape, re.findall(r"\w+", game.name)))
    naming = re.compile(rf"\b(?:in|of|for|(?P<verb>win|play(?:ing)?))\s+(?:a game of )?{name}\b", re.IGNORECASE)
    shorter = naming.sub(lambda named: (named["verb"] or "").lower(), question)
    return shorter.strip(" ,") if plain_words(shorter) else question
