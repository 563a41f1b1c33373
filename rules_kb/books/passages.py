"""From each sentence's chance of being the answer to the passages that are likeliest to hold it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules_kb.books.limits import PASSAGE
from rules_kb.books.models import Text


class Passage(NamedTuple):
    """The sentences from `start` up to `stop`, and the one among them that fits the question best."""

    start: int
    stop: int
    deciding: int
    chance: float


class Windows:
    """For each sentence, the longest passage that starts with it."""

    def __init__(self, text: Text) -> None:
        ends = np.cumsum([0, *(len(sentence.text) + 1 for sentence in text.sentences)])
        sizes = [section.stop - section.start for section in text.sections]
        self.section_of = np.repeat(np.arange(len(sizes)), sizes)
        section_stops = np.array([section.stop for section in text.sections])[self.section_of]
        self.stops = np.minimum(np.searchsorted(ends, ends[:-1] + PASSAGE + 1, side="right") - 1, section_stops)
        self._opens = np.array([sentence.opens_paragraph for sentence in text.sentences])

    def best(self, chances: NDArray[np.float64], count: int) -> list[Passage]:
        """Each holds as much as it can of the chance that those before it left over. No two share a sentence."""
        left, stops, found = chances.copy(), self.stops.copy(), []
        starts = np.arange(len(left))
        while len(found) < count and left.max() > 0:
            sums = np.concatenate([[0], np.cumsum(left)])
            held = sums[stops] - sums[starts]
            # Of passages that hold nearly as much, one that starts a paragraph reads better.
            start = int(np.argmax(held * (1 + 0.02 * self._opens)))
            stop = int(stops[start])
            found.append(Passage(start, stop, start + int(left[start:stop].argmax()), float(held[start])))
            left[start:stop] = 0
            stops[:start] = np.minimum(stops[:start], start)
            stops[start:stop] = starts[start:stop]
        return found
