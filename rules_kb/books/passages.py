"""From each sentence's chance of being the answer to the passages that are likeliest to hold it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules_kb.books.limits import PASSAGE
from rules_kb.books.models import Text
from rules_kb.books.prose import BULLET

_SCRAP = 24
_WORTH_KEEPING = 0.02


class Passage(NamedTuple):
    """The sentences from `start` up to `stop`, and the one among them that fits the question best."""

    start: int
    stop: int
    deciding: int
    chance: float


class Windows:
    """Knows for each sentence the longest passage that starts with it."""

    def __init__(self, text: Text) -> None:
        ends = np.cumsum([0, *(len(sentence.text) + 1 for sentence in text.sentences)])
        sizes = [section.stop - section.start for section in text.sections]
        self.section_of = np.repeat(np.arange(len(sizes)), sizes)
        section_stops = np.array([section.stop for section in text.sections])[self.section_of]
        self.stops = np.minimum(np.searchsorted(ends, ends[:-1] + PASSAGE + 1, side="right") - 1, section_stops)
        self._scraps = [len(each.text) < _SCRAP or not any(map(str.islower, each.text)) for each in text.sentences]
        self._items = [bool(BULLET.match(each.text)) or "|" in each.text for each in text.sentences]
        self._opens = np.array([sentence.opens_paragraph for sentence in text.sentences])

    def _trimmed(self, start: int, stop: int, chances: NDArray[np.float64]) -> tuple[int, int]:
        """Trim the labels and stray words of pictures from a passage's ends, unless they might be the answer."""

        def is_scrap(at: int) -> bool:
            alone = self._opens[at] and self._opens[min(at + 1, len(self._opens) - 1)]
            return bool(alone and self._scraps[at] and chances[at] < _WORTH_KEEPING * chances[start:stop].max())

        while is_scrap(start):
            start += 1
        while is_scrap(stop - 1) and not self._items[stop - 1]:
            stop -= 1
        return start, stop

    def around_each(self, chances: NDArray[np.float64], count: int) -> list[Passage]:
        """Return a passage for each of the likeliest sentences: of those that have it, the one with the most chance."""
        sums = np.concatenate([[0], np.cumsum(chances)])
        held = (sums[self.stops] - sums[:-1]) * (1 + 0.02 * self._opens)
        found = []
        for sentence in np.argsort(-chances, kind="stable")[:count].tolist():
            if chances[sentence] > 0:
                start = int(np.argmax(held[: sentence + 1] * (self.stops[: sentence + 1] > sentence)))
                found.append(Passage(start, int(self.stops[start]), sentence, float(chances[sentence])))
        return found

    def best(self, chances: NDArray[np.float64], count: int) -> list[Passage]:
        """Return the likeliest passages. Each holds all that it can of the chance left over, and none overlap."""
        left, stops, starts = chances.copy(), self.stops.copy(), np.arange(len(chances))
        found: list[Passage] = []
        while len(found) < count and left.max() > 0:
            sums = np.concatenate([[0], np.cumsum(left)])
            held = sums[stops] - sums[starts]
            # Of passages that hold nearly as much, one that starts a paragraph reads better.
            start = int(np.argmax(held * (1 + 0.02 * self._opens)))
            chance, (start, stop) = float(held[start]), self._trimmed(start, int(stops[start]), left)
            found.append(Passage(start, stop, start + int(left[start:stop].argmax()), chance))
            left[start:stop] = 0
            stops[:start] = np.minimum(stops[:start], start)
            stops[start:stop] = starts[start:stop]
        return found
