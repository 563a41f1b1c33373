"""Finding marked sentences in a user's copy. A sentence is shown only if every letter and digit of it is there."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from typing import NamedTuple

from rules_kb.printed.marks import LONGEST_PASSAGE, OPENING, Mark, Marks, Passage, letters, opening_hash, whole_hash

Pages = Sequence[tuple[int | None, str]]
"""A copy's text, with each page's number if its format has pages."""
Span = tuple[int, int]

_LIST_NUMBER = 3  # Letters that may stand between two sentences.
_FURNITURE = 3  # Lines of header or footer that may interrupt a sentence on each side of a page break.
_UNDERLINING = re.compile("</?u>")  # What converters to text leave behind.
_MOST_PLACES = 50  # Of one opening. No rulebook repeats itself more.


class Printed(NamedTuple):
    text: str
    page: int | None


class Copy:
    """Spans count the copy's letters, and `_places` leads from those back to its text."""

    def __init__(self, pages: Pages) -> None:
        self._numbers = [number for number, _ in pages]
        self._text = "\n".join(text for _, text in pages)
        texts = [_UNDERLINING.sub(lambda tag: " " * len(tag[0]), text) for _, text in pages]
        plain = "\n".join(texts)
        letters_of = {each: letters(each) for each in set(plain)}
        self._letters = "".join(map(letters_of.__getitem__, plain))
        self._places = [place for place, each in enumerate(plain) for _ in letters_of[each]]
        self._page_starts = [0, *accumulate(len(letters(text)) for text in texts)]
        self._line_starts = sorted({0, *accumulate(len(letters(line)) for line in plain.split("\n"))})

    def find(self, marks: Marks) -> dict[str, list[Printed]]:
        """Each entry's passages, or as much of each as is there. An entry with none is left out."""
        wanted = {mark.opening for passages in marks.values() for passage in passages for mark in passage}
        starts: dict[int, list[int]] = defaultdict(list)
        for start, run in self._openings():
            if (opening := opening_hash(run)) in wanted and len(starts[opening]) < _MOST_PLACES:
                starts[opening].append(start)
        runs = {entry: [self._longest_run(passage, starts) for passage in every] for entry, every in marks.items()}
        return {entry: [self._printed(run) for run in found if run] for entry, found in runs.items() if any(found)}

    def _openings(self) -> Iterator[tuple[int, str]]:
        """The letters that follow each place, and those that may follow it across a page break."""
        for start in range(len(self._letters)):
            yield start, self._letters[start : start + OPENING]
        for page_start in self._page_starts[:-2]:
            for foot, head in self._breaks_after(page_start + 1):
                for start in range(max(foot - OPENING + 1, 0), foot):
                    yield start, self._letters[start:foot] + self._letters[head : head + OPENING]

    def _breaks_after(self, place: int) -> Iterator[Span]:
        """Each way to leave out the foot of this place's page and the head of the next."""
        page = bisect_right(self._page_starts, place - 1 if place else 0)
        if page >= len(self._page_starts) - 1:
            return
        line = bisect_right(self._line_starts, self._page_starts[page]) - 1
        feet = self._line_starts[max(line - _FURNITURE, 0) : line + 1]
        heads = self._line_starts[line : line + _FURNITURE + 1]
        yield from ((foot, head) for foot, head in product(feet, heads) if foot >= place)

    def _at(self, mark: Mark, start: int) -> list[Span]:
        """The sentence, if it starts here: in one span, or in two across a page break."""
        end = start + mark.length
        split = ([(start, foot), (head, head + end - foot)] for foot, head in self._breaks_after(start) if foot < end)
        for spans in ([(start, end)], *split):
            if whole_hash("".join(self._letters[first:last] for first, last in spans)) == mark.whole:
                return [span for span in spans if span[0] < span[1]]
        return []

    def _run_from(self, marks: Passage, start: int) -> list[Span]:
        run = self._at(marks[0], start)
        for mark in marks[1:] if run else ():
            end = run[-1][1]
            if not (spans := next(filter(None, (self._at(mark, end + gap) for gap in range(_LIST_NUMBER + 1))), [])):
                break
            if spans[0][0] - end <= _LIST_NUMBER and self._page(spans[0][0]) == self._page(end - 1):
                run[-1] = (run[-1][0], spans.pop(0)[1])
            run += spans
        return run

    def _longest_run(self, passage: Passage, starts: dict[int, list[int]]) -> list[Span]:
        """A scrap, such as a heading that the contents page also has, is no proof of anything."""

        def length(run: list[Span]) -> int:
            return sum(last - first for first, last in run)

        runs = (
            self._run_from(passage[at:], start) for at, mark in enumerate(passage) for start in starts[mark.opening]
        )
        longest = max(runs, key=length, default=[])
        return longest if length(longest) >= min(sum(mark.length for mark in passage), 3 * OPENING) else []

    def _page(self, place: int) -> int | None:
        return self._numbers[bisect_right(self._page_starts, place) - 1]

    def _words(self, first: int, last: int) -> str:
        start, end = self._places[first], self._places[last - 1] + 1
        before = re.search(r"[(\[“‘\"']*\Z", self._text[max(start - 3, 0) : start])
        after = re.match(r"[^\w\s<]*", self._text[end : end + 6])
        return f"{before[0] if before else ''}{self._text[start:end]}{after[0] if after else ''}"

    def _printed(self, run: list[Span]) -> Printed:
        text = " ".join(" ".join(self._words(*span) for span in run).replace("**", "").split())
        if len(text) > LONGEST_PASSAGE:
            text = text[: LONGEST_PASSAGE - 1].rpartition(" ")[0] + "…"
        return Printed(text, self._page(run[0][0]))
