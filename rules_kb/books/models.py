"""What a book is made of, from the lines on its pages to the sentences that answers quote."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from rules_kb.books.prose import letters

Progress = Callable[[float, str], None]
"""Told the share of the work that is done, and what is being done now."""


class BookError(ValueError):
    """A refusal. The message names the cause, and is for the player."""


class Box(NamedTuple):
    """In points, from the top left corner of the page as it is shown."""

    left: float
    top: float
    right: float
    bottom: float

    def around(self, other: "Box") -> "Box":
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Box(left, top, max(self.right, other.right), max(self.bottom, other.bottom))

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )


class Line(NamedTuple):
    """`font` is None for a line that is set in several."""

    text: str
    box: Box
    size: float
    font: str | None = None


class Sheet(NamedTuple):
    """One printed page. `turn` is the rotation, in degrees, that sets its text upright. None means the file's own."""

    width: float
    height: float
    lines: list[Line]
    turn: int | None = None

    def turned_to(self, turn: int) -> "Sheet":
        """Return the page at another rotation, with its lines where they then stand."""
        sheet = self
        for _ in range((turn - (self.turn or 0)) % 360 // 90):
            boxes = (
                Box(sheet.height - bottom, left, sheet.height - top, right)
                for _, (left, top, right, bottom), *_ in sheet.lines
            )
            lines = [line._replace(box=box) for line, box in zip(sheet.lines, boxes, strict=True)]
            sheet = Sheet(sheet.height, sheet.width, lines)
        return sheet._replace(turn=turn)


class Cell(NamedTuple):
    """One cell of a table's row. `column` is its header's text, or "" in a header row or a table that has none."""

    column: str
    text: str


class Block(NamedTuple):
    """A paragraph, or with a `level` from 1 up, a heading. `decoration` is a running head or a page number.

    A table's row has `cells`, and its text is theirs with " | " between them. A merged cell is in each place it covers.
    """

    text: str
    page: int | None = None
    level: int = 0
    decoration: bool = False
    cells: tuple[Cell, ...] = ()


@dataclass
class Document:
    """A file as it was read. Only a PDF has `sheets`. `notes` tell the player what was left out or may be wrong."""

    blocks: list[Block]
    sheets: list[Sheet] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class Sentence(NamedTuple):
    """A sentence, or a table's row such as "City | 3". `header` names a row's columns, as in "Building | Ore"."""

    text: str
    page: int | None
    opens_paragraph: bool
    header: str = ""


class Section(NamedTuple):
    """The sentences from `start` up to `stop`. What comes before a book's first heading has no title."""

    title: str
    level: int
    page: int | None
    start: int
    stop: int


class Text(NamedTuple):
    sections: list[Section]
    sentences: list[Sentence]

    def section_at(self, sentence: int) -> int:
        return bisect_right(self.sections, sentence, key=lambda section: section.start) - 1

    def paths(self) -> list[tuple[str, ...]]:
        """Return each section's headings from the outermost to its own, such as ("9 Vagabond", "9.5 Daylight").

        A heading that is over the whole book is its title, and is only in its own section's path.
        """
        titled = [section for section in self.sections if section.title]
        has_title = all(each.level > titled[0].level or each.title == titled[0].title for each in titled[1:])
        paths: list[tuple[str, ...]] = []
        above: list[Section] = []
        for section in self.sections:
            above = [each for each in above if each.level < section.level]
            paths.append(tuple(each.title for each in (*above, section) if each.title))
            if not (has_title and titled and section.title == titled[0].title):
                above.append(section)
        return paths

    def find(self, words: str) -> range:
        """Return the sentences that hold these words, whatever their spacing and marks. There may be none."""
        each = [letters(sentence.text) for sentence in self.sentences]
        ends, wanted = list(accumulate(map(len, each))), letters(words)
        whole = "".join(each)
        # A heading among the words is no part of any sentence, so their end alone is tried too.
        for part in (wanted, wanted[-60:], wanted[:60]):
            if part and (at := whole.find(part)) >= 0:
                return range(bisect_right(ends, at), bisect_right(ends, at + len(part) - 1) + 1)
        return range(0)

    def paragraphs(self, start: int, stop: int) -> list[range]:
        """Group the sentences from `start` up to `stop` by paragraph."""
        opening = [at for at in range(start, stop) if at == start or self.sentences[at].opens_paragraph]
        return [range(first, last) for first, last in zip(opening, [*opening[1:], stop], strict=False)]

    def pieces(self, start: int, stop: int) -> list[tuple[range, list[str]]]:
        """Group sentences by paragraph, or by table where that has a header, whose columns' names come with it."""
        pieces: list[tuple[range, str]] = []
        for paragraph in self.paragraphs(start, stop):
            header = self.sentences[paragraph.start].header
            if header and pieces and header in (pieces[-1][1], self.sentences[paragraph.start - 1].text):
                paragraph = range(pieces.pop()[0].start, paragraph.stop)
            pieces.append((paragraph, header))
        return [(run, [name.strip() for name in header.split("|")] if header else []) for run, header in pieces]

    def quote(self, start: int, stop: int) -> str:
        return "\n".join(" ".join(self.sentences[at].text for at in each) for each in self.paragraphs(start, stop))

    def paragraphs_under(self, numbers: range) -> list[str]:
        """Return the words of some sections, with each heading after the first as a line above its paragraph."""
        paragraphs: list[str] = []
        headings: list[str] = []
        for number in numbers:
            section = self.sections[number]
            if number != numbers[0] and section.title != self.sections[number - 1].title:
                headings.append(section.title)
            for each in self.paragraphs(section.start, section.stop):
                paragraphs.append("\n".join([*headings, self.quote(each.start, each.stop)]))
                headings = []
        return paragraphs
