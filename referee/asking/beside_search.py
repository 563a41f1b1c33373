"""What is held against a question outside the shared index: a table's rulings, and the calculators' phrasings."""

import threading
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from calculators.core.working import AnyCalculator
from calculators.registry import calculators_of
from referee.table.rulings import Ruling
from rules_kb.search.engine import Search
from rules_kb.search.index import Found, GameIndex, Hit
from rules_kb.search.phrasebook import Phrasebook

_RULINGS_SHOWN = 3
_RULED_DISPUTE_WITHIN = 0.1
_WANTS_A_FIGURE = frozenset(["odds", "chances", "probability", "calculate", "calculator", "average", "percent"])


class ReadRuling(NamedTuple):
    """A ruling, ready to be held against a question. One that only adopts a reading has no words of its own."""

    ruling: Ruling
    own_words: Phrasebook | None


class _OwnWords:
    """One house rule's words, which the model reads once however many phones are waiting for them."""

    def __init__(self, index: GameIndex, question: str, text: str) -> None:
        self._index, self._question, self._text = index, question, text
        self._reading = threading.Lock()
        self._phrasebook: Phrasebook | None = None

    def read(self) -> Phrasebook:
        with self._reading:
            if self._phrasebook is None:
                self._phrasebook = self._index.phrasebook(
                    [self._question, self._text, f"{self._question} {self._text}"]
                )
            return self._phrasebook


_own_words = lru_cache(maxsize=4096)(_OwnWords)


def read_rulings(rulings: Iterable[Ruling], search: Search, game: str | None) -> list[ReadRuling]:
    """The rulings of this game, or of all. Many new ones take the model seconds, so never call it within a turn."""
    games, read = search.searched(game), []
    for ruling in rulings:
        if ruling.game not in games:
            continue
        if ruling.reading and ruling.dispute in search.library.entries:
            read.append(ReadRuling(ruling, None))
        else:
            read.append(ReadRuling(ruling, _own_words(search.index(ruling.game), ruling.question, ruling.text).read()))
    return read


def _fits(likeness: float, found: Found) -> bool:
    """Whether a text outside the index is what was asked about: very like the question, or as like as any entry."""
    sure, least = (0.62, 0.36) if found.index.encoder else (0.4, 0.15)
    return likeness >= sure or likeness >= max(least, found.nearest - 0.08)


def _rulings(found: Found, hits: list[Hit], rulings: Iterable[ReadRuling]) -> Iterator[tuple[float, Ruling]]:
    near = {hit.entry.id: hit for hit in hits[:3] if hit.score >= hits[0].score * _RULED_DISPUTE_WITHIN}
    for ruling, own_words in rulings:
        if ruling.game != found.index.game.id:
            continue
        if ruling.dispute in near and found.covered > 0.5:
            yield 1 + near[ruling.dispute].score, ruling
        elif own_words:
            likeness = own_words.likeness(found.query).blended()
            if _fits(float(likeness.max()), found):
                yield 2 * float(likeness.max()), ruling


def rulings_for(searched: list[Found], hits: list[Hit], rulings: list[ReadRuling]) -> list[Ruling]:
    ruled = sorted((each for found in searched for each in _rulings(found, hits, rulings)), key=lambda e: -e[0])
    return [ruling for _, ruling in ruled[:_RULINGS_SHOWN]]


class Offers:
    """The calculator that a question is asking for."""

    def __init__(self) -> None:
        self._asks: dict[GameIndex, tuple[list[AnyCalculator], Phrasebook]] = {}

    def prepare(self, index: GameIndex) -> tuple[list[AnyCalculator], Phrasebook]:
        if index not in self._asks:
            asks = [(each, ask) for each in calculators_of(index.game.id) for ask in each.asks]
            phrasebook = index.phrasebook([ask for _, ask in asks] or [""], keep_as=f"{index.game.id}-calculators")
            self._asks[index] = [calculator for calculator, _ in asks], phrasebook
        return self._asks[index]

    def _within(self, found: Found) -> Iterator[tuple[float, AnyCalculator]]:
        calculators, phrasebook = self.prepare(found.index)
        likeness = phrasebook.likeness(found.query).blended()
        least = 0.6 if found.index.encoder else 0.4
        wants_a_figure = found.covered > 0.5 and _WANTS_A_FIGURE.intersection(found.query.words)
        if calculators and likeness.max() >= (least / 2 if wants_a_figure else max(least, found.nearest - 0.02)):
            yield float(likeness.max()), calculators[int(likeness.argmax())]

    def best(self, searched: list[Found]) -> AnyCalculator | None:
        offers = [offer for found in searched for offer in self._within(found)]
        return max(offers, key=lambda offer: offer[0])[1] if offers else None
