"""Search over every game: word search at once, and search by meaning as soon as the model is ready."""

import os
import re
import threading
from collections.abc import Callable

from rules_kb.library import Library
from rules_kb.search.corpus import Corpus
from rules_kb.search.index import Found, GameIndex
from rules_kb.search.model import Encoder, ModelUnavailableError, load_encoder
from rules_kb.search.words import fold

LOADING = "the model is still being prepared"


class Search:
    """Threads may share it. Each game's index is built when first wanted."""

    def __init__(self, library: Library, load: Callable[[], Encoder] = load_encoder) -> None:
        self.library, self._load = library, load
        self._corpora: dict[str, Corpus] = {}
        self._by_words: dict[str, GameIndex] = {}
        self._by_meaning: dict[str, GameIndex] = {}
        self._building = {game: threading.RLock() for game in library.games}
        self._encoder: Encoder | None = None
        self._game_names = _game_names(library)
        self.words_only_because = LOADING

    def _corpus(self, game: str) -> Corpus:
        with self._building[game]:
            if game not in self._corpora:
                self._corpora[game] = Corpus(self.library.games[game], self.library.of_game(game))
            return self._corpora[game]

    def load_meaning(self, game: str) -> GameIndex | None:
        """Wait for the model and this game's vectors, which is slow only the first time on a machine.

        None means that the model cannot be had, and `words_only_because` says why. Call it from one thread.
        """
        if self._encoder is None and self.words_only_because == LOADING:
            if os.environ.get("REFEREE_SEARCH", "").strip().lower() == "words":
                self.words_only_because = "REFEREE_SEARCH is set to words"
            else:
                try:
                    self._encoder = self._load()
                except ModelUnavailableError as error:
                    self.words_only_because = str(error)
        if self._encoder and game not in self._by_meaning and self.library.of_game(game):
            self._by_meaning[game] = GameIndex(self._corpus(game), self._encoder)
            self._by_words.pop(game, None)
        return self._by_meaning.get(game)

    def has_meaning(self, game: str) -> bool:
        return game in self._by_meaning

    def index(self, game: str) -> GameIndex:
        """The best that there is without waiting for the model."""
        if index := self._by_meaning.get(game):
            return index
        with self._building[game]:
            index = self._by_words.get(game) or GameIndex(self._corpus(game), None)
            self._by_words[game] = index
            return index

    def find(self, question: str, game: str | None) -> list[Found]:
        """In the chosen game; else in the one that the question names; else in each."""
        text = " ".join(fold(question))
        for named, pattern in self._game_names.items():
            if game in (None, named) and pattern.search(text):
                game, text = named, pattern.sub("", text).strip() or text
        games = [game] if game else self.library.games
        return [self.index(each).find(text) for each in games if self.library.of_game(each)]


def _game_names(library: Library) -> dict[str, re.Pattern[str]]:
    """Each game's names as a question might give them, less any that is also an entry's name, as Singularity is."""
    taken = {" ".join(fold(name)) for entry in library.entries.values() for name in (entry.title, *entry.names)}
    patterns = {}
    for game in library.games.values():
        names = {" ".join(fold(name)) for name in (game.id, game.name, *game.names)} - taken - {""}
        if names:
            either = "|".join(sorted(names, key=len, reverse=True))
            patterns[game.id] = re.compile(rf"\b(?:(?:in|for|of) )?(?:{either})\b")
    return patterns
