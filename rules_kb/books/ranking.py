"""A question to the passages of a book that are likeliest to answer it."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from rules_kb.books.models import Text
from rules_kb.books.passages import Passage, Windows
from rules_kb.search.words import FILLER, fold, stems


class Ranked(NamedTuple):
    passages: list[Passage]
    sure: bool
    found: bool


class Index:
    def __init__(self, text: Text) -> None:
        self._windows, self._size = Windows(text), len(text.sentences)
        self._having = defaultdict(list)
        for at, sentence in enumerate(text.sentences):
            for stem in set(stems(fold(sentence.text))):
                self._having[stem].append(at)

    def rank(self, question: str) -> Ranked:
        scores = np.zeros(self._size)
        for stem in set(stems([word for word in fold(question) if word not in FILLER])):
            if having := self._having.get(stem):
                scores[having] += np.log(self._size / len(having))
        chances = np.exp(scores - scores.max())
        return Ranked(self._windows.best(chances / chances.sum(), 3), False, bool(scores.any()))
