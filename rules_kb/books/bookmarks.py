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
    """A section's `headings`, from the outermost to its own, and its `opening` words. It holds no number or page."""

    headings: Annotated[tuple[Words, ...], Field(max_length=_MOST_HEADINGS)] = ()
    opening: Words = ""


def _opening(text: Text, number: int) -> str:
    """Return the first words from a heading on, which are a later section's if it has only sections under it."""
    start = text.sections[number].start
    return " ".join(sentence.text for sentence in text.sentences[start : start + 3])[:_LONGEST]


def _plain(headings: tuple[str, ...]) -> list[str]:
    return [plain_heading(heading[:_LONGEST]) for heading in headings]


def bookmark_of(text: Text, number: int) -> Bookmark:
    headings = tuple(heading[:_LONGEST] for heading in text.paths()[number][-_MOST_HEADINGS:])
    return Bookmark(headings=headings, opening=_opening(text, number))


def _opens_alike(one: str, other: str) -> bool:
    return letters(one)[:_TELLING_LETTERS] == letters(other)[:_TELLING_LETTERS]


def _by_heading(bookmark: Bookmark, text: Text) -> list[tuple[int, int]]:
    """Return each section that has the bookmark's own heading, after the count of what else agrees: words and path."""
    wanted = _plain(bookmark.headings)
    return [
        (_opens_alike(bookmark.opening, _opening(text, number)) + (_plain(path) == wanted), number)
        for number, path in enumerate(text.paths())
        if _plain(path[-1:]) == wanted[-1:]
    ]


def find(bookmark: Bookmark, texts: list[Text]) -> tuple[int, int] | None:
    """Return which of a game's texts has the bookmarked section, and its number there. Return None rather than guess.

    The heading counts first. If it has gone, or several sections have it alike, the opening words decide.
    """
    named = [(agrees, at, number) for at, text in enumerate(texts) for agrees, number in _by_heading(bookmark, text)]
    best = [(at, number) for agrees, at, number in named if agrees == max(named)[0]]
    if len(best) == 1:
        return best[0]
    if len(letters(bookmark.opening)) >= _TELLING_LETTERS:
        for at, text in enumerate(texts):
            if found := text.find(bookmark.opening):
                return at, text.section_at(found.start)
    return next(((at, number) for agrees, at, number in named if agrees == 2), None)
