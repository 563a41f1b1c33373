"""A question about an added game, answered with passages of its own files."""

import textwrap
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from referee.asking import Verdict, checked
from referee.books import catalogue, links
from referee.books.catalogue import BookFile
from referee.table.rulings import Ruling
from rules_kb.books.models import BookError, Section, Text
from rules_kb.books.passages import Passage
from rules_kb.books.ranking import Index
from rules_kb.models import Game

_GAMES_IN_MEMORY = 8


class Quote(NamedTuple):
    """A passage, with its place in one file's `text`."""

    file: BookFile
    text: Text
    section: Section
    passage: Passage

    @property
    def words(self) -> str:
        return self.text.quote(self.passage.start, self.passage.stop)

    @property
    def page(self) -> int | None:
        return self.text.sentences[self.passage.deciding].page

    @property
    def link(self) -> str:
        return links.passage(self.file, *self.passage[:3])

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


@dataclass(frozen=True)
class BookAnswer:
    question: str
    verdict: Verdict
    quotes: list[Quote]
    note: str | None
    rulings: list[Ruling]
    several_files: bool

    def as_json(self) -> dict[str, Any]:
        """With the keys of any other answer."""
        results = [quote.as_json() for quote in self.quotes]
        part = {"verdict": self.verdict.value, "results": results, "worked": None}
        covered = self.verdict is Verdict.ANSWER
        return {
            **part,
            "covered": covered,
            "calculator": None,
            "parts": [{"q": self.question, **part}],
            "note": self.note,
        }

    def as_text(self) -> str:
        lines = {
            Verdict.ANSWER: ["The closest passage of your rulebook:"],
            Verdict.UNSURE: ["Unsure. The closest passages of your rulebook:"],
            Verdict.NOT_FOUND: ["We found nothing on that in your rulebook. Try the book's own words."],
        }[self.verdict]
        for quote in self.quotes[: {Verdict.ANSWER: 1, Verdict.UNSURE: 3, Verdict.NOT_FOUND: 0}[self.verdict]]:
            place = [quote.file.name, quote.section.title, quote.page and f"page {quote.page}"]
            lines += ["", *quote.words.splitlines(), f"({', '.join(filter(None, place))})"]
        return "\n".join(textwrap.fill(line, 100) for line in [*lines, *(["", self.note] if self.note else [])])


class _Opened:
    """A game's files, searched as one."""

    def __init__(self, files: tuple[BookFile, ...]) -> None:
        self._files, self._texts = files, [catalogue.sentences_of(file) for file in files]
        self._starts = [0, *accumulate(len(each.sentences) for each in self._texts)]
        sections = [
            section._replace(start=section.start + start, stop=section.stop + start)
            for each, start in zip(self._texts, self._starts, strict=False)
            for section in each.sections
        ]
        self.index = Index(Text(sections, [sentence for each in self._texts for sentence in each.sentences]))

    def quote(self, passage: Passage) -> Quote:
        at = bisect_right(self._starts, passage.start) - 1
        start, stop, deciding = (place - self._starts[at] for place in passage[:3])
        own = self._texts[at]
        return Quote(
            self._files[at], own, own.sections[own.section_at(start)], Passage(start, stop, deciding, passage.chance)
        )


_opened = lru_cache(maxsize=_GAMES_IN_MEMORY)(_Opened)


def ask(
    question: str,
    game: Game,
    owner: str | None = None,
    *,
    after: str | None = None,
    rulings: Iterable[Ruling] = (),
    wait: bool = True,
) -> BookAnswer:
    """Without `wait`, a model that has yet to be downloaded is done without. Raises `ValueError`."""
    checked(question)
    if not (files := tuple(catalogue.files(owner, game.id))):
        raise BookError(f"{game.name} is no longer on the shelf.")
    opened = _opened(files)
    ranked = opened.index.rank(question)
    verdict = Verdict.ANSWER if ranked.sure else Verdict.UNSURE if ranked.found else Verdict.NOT_FOUND
    return BookAnswer(question, verdict, [opened.quote(each) for each in ranked.passages], None, [], len(files) > 1)
