"""Rules for a book: its headings, one section, or a passage on its printed page."""

import re

from referee.frame import phone, surface, url
from referee.render import book_links
from referee.shelf import catalogue, printed_page
from referee.shelf.catalogue import BookFile
from referee.views.ruling_actions import RULING_ACTIONS
from rules_kb.books.cutting import sentences_in
from rules_kb.books.limits import PASSAGE
from rules_kb.books.models import BookError, Text
from rules_kb.models import Game

_SENTENCES_AROUND = 4
_THREE_NUMBERS = re.compile(r"(\d{1,7}),(\d{1,7}),(\d{1,7})", re.ASCII)


def _passage(text: Text) -> tuple[int, int, int] | None:
    """Return the first sentence that the URL asks for, the one after the last, and the deciding one."""
    if words := url.text("words"):
        found = text.find(words[: 2 * PASSAGE])
        return (found.start, found.stop, -1) if found else None
    if numbers := _THREE_NUMBERS.fullmatch(url.text("at")):
        start, stop, deciding = map(int, numbers.groups())
        if start <= deciding < stop <= min(len(text.sentences), start + PASSAGE):
            return start, stop, deciding
    if url.text("at"):
        url.complain("at", "a place in this book")
    return None


def _on_paper(file: BookFile, text: Text, passage: tuple[int, int, int] | None) -> None:
    page, wanted, strong = url.number("page", 1, 1, file.pages or 1), [], None
    pages = range(page, page + 1)
    if words := url.text("words"):
        wanted = [each for line in words[: 2 * PASSAGE].splitlines() for each in sentences_in(line)]
        pages = range(page, page + 2)
    elif passage:
        start, stop, deciding = passage
        wanted, strong = [each.text for each in text.sentences[start:stop]], deciding - start
        page = text.sentences[deciding].page or page
        pages = range(text.sentences[start].page or page, (text.sentences[stop - 1].page or page) + 2)
    shown = printed_page.of(file, page, pages, wanted, strong)
    section = text.section_at(passage[0]) if passage else None
    surface.show("book", "books/page.html", file=file, text=text, section=section, shown=shown, book_links=book_links)


def _in_text(file: BookFile, text: Text, passage: tuple[int, int, int] | None) -> None:
    number = text.section_at(passage[0]) if passage else url.number("section", 0, 0, len(text.sections) - 1)
    *_, start, stop = text.sections[number]
    if passage:
        start, stop = max(start, passage[0] - _SENTENCES_AROUND), max(stop, passage[1])
    values = {"file": file, "text": text, "number": number, "start": start, "stop": stop, "passage": passage}
    surface.show("book", "books/section.html", book_links=book_links, **values)


def show(game: Game) -> None:
    """Draw a book's contents or a place in it. For a checked game, the URL names the user's copy of its rulebook."""
    try:
        if url.text("file"):
            file = catalogue.file(phone.table_id(), url.text("file"))
            passage = _passage(text := catalogue.sentences_of(file))
            on_paper = file.pages and not url.text("section")
            (_on_paper if on_paper else _in_text)(file, text, passage)
            return
    except BookError as error:
        surface.notice("book", str(error))
    files = catalogue.files(phone.table_id(), game.id)
    try:
        texts = {file: catalogue.sentences_of(file) for file in files}
    except BookError as error:
        surface.notice("contents", str(error))
        texts = {}
    rulings = [ruling for ruling in phone.rulings().values() if ruling.game == game.id]
    values = {"game": game, "texts": texts, "has_files": bool(files), "rulings": rulings, "book_links": book_links}
    surface.show("book", "books/contents.html", RULING_ACTIONS, **values)
