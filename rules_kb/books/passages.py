"""From each sentence's chance of being the answer to the passages that are likeliest to hold it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules_kb.books.limits import PASSAGE
from rules_kb.books.models import Text
from rules_kb.books.prose import BULLET, asks

_QUALIFIES = re.compile(r"\W*(?:however|but|except|exception|unless|otherwise|instead)\b", re.IGNORECASE)
_REFERS_BACK = re.compile(
    rf"{_QUALIFIES.pattern}|\W*(?:this|that|these|those|it|they|he|she|then|if (?:so|not)|in (?:this|that) case)\b",
    re.IGNORECASE,
)
_ANNOUNCES = re.compile(r":$|\b(?:the following|as follows)\b[^:]*$", re.IGNORECASE)
_SCRAP = 24
_WORTH_KEEPING, _NEARLY_AS_LIKELY = 0.02, 0.15
_OPENING, _WITHOUT_ITS_QUESTION = 0.02, 0.5


class Passage(NamedTuple):
    """The sentences from `start` up to `stop`, and the one among them that fits the question best."""

    start: int
    stop: int
    deciding: int
    chance: float
    rival: int | None = None
    """Another of them that is nearly as likely to be the answer, if one is."""


def lead_of(text: Text, passage: Passage) -> range:
    """Return the deciding sentence, with those of its passage that it cannot be read without.

    Those are the question that it answers, what "However" or "This" refers to, an exception that follows it, and the
    list that it announces.
    """
    said = [sentence.text for sentence in text.sentences[passage.start : passage.stop]]
    opens = [sentence.opens_paragraph for sentence in text.sentences[passage.start : passage.stop]]
    first = last = passage.deciding - passage.start
    if first and (asks(said[first - 1]) or _REFERS_BACK.match(said[first])):
        first -= 1
    elif first and not opens[first] and len(said[first - 1]) < _SCRAP:  # A label, or a bare "No."
        first -= 2 if first > 1 and asks(said[first - 2]) else 1
    if _ANNOUNCES.search(said[last]) and last + 1 < len(said):
        last += 1
        while last + 1 < len(said) and (not opens[last + 1] or BULLET.match(said[last + 1])):
            last += 1
    elif last + 1 < len(said) and (asks(said[last]) or _QUALIFIES.match(said[last + 1])):
        last += 1
    return range(passage.start + first, passage.start + last + 1)


class Windows:
    """Knows for each sentence the longest passage that starts with it. None parts a question from its answer."""

    def __init__(self, text: Text) -> None:
        ends = np.cumsum([0, *(len(sentence.text) + 1 for sentence in text.sentences)])
        sizes = [section.stop - section.start for section in text.sections]
        self.section_of = np.repeat(np.arange(len(sizes)), sizes)
        section_stops = np.array([section.stop for section in text.sections])[self.section_of]
        # A passage that starts within a table is quoted under the table's header.
        room = np.array([PASSAGE - len(each.header) if each.header else PASSAGE + 1 for each in text.sentences])
        self.stops = np.minimum(np.searchsorted(ends, ends[:-1] + room, side="right") - 1, section_stops)
        places = np.arange(len(self.stops))
        self._asks = np.array([asks(each.text) for each in text.sentences]) & (self.stops > places + 1)
        self.stops -= self._asks[self.stops - 1] & (self.stops > places + 2)
        self._scraps = [len(each.text) < _SCRAP or not any(map(str.islower, each.text)) for each in text.sentences]
        self._items = [bool(BULLET.match(each.text)) for each in text.sentences]
        self._rows = ["|" in each.text for each in text.sentences]
        following = [*text.sentences[1:], text.sentences[0]]
        self._headers = np.array(
            [below.header == each.text for each, below in zip(text.sentences, following, strict=True)]
        )
        self._opens = np.array([sentence.opens_paragraph for sentence in text.sentences])
        # Of passages that hold nearly as much, one that starts a paragraph reads better.
        self._ease = np.where(np.roll(self._asks, 1), _WITHOUT_ITS_QUESTION, 1 + _OPENING * self._opens)

    def _trimmed(self, start: int, stop: int, chances: NDArray[np.float64]) -> tuple[int, int]:
        """Trim the labels and stray words of pictures from a passage's ends, unless they might be the answer."""

        def is_scrap(at: int) -> bool:
            alone = self._opens[at] and self._opens[min(at + 1, len(self._opens) - 1)]
            is_short_on_purpose = self._asks[at] or self._asks[at - 1] or self._rows[at]
            alone = alone and not is_short_on_purpose
            return bool(alone and self._scraps[at] and chances[at] < _WORTH_KEEPING * chances[start:stop].max())

        while is_scrap(start):
            start += 1
        while is_scrap(stop - 1) and not self._items[stop - 1]:
            stop -= 1
        return start, stop

    def _rival(self, among: range, deciding: int, chances: NDArray[np.float64]) -> int | None:
        others = (
            at for at in among if at != deciding and not (self._scraps[at] or self._asks[at] or self._headers[at])
        )
        rival = max(others, key=lambda at: float(chances[at]), default=None)
        return rival if rival is not None and chances[rival] >= _NEARLY_AS_LIKELY * chances[deciding] else None

    def best(self, chances: NDArray[np.float64], count: int, first: Sequence[Passage] = ()) -> list[Passage]:
        """Return the likeliest passages, after any that come `first`.

        Each holds all that it can of the chance left over, and none overlap.
        """
        left, stops, starts = chances.copy(), self.stops.copy(), np.arange(len(chances))
        found: list[Passage] = []

        def take(passage: Passage) -> None:
            start, stop, *_ = passage
            found.append(passage)
            left[start:stop] = 0
            stops[:start] = np.minimum(stops[:start], start)
            stops[start:stop] = starts[start:stop]

        for passage in first[:count]:
            if stops[passage.start] >= passage.stop:
                take(passage)
        while len(found) < count and left.max() > 0:
            sums = np.concatenate([[0], np.cumsum(left)])
            held = sums[stops] - sums[starts]
            start = int(np.argmax(held * self._ease))
            chance, (start, stop) = float(held[start]), self._trimmed(start, int(stops[start]), left)
            deciding = start + int(np.where(self._headers[start:stop], -1, left[start:stop]).argmax())
            if (asked := np.flatnonzero(self._asks[start : deciding + 1])).size and self._opens[start + asked[-1]]:
                # Start at the question, and not in the answer to another. What follows may well qualify it.
                start += int(asked[-1])
                stop = int(stops[start])
            if self._asks[deciding] and deciding + 1 < stop:
                deciding += 1
            take(Passage(start, stop, deciding, chance, self._rival(range(start, stop), deciding, left)))
        return found

    def opening(self, place: range, chances: NDArray[np.float64]) -> Passage:
        """Return the passage that opens these sentences. Its first sentence that is more than a label decides."""
        start, stop = place.start, min(place.stop, int(self.stops[place.start]))
        deciding = next((at for at in range(start, stop) if not self._scraps[at] and not self._asks[at]), start)
        return Passage(start, stop, deciding, float(chances[place.start : place.stop].sum()))

    def around(self, deciding: int, chances: NDArray[np.float64]) -> Passage:
        """Return the passage that has this sentence, and holds the most chance of all that do."""
        starts = np.flatnonzero(self.stops[: deciding + 1] > deciding)
        held = np.array([chances[start : self.stops[start]].sum() for start in starts])
        best = int(np.argmax(held * self._ease[starts]))
        return Passage(int(starts[best]), int(self.stops[starts[best]]), deciding, float(held[best]))
