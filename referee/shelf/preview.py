"""A file's opening lines and headings as they were read, so that its owner sees a fault at once."""

import textwrap
from contextlib import suppress
from typing import NamedTuple

from referee.shelf import catalogue
from referee.shelf.catalogue import BookFile
from rules_kb.books.models import BookError

_OPENING_SENTENCES, _OPENING_CHARACTERS = 8, 240
_HEADINGS = 10


class Preview(NamedTuple):
    """`more` is the number of headings after those that are listed."""

    opening: str
    headings: list[str]
    more: int

    @property
    def outline(self) -> str:
        if not self.headings:
            return "No headings were found."
        return "Headings: " + " · ".join(self.headings) + (f", and {self.more} more" if self.more else "")


def preview(file: BookFile) -> Preview | None:
    """Return how a file was read, or None if its folder is damaged."""
    with suppress(BookError):
        text = catalogue.sentences_of(file)
        opening = " ".join(sentence.text for sentence in text.sentences[:_OPENING_SENTENCES])
        headings = list(dict.fromkeys(section.title for section in text.sections if section.title))
        first_line = textwrap.wrap(opening, _OPENING_CHARACTERS)[0]
        cut = first_line if first_line == opening else f"{first_line} …"
        return Preview(cut, headings[:_HEADINGS], len(headings[_HEADINGS:]))
    return None
