"""The sections of a game's files that teach it: those that a table chose, or else those found by their headings."""

from functools import lru_cache
from typing import NamedTuple

from referee.shelf import catalogue
from referee.shelf.catalogue import BookFile
from rules_kb.books import bookmarks, essentials
from rules_kb.books.bookmarks import Bookmark
from rules_kb.books.essentials import Essential
from rules_kb.books.models import Section, Text
from rules_kb.books.prose import ends_sentence

MOST_STEPS = 60
_LONGEST_SCRAP = 40


class Excerpt(NamedTuple):
    """Some sections of one file's `text`, by their numbers. It `is_chosen` if a table's bookmark led here."""

    file: BookFile
    text: Text
    numbers: range
    is_chosen: bool

    @property
    def first(self) -> Section:
        return self.text.sections[self.numbers[0]]

    @property
    def paragraphs(self) -> list[str]:
        return self.text.paragraphs_under(self.numbers)

    @property
    def steps(self) -> list[str]:
        """All its words, as steps to tick off. A label or a table's cell is no step, so it joins the one before."""
        steps: list[str] = []
        for paragraph in self.paragraphs:
            is_scrap = len(paragraph) <= _LONGEST_SCRAP and not ends_sentence(paragraph) and paragraph[-1] != ":"
            if steps and (is_scrap or steps[-1].endswith(":") or len(steps) == MOST_STEPS):
                steps[-1] += f"\n{paragraph}"
            else:
                steps.append(paragraph)
        return steps


@lru_cache(maxsize=256)
def _place(files: tuple[BookFile, ...], essential: Essential, bookmark: Bookmark | None) -> tuple[int, int] | None:
    """Return the file and the section that a bookmark names or, with none, that an essential's heading does."""
    texts = [catalogue.sentences_of(file) for file in files]
    if bookmark:
        return bookmarks.find(bookmark, texts)
    found = ((at, essentials.find(text, essential)) for at, text in enumerate(texts))
    return next(((at, number) for at, number in found if number is not None), None)


def excerpt(owner: str | None, game: str, essential: Essential, chosen: Bookmark | None = None) -> Excerpt | None:
    """Return what a game's files say on an essential. A bookmark that they no longer have is passed over.

    Raises `BookError` if a file is damaged.
    """
    files = tuple(catalogue.files(owner, game))
    marked = _place(files, essential, chosen) if chosen else None
    place = marked or _place(files, essential, None)
    if place is None:
        return None
    at, number = place
    text = catalogue.sentences_of(files[at])
    return Excerpt(files[at], text, essentials.extent(text, number, essential), is_chosen=marked is not None)
