"""The URLs of a book's pages."""

from referee.render import links
from referee.shelf.catalogue import BookFile
from rules_kb.books.essentials import Essential


def files(game: str) -> str:
    return links.page("books", game=game, view="files")


def section(file: BookFile, number: int) -> str:
    return links.page("rules", game=file.game, file=file.id, section=number)


def passage(file: BookFile, start: int, stop: int, deciding: int) -> str:
    """Return the link to some of a book's sentences, highlighted where they are printed."""
    return links.page("rules", game=file.game, file=file.id, at=f"{start},{stop},{deciding}")


def sheet(file: BookFile, page: int) -> str:
    return links.page("rules", game=file.game, file=file.id, page=page)


def printed(file: BookFile, page: int | None, text: str) -> str:
    """Return the link to any words from a book, highlighted where they are printed."""
    return links.page("rules", game=file.game, file=file.id, page=page, words=text)


def picture(file: BookFile, page: int) -> str:
    return f"/book-page/{file.id}/{page}"


def cover(file_id: str) -> str:
    return f"/book-page/{file_id}/cover"


def card(game: str, essential: str, **more: object) -> str:
    """Return the link to the card of a book's lesson that is on this essential."""
    return links.page("rules", game=game, view="learn", card=list(Essential).index(Essential(essential)) + 1, **more)
