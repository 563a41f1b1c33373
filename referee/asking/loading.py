"""Gets search by meaning ready, which takes a moment with warm caches and a download without them."""

import threading
import time
from collections.abc import Iterable
from functools import partial
from statistics import fmean

from referee.asking.find.calculator_offers import CalculatorOffers
from rules_kb import disk_cache
from rules_kb.search.engine import LOADING, Search

_PATIENCE_SECONDS = 4


class SearchLoader:
    """Loads the model and each game's vectors, either while the caller waits or on a thread of its own."""

    def __init__(self, search: Search, offers: CalculatorOffers) -> None:
        self._search, self._offers = search, offers
        self._thread: threading.Thread | None = None
        self._patient_until = 0.0
        self._starting, self._loading = threading.Lock(), threading.RLock()
        self._asked_about: list[str] = []
        self._share_read: dict[str, float] = {}

    def load(self, games: Iterable[str]) -> None:
        """Wait for search by meaning in these games, if it can be had."""
        for game in games:
            if self._search.searched(game) and not self._search.has_meaning(game):
                with self._loading:
                    index = self._search.load_meaning(game, partial(self._note_progress, game))
                    self._offers.asks_in(index or self._search.index(game))

    def _note_progress(self, game: str, share: float) -> None:
        """Note how much of a game the model has read. If nobody has asked about it, those that wait go first."""
        self._share_read[game] = share
        if game not in self._asked_about:
            self.load(each for each in self._asked_about if each not in self._share_read)

    def _note_asked_about(self, game: str | None) -> None:
        if game in self._search.library.games and game not in self._asked_about:
            self._asked_about.append(game)

    def start(self, first: str | None = None) -> None:
        """Load every game in the background, this one first.

        A later call puts its game ahead of those that nobody has asked about, and retries a failed download, if due.
        """
        self._note_asked_about(first)
        with self._starting:
            is_first_call = self._thread is None
            if self._thread and (self._thread.is_alive() or not self._search.is_due_another_try()):
                return
            games = self._search.searched(None)
            caches_are_warm = disk_cache.holds("*-meaning-weights")
            if is_first_call and caches_are_warm:
                self._patient_until = time.monotonic() + _PATIENCE_SECONDS
            self._thread = threading.Thread(
                target=self._load_in_background, args=[games, caches_are_warm], name="model", daemon=True
            )
            self._thread.start()

    def _load_in_background(self, games: list[str], caches_are_warm: bool) -> None:
        if not caches_are_warm:  # The model will take a while, so word search is made ready first.
            for game in games:
                if game in self._asked_about or not self._asked_about:
                    self._search.index(game)
        if self._search.is_due_another_try():
            self._search.try_the_model()
        for game in games:
            self.load([*self._asked_about, game])

    def join(self) -> None:
        """Wait until the loading in the background has ended, with the model or without."""
        with self._starting:
            thread = self._thread
        if thread:
            thread.join()

    def is_loading(self, game: str | None) -> bool:
        """Say whether the model is on its way for this game, or for any if None."""
        is_running = self._thread is not None and self._thread.is_alive()
        if not is_running or self._search.words_only_because != LOADING:
            return False
        return not all(map(self._search.has_meaning, self._search.searched(game)))

    def progress(self, game: str | None) -> float | None:
        """Return how much of this game, or of all, the model has read. It is None until the model itself is here."""
        games = self._search.searched(game)
        if not (games and self._search.has_model()):
            return None
        return fmean(1 if self._search.has_meaning(each) else self._share_read.get(each, 0) for each in games)

    def wait_a_little(self, game: str | None) -> None:
        """Wait for a game's model if it will be ready in a moment. A download is not waited for."""
        self._note_asked_about(game)
        if self._thread is None and self._search.has_model():  # The question may name a game that was not loaded.
            self.load(self._search.searched(game))
        while self._thread and self.is_loading(game) and time.monotonic() < self._patient_until:
            self._thread.join(0.02)
