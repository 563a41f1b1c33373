"""The referee: it keeps search loaded, and takes each message through `answering`."""

import threading
import time
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from calculators.catalogue import calculators_of
from referee.asking.answering import Answering, Tonight
from referee.asking.answers import Answer as Answer
from referee.asking.answers import Verdict as Verdict
from referee.asking.beside_search import Offers, read_rulings
from referee.asking.game_questions import Registry
from referee.asking.worked import work_out
from referee.render.addresses import address_of
from referee.server import heap
from referee.table.limits import QUESTION_LENGTH
from referee.table.rulings import Ruling
from rules_kb import disk_cache
from rules_kb.search.engine import LOADING, Search
from rules_kb.text.words import plain_words

_PATIENCE_SECONDS = 4


def checked(question: str) -> str:
    if len(question) > QUESTION_LENGTH:
        raise ValueError(
            f"That question has {len(question):,} characters, and the limit is {QUESTION_LENGTH:,}. "
            "Keep the question and what led up to it."
        )
    if not question.strip():
        raise ValueError("The question is empty. Type a few words, such as the name of a rule.")
    if not plain_words(question):
        raise ValueError("That has no words to look up. Type a few, such as the name of a rule.")
    return question


class Referee:
    def __init__(self, search: Search, registry: Registry) -> None:
        self.search, self.registry = search, registry
        self._offers = Offers()
        self._loader: threading.Thread | None = None
        self._patient_until = 0.0
        self._starting, self._loading = threading.Lock(), threading.Lock()
        # Questions that overlap hand the interpreter back and forth at each array, which slows them all.
        self._one_at_a_time = threading.Lock()

    def load(self, games: Iterable[str]) -> None:
        """Wait for search by meaning in these games, if it can be had."""
        for game in games:
            if self.search.searched(game) and not self.search.has_meaning(game):
                with self._loading:
                    self._offers.prepare(self.search.load_meaning(game) or self.search.index(game))

    def _load_for_good(self, games: list[str], warm: bool) -> None:
        if not warm:  # The model will take a while, so word search is made ready first.
            for game in games:
                self.search.index(game)
        if self.search.is_due_another_try():
            self.search.try_the_model()
        self.load(games)
        for game in games:  # These are imported and compiled at first use, which no player should wait for.
            for calculator in calculators_of(game):
                address_of(calculator.op)
                for question in calculator.asks:
                    work_out(question, game, self.registry)
        heap.settle()

    def load_in_background(self, first: str | None = None) -> None:
        """Call it with every question: it does nothing, unless a failed download is due another try."""
        with self._starting:
            is_first = self._loader is None
            if self._loader is None or (not self._loader.is_alive() and self.search.is_due_another_try()):
                games = sorted(self.search.searched(None), key=lambda game: game != first)
                warm = disk_cache.holds("*-meaning-weights")
                self._loader = threading.Thread(
                    target=self._load_for_good, args=[games, warm], name="model", daemon=True
                )
                self._patient_until = time.monotonic() + _PATIENCE_SECONDS * (warm and is_first)
                self._loader.start()

    def is_loading(self, game: str | None) -> bool:
        """Whether the model is on its way for this game, or for any if None."""
        is_coming = self._loader is not None and self._loader.is_alive() and self.search.words_only_because == LOADING
        return is_coming and not all(map(self.search.has_meaning, self.search.searched(game)))

    def _wait_a_little(self, game: str | None) -> None:
        """With warm caches the model is ready in a moment, which is worth waiting for. A download is not."""
        if self._loader is None and self.search.has_model():  # The question may name a game that was not loaded.
            self.load(self.search.searched(game))
        while self._loader and self.is_loading(game) and time.monotonic() < self._patient_until:
            self._loader.join(0.02)

    def ask(
        self,
        question: str,
        game: str | None = None,
        rulings: Iterable[Ruling] = (),
        *,
        after: str | None = None,
        people: Collection[str] = (),
        tonight: Tonight | None = None,
    ) -> Answer:
        """Raises `ValueError` for an unknown game, or a question that is empty or too long.

        `after` is the question before, which counts only if this one follows on. `people` are the players' names.
        """
        return self.prepare(question, game, rulings, after=after, people=people, tonight=tonight)()

    def prepare(
        self,
        question: str,
        game: str | None = None,
        rulings: Iterable[Ruling] = (),
        *,
        after: str | None = None,
        people: Collection[str] = (),
        tonight: Tonight | None = None,
    ) -> Callable[[], Answer]:
        """The first step of `ask`, which may be slow and holds up nobody else. Calling what it returns is the second.

        This step refuses bad input, and waits for the model to load and to read the table's new house rules. Only the
        second waits for other questions.
        """
        checked(question)
        picked = None if game is None else self.search.library.game(game).id
        game, text = self.search.named_game(question, picked) or (picked, question)
        before = checked(after) if after and plain_words(after) else None
        earlier = self.search.named_game(before, picked) if before else None
        ruled, answering = list(rulings), {}
        for each in {game, earlier.game} if earlier else {game}:
            self._wait_a_little(each)
            loading = self.is_loading(each)
            read = read_rulings(ruled, self.search, each)
            answering[each] = Answering(
                self.search, self.registry, self._offers, each, ruled, read, people, tonight, loading
            )

        def answered(game: str | None, before: str | None) -> Answer:
            with self._one_at_a_time:
                answer = replace(answering[game].whole(text, before), game_was_named=game != picked)
            return replace(
                answer, question=answer.question if answer.further else question, after=answer.after and after
            )

        def finish() -> Answer:
            if earlier is None:
                return answered(game, before if game == picked else None)
            # A follow-up stays in the game that the question before it named.
            alone = answered(game, None)
            if earlier.game == game or (text == question and not alone.exact):
                following = answered(*earlier)
                return following if following.after and (following.covered or not alone.covered) else alone
            return alone

        return finish
