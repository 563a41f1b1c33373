"""The table's house rules that bear on a question about a book."""

import re
from collections.abc import Sequence
from functools import lru_cache

from referee.asking.find.rulings import RULINGS_SHOWN
from referee.table.rulings import Ruling
from rules_kb.books.wording import Wording
from rules_kb.search.model import Encoder, Vectors

_LEAST_FIT = 0.6
_MOST_WORDS = 48
_IN_ANY_QUESTION = re.compile(r"\b(?:may|must|allowed|happens)\b", re.IGNORECASE)


@lru_cache(maxsize=2048)
def _vector(encoder: Encoder, text: str) -> Vectors:
    return encoder.one(text).whole


def _words_of(ruling: Ruling) -> str:
    """Return the words that a ruling is found by. A kept passage has many, and answers only its own question."""
    return ruling.question if ruling.source else f"{ruling.question} {ruling.text}"


class BookRulingFinder:
    """A game's house rules, in a book's language. Making it takes seconds if many of them are new to the model."""

    def __init__(self, rulings: Sequence[Ruling], language: str, encoder: Encoder | None) -> None:
        self._rulings, self._encoder = rulings, encoder
        self._wording = Wording(map(_words_of, rulings), language) if rulings else None
        self._vectors = [_vector(encoder, each.question) for each in rulings] if encoder else []

    def find(self, question: str) -> list[Ruling]:
        """Return the house rules that have most of the question's words, or whose own question means much the same."""
        if self._wording is None:
            return []
        matches = self._wording.matches(_IN_ANY_QUESTION.sub("", question), _MOST_WORDS)
        fits = (matches.sum(axis=0) / max(1, len(matches))).tolist()
        if self._encoder:
            asked = _vector(self._encoder, question)
            fits = [max(fit, float(asked @ vector)) for fit, vector in zip(fits, self._vectors, strict=True)]
        best_first = sorted(zip(fits, self._rulings, strict=True), key=lambda each: -each[0])
        return [ruling for fit, ruling in best_first[:RULINGS_SHOWN] if fit >= _LEAST_FIT]
