"""A question's whole answer: the entries that fit it, the table's rulings on it, and any calculator for it."""

import gc
import threading
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache

from calculators.catalogue import AnyCalculator, calculators_of
from referee import shelf
from referee.table.limits import QUESTION_LENGTH
from referee.table.rulings import Ruling
from rules_kb import disk_cache
from rules_kb.library import Library
from rules_kb.search.engine import Search
from rules_kb.search.index import HITS, Found, GameIndex, Hit
from rules_kb.search.phrasebook import Phrasebook
from rules_kb.search.words import fold

_RULINGS_SHOWN = 3
_RULED_DISPUTE_WITHIN = 0.15
_PATIENCE_SECONDS = 4
_WANTS_A_FIGURE = frozenset(["odds", "chances", "probability", "calculate", "calculator", "average", "percent"])


class Verdict(StrEnum):
    ANSWER = "answer"
    UNSURE = "unsure"
    NOT_FOUND = "not-found"


@dataclass(frozen=True)
class Answer:
    """`hits` are the nearest entries even when the question is not `covered`."""

    covered: bool
    hits: list[Hit]
    rulings: list[Ruling]
    calculator: AnyCalculator | None
    words_only_because: str | None
    question: str = ""
    unsure: bool = False
    further: tuple["Answer", ...] = ()
    library: Library | None = None

    @property
    def verdict(self) -> Verdict:
        return Verdict.ANSWER if self.covered else Verdict.UNSURE if self.unsure else Verdict.NOT_FOUND

    @property
    def parts(self) -> tuple["Answer", ...]:
        """An answer for each question in the message. This one is the first."""
        return (self, *self.further)


def checked(question: str) -> str:
    if len(question) > QUESTION_LENGTH:
        raise ValueError(
            f"That question has {len(question):,} characters, and the limit is {QUESTION_LENGTH}. "
            "Ask it in a sentence or two."
        )
    if not question.strip():
        raise ValueError("The question is empty. Type a few words, such as the name of a rule.")
    if not fold(question):
        raise ValueError("That has no words to look up. Type a few, such as the name of a rule.")
    return question


@lru_cache(maxsize=4096)
def _own_words(index: GameIndex, question: str, text: str) -> Phrasebook:
    return index.phrasebook([question, text, f"{question} {text}"])


def _fits(likeness: float, found: Found) -> bool:
    """Whether a text outside the index is what was asked about: very like the question, or as like as any entry."""
    sure, least = (0.62, 0.36) if found.index.encoder else (0.4, 0.15)
    return likeness >= sure or likeness >= max(least, found.nearest - 0.08)


def _rulings_for(
    found: Found, hits: list[Hit], rulings: Iterable[Ruling], library: Library
) -> Iterator[tuple[float, Ruling]]:
    near = {hit.entry.id: hit for hit in hits[:3] if hit.score >= hits[0].score - _RULED_DISPUTE_WITHIN}
    for ruling in rulings:
        if ruling.game != found.index.game.id:
            continue
        if ruling.dispute in near and hits[0].confidence > 0:
            yield 1 + near[ruling.dispute].score, ruling
        elif not (ruling.reading and ruling.dispute in library.entries):
            likeness = float(
                _own_words(found.index, ruling.question, ruling.text).likeness(found.query).blended().max()
            )
            if _fits(likeness, found):
                yield 2 * likeness, ruling


class Referee:
    def __init__(self, search: Search) -> None:
        self.search = search
        self._calculator_asks: dict[GameIndex, tuple[list[AnyCalculator], Phrasebook]] = {}
        self._loader: threading.Thread | None = None
        self._patient_until = 0.0
        self._starting = threading.Lock()

    def load(self, games: Iterable[str]) -> None:
        """Wait for search by meaning in these games, if it can be had."""
        for game in filter(self.search.library.of_game, games):
            self._asks_of(self.search.load_meaning(game) or self.search.index(game))

    def _load_for_good(self, games: list[str], warm: bool) -> None:
        if not warm:  # The model will take a while, so word search is made ready first.
            for game in filter(self.search.library.of_game, games):
                self.search.index(game)
        self.load(games)
        gc.freeze()  # A full collection would otherwise walk all of this, while every phone waits.

    def load_in_background(self, first: str | None = None) -> None:
        with self._starting:
            if self._loader is None:
                games = sorted(self.search.library.games, key=lambda game: game != first)
                warm = disk_cache.holds("*-meaning-weights")
                self._loader = threading.Thread(
                    target=self._load_for_good, args=[games, warm], name="model", daemon=True
                )
                self._patient_until = time.monotonic() + _PATIENCE_SECONDS * warm
                self._loader.start()

    def _wait_a_little(self, game: str | None) -> None:
        """With warm caches the model is ready in a moment, which is worth waiting for. A download is not."""
        while self._loader and self._loader.is_alive() and time.monotonic() < self._patient_until:
            if game and self.search.has_meaning(game):
                return
            self._loader.join(0.02)

    def _asks_of(self, index: GameIndex) -> tuple[list[AnyCalculator], Phrasebook]:
        if index not in self._calculator_asks:
            asks = [(each, ask) for each in calculators_of(index.game.id) for ask in each.asks]
            texts = [ask for _, ask in asks] or [""]
            phrasebook = index.phrasebook(texts, keep_as=f"{index.game.id}-calculators")
            self._calculator_asks[index] = [calculator for calculator, _ in asks], phrasebook
        return self._calculator_asks[index]

    def _calculators_for(self, found: Found) -> Iterator[tuple[float, AnyCalculator]]:
        calculators, phrasebook = self._asks_of(found.index)
        likeness = phrasebook.likeness(found.query).blended()
        least = 0.6 if found.index.encoder else 0.4
        wanted = least / 2 if _WANTS_A_FIGURE.intersection(found.query.words) else max(least, found.nearest - 0.02)
        if calculators and likeness.max() >= wanted:
            yield float(likeness.max()), calculators[int(likeness.argmax())]

    def ask(
        self, question: str, game: str | None = None, rulings: Iterable[Ruling] = (), *, after: str | None = None
    ) -> Answer:
        """Raises `ValueError` for an unknown game, or a question that is empty or too long."""
        checked(question)
        library = self.search.library
        game = None if game is None else library.game(game).id
        self._wait_a_little(game)
        searched, rulings = self.search.find(question, game), list(rulings)
        hits = sorted((hit for found in searched for hit in found.hits), key=lambda hit: -hit.confidence)[:HITS]
        ruled = sorted(
            (each for found in searched for each in _rulings_for(found, hits, rulings, library)), key=lambda e: -e[0]
        )
        offers = [offer for found in searched for offer in self._calculators_for(found)]
        return Answer(
            covered=bool(hits) and hits[0].confidence > 0,
            question=question,
            library=library,
            hits=hits,
            rulings=[ruling for _, ruling in ruled[:_RULINGS_SHOWN]],
            calculator=max(offers, key=lambda offer: offer[0])[1] if offers else None,
            words_only_because=None if all(f.index.encoder for f in searched) else self.search.words_only_because,
        )


_first_call = threading.Lock()


@cache
def _referee() -> Referee:
    return Referee(Search(shelf.checked()))


def referee() -> Referee:
    """The one that a process shares."""
    with _first_call:
        return _referee()
