"""A book's answer, and how batch and the command line give it."""

import textwrap
from dataclasses import dataclass
from typing import Any, NamedTuple

from referee.asking.referee import Verdict
from referee.render import book_links
from referee.shelf.catalogue import BookFile
from referee.table.rulings import Ruling
from rules_kb.books.models import Section, Text
from rules_kb.books.passages import Passage

_SAID = {
    Verdict.ANSWER: ("The closest passage of your rulebook:", 1),
    Verdict.UNSURE: ("Unsure. The closest passages of your rulebook:", 3),
    Verdict.NOT_FOUND: ("We found nothing on that in your rulebook. Try the book's own words.", 0),
}


class Quote(NamedTuple):
    """A passage of one file's `text`."""

    file: BookFile
    text: Text
    passage: Passage

    @property
    def section(self) -> Section:
        return self.text.sections[self.text.section_at(self.passage.start)]

    @property
    def words(self) -> str:
        return self.text.quote(self.passage.start, self.passage.stop)

    @property
    def page(self) -> int | None:
        return self.text.sentences[self.passage.deciding].page

    @property
    def link(self) -> str:
        return book_links.passage(self.file, *self.passage[:3])

    def as_json(self) -> dict[str, Any]:
        return {
            "id": f"{self.file.game}.{self.file.id}.{self.passage.start}",
            "answer": self.words,
            "rules": [],
            "page": self.page,
            "deciding": self.text.sentences[self.passage.deciding].text,
            "game": self.file.game,
            "title": self.section.title,
            "standing": "passage",
            "source": self.file.name,
            "readings": [],
            "link": self.link,
        }


class Part(NamedTuple):
    """One question of a message. `quotes` are the closest passages, whatever the verdict.

    `after` is the question before, if this one was read with it.
    """

    question: str
    verdict: Verdict
    quotes: list[Quote]
    rulings: list[Ruling]
    after: str | None = None

    def as_json(self) -> dict[str, Any]:
        return {"verdict": self.verdict.value, "results": [quote.as_json() for quote in self.quotes], "worked": None}

    def as_lines(self) -> list[str]:
        said, count = _SAID[self.verdict]
        lines = [said]
        for quote in self.quotes[:count]:
            place = [quote.file.name, quote.section.title, f"page {quote.page}" if quote.page else ""]
            lines += ["", *quote.words.splitlines(), f"({', '.join(filter(None, place))})"]
        return lines


@dataclass(frozen=True)
class BookAnswer:
    """`note` says why the book was searched by its words alone, if it was."""

    parts: list[Part]
    note: str | None
    several_files: bool

    def as_json(self) -> dict[str, Any]:
        """With the keys of any other answer."""
        return self.parts[0].as_json() | {
            "covered": self.parts[0].verdict is Verdict.ANSWER,
            "calculator": None,
            "parts": [{"q": part.question, **part.as_json()} for part in self.parts],
            "note": self.note,
        }

    def as_text(self) -> str:
        blocks = [[f"> {part.question}"] * (len(self.parts) > 1) + part.as_lines() for part in self.parts]
        blocks += [[self.note]] if self.note else []
        return "\n\n".join("\n".join(textwrap.fill(line, 100) for line in block) for block in blocks)
