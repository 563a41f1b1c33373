"""A way to name a section that still finds it once the book has been read again, or replaced by a newer copy."""

from typing import Annotated

from pydantic import Field, StringConstraints

from rules_kb.books.essentials import plain_heading
from rules_kb.books.models import Text
from rules_kb.books.prose import letters
from rules_kb.fields import Frozen

_LONGEST = 200
_MOST_HEADINGS = 10
_TELLING_LETTERS = 30  # Fewer could be anywhere in a book.

Words = Annotated[str, StringConstraints(max_length=_LONGEST)]


class Bookmark(Frozen):
    """A section's `opening` words, and its own heading after as many outer `headings` as tell it from its namesakes."""

    headings: Annotated[tuple[Words, ...], Field(max_length=_MOST_HEADINGS)] = ()
    opening: Words = ""


def _opening(text: Text, number: int) -> str:
    """Return a section's first words. One that has only sections under it has their first sentence."""
    section = text.sections[number]
    sentences = text.sentences[section.start : max(section.stop, section.start + 1)]
    return " ".join(sentence.text for sentence in sentences)[:_LONGEST]


def _plain(headings: tuple[str, ...]) -> list[str]:
    return [plain_heading(heading[:_LONGEST]) for heading in headings]


def _under(headings: tuple[str, ...], text: Text) -> list[int]:
    """Return the sections whose paths end in these headings. No headings stand for what comes before the first."""
    wanted = _plain(headings)
    return [number for number, path in enumerate(text.paths()) if _plain(path[-max(len(wanted), 1) :]) == wanted]


def bookmark_of(text: Text, number: int) -> Bookmark:
    path = tuple(heading[:_LONGEST] for heading in text.paths()[number][-_MOST_HEADINGS:])
    endings = (path[-length:] for length in range(1, len(path)))
    headings = next((ending for ending in endings if len(_under(ending, text)) == 1), path)
    return Bookmark(headings=headings, opening=_opening(text, number))


def find(bookmark: Bookmark, texts: list[Text]) -> tuple[int, int] | None:
    """Return which of a game's texts has the bookmarked section, and its number there. Return None rather than guess.

    The headings count first. If they have gone, or several sections have them, the opening words decide.
    """
    headed = [(at, number) for at, text in enumerate(texts) for number in _under(bookmark.headings, text)]
    if len(headed) == 1:
        return headed[0]
    opening = letters(bookmark.opening)
    for at, number in headed:
        if letters(_opening(texts[at], number)) == opening:
            return at, number
    if len(opening) >= _TELLING_LETTERS:
        for at, text in enumerate(texts):
            if found := text.find(bookmark.opening):
                return at, text.section_at(found.start)
    return None
