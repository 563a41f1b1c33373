"""The table's rulings that bear on a question about a checked game. They never enter the shared index."""

import threading
from collections.abc import Iterable, Iterator
from functools import lru_cache

from referee.table.rulings import Ruling
from rules_kb.library import Library
from rules_kb.search.index import Found, GameIndex, Hit
from rules_kb.search.phrasebook import Phrasebook

RULINGS_SHOWN = 3
# A ruled dispute is shown if it is among the first few hits, with at least this share of the best one's score.
_FIRST_FEW, _LEAST_SHARE = 3, 0.1
_PROBABLY_COVERED = 0.5
_NEARLY_AS_LIKE = 0.08


class _HouseRuleWords:
    """One house rule's words, which the model reads once however many phones are waiting for them."""

    def __init__(self, index: GameIndex, question: str, text: str) -> None:
        self._index, self._texts = index, [question, text, f"{question} {text}"]
        self._lock = threading.Lock()
        self._phrasebook: Phrasebook | None = None

    def phrasebook(self) -> Phrasebook:
        with self._lock:
            if self._phrasebook is None:
                self._phrasebook = self._index.phrasebook(self._texts)
            return self._phrasebook


_house_rule_words = lru_cache(maxsize=4096)(_HouseRuleWords)


class RulingFinder:
    """A table's rulings in the games that are searched. Making it takes seconds if many house rules are new."""

    def __init__(self, rulings: Iterable[Ruling], indexes: Iterable[GameIndex], library: Library) -> None:
        index_of = {index.game.id: index for index in indexes}
        self._rulings: list[tuple[Ruling, Phrasebook | None]] = []
        for ruling in rulings:
            if ruling.game not in index_of:
                continue
            if (
                ruling.reading and ruling.dispute in library.entries
            ):  # It only adopts a reading, in no words of its own.
                self._rulings.append((ruling, None))
            else:
                words = _house_rule_words(index_of[ruling.game], ruling.question, ruling.marked or ruling.text)
                self._rulings.append((ruling, words.phrasebook()))

    def find(self, searched: list[Found], hits: list[Hit]) -> list[Ruling]:
        """Return the few rulings that best fit a question, given what search found for it in each game."""
        scored = [each for found in searched for each in self._scored(found, hits)]
        scored.sort(key=lambda each: -each[0])
        return [ruling for _, ruling in scored[:RULINGS_SHOWN]]

    def _scored(self, found: Found, hits: list[Hit]) -> Iterator[tuple[float, Ruling]]:
        near = {hit.entry.id: hit for hit in hits[:_FIRST_FEW] if hit.score >= hits[0].score * _LEAST_SHARE}
        for ruling, own_words in self._rulings:
            if ruling.game != found.index.game.id:
                continue
            if ruling.dispute in near and found.covered > _PROBABLY_COVERED:
                yield 1 + near[ruling.dispute].score, ruling
            elif own_words:
                likeness = float(own_words.likeness(found.query).blended().max())
                if _is_asked_about(likeness, found):
                    yield 2 * likeness, ruling


def _is_asked_about(likeness: float, found: Found) -> bool:
    """Say whether a house rule is very like the question, or else nearly as like it as any entry is."""
    sure, least = (0.62, 0.36) if found.index.encoder else (0.4, 0.15)
    return likeness >= sure or likeness >= max(least, found.nearest - _NEARLY_AS_LIKE)
