"""Search over every game: word search at once, and search by meaning as soon as the model is ready."""

import math
import threading
import time
from collections.abc import Callable, Sequence

from rules_kb.library import Library
from rules_kb.models import Game
from rules_kb.search.corpus import Corpus
from rules_kb.search.download import ModelUnavailableError
from rules_kb.search.games import GameNames, Named
from rules_kb.search.index import GameIndex
from rules_kb.search.meaning import Progress
from rules_kb.search.model import RETRY_SECONDS, Encoder, is_words_only, load_encoder

LOADING = "the model is still being prepared"


class Search:
    """Holds each game's index, which is built when first wanted. Threads may share it."""

    def __init__(self, library: Library, load: Callable[[], Encoder] = load_encoder) -> None:
        self.library, self._load = library, load
        self._corpora: dict[str, Corpus] = {}
        self._by_words: dict[str, GameIndex] = {}
        self._by_meaning: dict[str, GameIndex] = {}
        self._building = {game: threading.RLock() for game in library.games}
        self._encoder: Encoder | None = None
        self._game_names = GameNames(library.games.values())
        self._retry_at = math.inf
        self.words_only_because = LOADING

    def _corpus(self, game: str) -> Corpus:
        with self._building[game]:
            if game not in self._corpora:
                self._corpora[game] = Corpus(self.library.games[game], self.library.of_game(game))
            return self._corpora[game]

    def try_the_model(self) -> None:
        """Load the model, or else note why it cannot be had and when to try again."""
        self._retry_at = math.inf
        try:
            self._encoder, self.words_only_because = self._load(), LOADING
        except ModelUnavailableError as error:
            self.words_only_because = str(error)
            self._retry_at = time.monotonic() + RETRY_SECONDS if error.passing else math.inf

    def is_due_another_try(self) -> bool:
        """Say whether the model failed a while ago, for a reason that may have passed."""
        return time.monotonic() >= self._retry_at

    def has_model(self) -> bool:
        return self._encoder is not None

    def load_meaning(self, game: str, progress: Progress | None = None) -> GameIndex | None:
        """Wait for the model and this game's vectors, which is slow only the first time on a machine.

        None means that the model cannot be had, and `words_only_because` says why. Call it from one thread.
        """
        if self._encoder is None and self.words_only_because == LOADING:
            if is_words_only():
                self.words_only_because = "REFEREE_SEARCH is set to words"
            else:
                self.try_the_model()
        if self._encoder and game not in self._by_meaning and self.library.of_game(game):
            self._by_meaning[game] = GameIndex(self._corpus(game), self._encoder, progress)
            self._by_words.pop(game, None)
        return self._by_meaning.get(game)

    def has_meaning(self, game: str) -> bool:
        return game in self._by_meaning

    def index(self, game: str) -> GameIndex:
        """Return the best index that there is without waiting for the model."""
        if index := self._by_meaning.get(game):
            return index
        with self._building[game]:
            index = self._by_words.get(game) or GameIndex(self._corpus(game), None)
            self._by_words[game] = index
            return index

    def named_game(self, question: str, picked: str | None, books: Sequence[Game] = ()) -> Named | None:
        """Return the checked game or the book that a question names, if any. It wins over the one `picked`."""
        return self._game_names.with_those_in(question, books).named(question, picked, self._knows)

    def _knows(self, game: str, word: str) -> bool:
        if game not in self.library.games:  # A book may well use any word.
            return True
        return bool(self.library.of_game(game)) and self._corpus(game).knows(word)

    def searched(self, game: str | None) -> list[str]:
        """Return this game, or all of them, less any that has no entries."""
        return [each for each in ([game] if game else self.library.games) if self.library.of_game(each)]
