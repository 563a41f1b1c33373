"""What Setup takes from a book: its own section on setting up, and its range of players, which a table can correct."""

from contextlib import suppress

from referee.frame import phone
from referee.frame.surface import Fields
from referee.shelf.excerpts import Excerpt
from referee.table import preferences
from referee.views.books import lesson
from referee.views.tonight.typed import whole
from rules_kb.books.essentials import Essential
from rules_kb.books.models import BookError
from rules_kb.books.player_range import MOST_PLAYERS
from rules_kb.models import Game


def excerpt(game: Game) -> Excerpt | None:
    """Return a book's section on setting up. A checked game has none."""
    with suppress(BookError):  # Rules says what is wrong with the file, and seats can still be drawn.
        return lesson.excerpt(game, Essential.SETUP) if game.book else None
    return None


def save_range(fields: Fields) -> str:
    game = phone.library().game(fields.get("game", ""))
    least = whole(fields.get("least", ""), "The fewest players", 1, MOST_PLAYERS)
    most = whole(fields.get("most", ""), "The most players", least, MOST_PLAYERS)
    preferences.revise(phone.table(), game.id, lambda _: {"players": (least, most)}, once=fields["event"])
    return "Saved for your table."
