"""Learn for a book: its own sections on the four essentials, a card each, and choosing another section for one."""

from calculators.setup.checklist import Stage
from referee.frame import phone, surface, url
from referee.frame.surface import Fields
from referee.render import book_links, links
from referee.shelf import catalogue, excerpts
from referee.shelf.excerpts import Excerpt
from referee.table import preferences
from referee.table.records import Body
from referee.views.browsing import after_the_lesson
from rules_kb.books.bookmarks import Bookmark, bookmark_of
from rules_kb.books.essentials import Essential
from rules_kb.books.models import BookError
from rules_kb.models import Game

_CARDS = list(Essential)


def _bookmark(game: Game, essential: Essential) -> Bookmark | None:
    chosen = phone.habits().preferences.get(game.id)
    return chosen.sections.get(essential) if chosen else None


def excerpt(game: Game, essential: Essential) -> Excerpt | None:
    """Return what this phone's table reads on an essential. Raises `BookError` if a file is damaged."""
    return excerpts.excerpt(phone.table_id(), game.id, essential, _bookmark(game, essential))


def _chosen_bookmark(fields: Fields) -> Bookmark | None:
    if not fields.get("file"):
        return None
    file = catalogue.file(phone.table_id(), fields["file"])
    text, number = catalogue.sentences_of(file), int(fields.get("section", ""))
    if fields.get("seen") != str(file.text_version) or not 0 <= number < len(text.sections):
        raise ValueError("The book has just been read again. Choose once more.")
    return bookmark_of(text, number)


def _choose(fields: Fields) -> str:
    """Make a section the table's for an essential. With no file, go back to the one that its heading gives."""
    game, essential = phone.library().game(fields.get("game", "")), Essential(fields.get("essential", ""))
    bookmark = _chosen_bookmark(fields)

    def with_bookmark(now: preferences.Preferences) -> Body:
        sections = {**now.sections, essential.value: bookmark}
        return {"sections": {key: each for key, each in sections.items() if each}}

    preferences.revise(phone.table(), game.id, with_bookmark, once=fields["event"])
    surface.go(_way_back(game, essential))
    return "Saved for your table."


def _way_back(game: Game, essential: Essential) -> str:
    """Return the screen from which the player came to choose."""
    if url.text("choose") == "setup":
        return links.page("setup", game=game.id, players=url.text("players") or None, step=Stage.TABLE)
    return book_links.card(game.id, essential)


def show(game: Game) -> None:
    number = url.number("card", 1, 1, len(_CARDS))
    essential, files = _CARDS[number - 1], catalogue.files(phone.table_id(), game.id)
    try:
        shown = excerpt(game, essential)
        values = {"game": game, "essential": essential, "excerpt": shown, "bookmark": _bookmark(game, essential)}
        if url.text("choose"):
            texts = {file: catalogue.sentences_of(file) for file in files}
            back = _way_back(game, essential)
            surface.show("choose-section", "books/choose.html", {"choose": _choose}, texts=texts, back=back, **values)
        else:
            turning = {"number": number, "last": len(_CARDS), "href": url.href, "onward": after_the_lesson(game)}
            surface.show("learn", "books/learn.html", **turning, **values)
    except BookError as error:
        surface.notice("book", str(error))
