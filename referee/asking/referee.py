"""The referee, which takes a message through Ask's stages. Every question, of a checked game or a book, comes here."""

import threading
from dataclasses import replace

from calculators.registry import calculators_of
from referee.asking import book_verdict, read, verdict
from referee.asking.answer import Answer, Part
from referee.asking.conversation import links_of
from referee.asking.dictation import as_heard
from referee.asking.find.calculator_offers import CalculatorOffers
from referee.asking.find.entries import EntryFinder
from referee.asking.find.other_books import OtherBooks
from referee.asking.find.passages import PassageFinder, Quote
from referee.asking.game_questions import Registry
from referee.asking.llm import choosing, settings
from referee.asking.loading import SearchLoader
from referee.asking.read import Interpretation, Message, Question
from referee.asking.table_state import NO_TABLE, TableState
from referee.asking.work_out import work_out
from referee.asking.worked import Worked
from referee.shelf import catalogue
from rules_kb.library import Library
from rules_kb.models import Game
from rules_kb.search.engine import Search


class Referee:
    """Answers questions about the games that `search` knows, and about books. Threads may share it."""

    def __init__(self, search: Search, registry: Registry) -> None:
        self.search, self._registry = search, registry
        self._offers = CalculatorOffers()
        self.loader = SearchLoader(search, self._offers)
        # Questions that overlap hand the interpreter back and forth at each array, which slows them all.
        self._one_at_a_time = threading.Lock()

    def ask(
        self,
        typed: str,
        game: str | None = None,
        table: TableState = NO_TABLE,
        *,
        after: str | None = None,
        wait: bool = False,
    ) -> Answer:
        """Read a message and answer it, in the game with this id or name. Raises `ValueError` for bad input."""
        picked = None if game is None else self._game_called(game, table)
        return self.answer(self.read(typed, picked, after, table.id), table, wait=wait)

    def read(self, typed: str, picked: Game | None, after: str | None = None, table: str | None = None) -> Message:
        """Do the first step of `ask`, for a caller that reads the table's state only for the message's `games`.

        `after` is the question before, which counts only if this one follows on. Raises `ValueError` for bad input.
        The message may name a game of the `table` with this id.
        """
        return read.interpret(typed, picked, after, self.search, catalogue.games(table))

    def answer(self, message: Message, table: TableState = NO_TABLE, *, wait: bool = False) -> Answer:
        """Answer a message. Unless told to `wait`, search by words alone while the model is slow to come."""
        usual = self._answer_as(message.usual, message, table, wait=wait)
        if message.following is None:
            return usual
        if usual.first.exact and message.following.game != usual.game:  # A name in this game is a new subject.
            return usual
        following = self._answer_as(message.following, message, table, wait=wait)
        is_better = following.after and (following.first.covered or not usual.first.covered)
        return following if is_better else usual

    def with_the_llm(self, offline: Answer, table: TableState, *, wait: bool) -> Answer:
        """Let the host's language model, if there is one, choose anew the answer that `answer` gave.

        No lock is held while it thinks. Unless told to `wait`, nothing is sent, and only its earlier replies are used.
        """
        if not settings.is_on() or not choosing.is_needed(offline):
            return offline

        def likeliest(question: Question) -> list[Quote]:
            assert offline.game is not None
            finder = PassageFinder(offline.game, table, wait=False)
            with self._one_at_a_time:
                return finder.likeliest_sentences(question)

        return choosing.Chooser(offline, table, self.search.library, self._registry, likeliest).answer(wait=wait)

    def rehearse(self) -> None:
        """Work out each calculator's sample questions, so that no player waits for code to be imported or compiled."""
        for game in self._registry:
            self._registry[game]()
            for calculator in calculators_of(game):
                for question in calculator.asks:
                    work_out(Question(question), game, self._registry)

    def _game_called(self, name: str, table: TableState) -> Game:
        games = self.search.library.games
        return games.get(name) or Library([*games.values(), *catalogue.games(table.id)], []).game(name)

    def _answer_as(self, interpretation: Interpretation, message: Message, table: TableState, *, wait: bool) -> Answer:
        """Take one interpretation of a message through the stages."""
        game = interpretation.game
        finder = self._finder(game, table, wait=wait)  # Outside the lock, so one table's house rules hold up no other.
        with self._one_at_a_time:
            parted = read.part(interpretation, self.search)
            parts = [self._part(question, game, finder, table) for question in parted.questions]
        files, books_note = finder.files if isinstance(finder, PassageFinder) else (), None
        if isinstance(finder, EntryFinder):
            parts, books_note = self._with_books(parts, game, table, wait=wait)
        return Answer(message, game, verdict.parts_to_show(parts, parted.left_over), finder.note, files, books_note)

    def _with_books(
        self, parts: list[Part], game: Game | None, table: TableState, *, wait: bool
    ) -> tuple[list[Part], str | None]:
        """Look in books for what the entries left open. Return the parts, and any note on the books left out."""
        if not any(book_verdict.may_gain_from_books(part, game) for part in parts):
            return parts, None
        books, fuller = OtherBooks(game, table, wait=wait), []
        with self._one_at_a_time:
            for part in parts:
                is_open = book_verdict.may_gain_from_books(part, game)
                found = books.find(Question(part.question, part.after)) if is_open else []
                fuller.append(book_verdict.with_books(part, found, game) if found else part)
        return fuller, books.note

    def _part(self, typed: Question, game: Game | None, finder: EntryFinder | PassageFinder, table: TableState) -> Part:
        """Answer one question as it was heard. The part quotes it, and the one before, as they were typed."""
        game_id = game.id if game else None
        question, heard = (typed, []) if game and game.book else as_heard(typed, game_id, self.search, table.players)
        if question.after:
            question = replace(question, after=self._as_one_position(question.after, game_id, table))
        found, result = finder.find(question), work_out(question, game_id, self._registry, table)
        part = replace(verdict.give(question, found, result), result=result)
        if shown := part.guess.worked if part.guess else part.worked:
            heard = [*heard, *shown.heard]
        return replace(part, question=typed.text, after=part.after and typed.after, heard=heard)

    def _as_one_position(self, before: str, game: str | None, table: TableState) -> str:
        """Return the position that a chain of follow-ups has come to. Any other text is returned as it is."""
        position, *follow_ups = links_of(before)
        for follow_up in follow_ups:
            result = work_out(Question(follow_up, position), game, self._registry, table)
            if not (isinstance(result, Worked) and result.follows):
                return before
            position = result.question
        return position

    def _finder(self, game: Game | None, table: TableState, *, wait: bool) -> EntryFinder | PassageFinder:
        """Make a game's finder, which may mean waiting for the model to load and to read new house rules."""
        if game and game.book:
            return PassageFinder(game, table, wait=wait)
        game_id = game.id if game else None
        if wait:
            self.loader.load(self.search.searched(game_id))
        else:
            self.loader.wait_a_little(game_id)
        return EntryFinder(self.search, self._offers, game_id, table, model_is_loading=self.loader.is_loading(game_id))
