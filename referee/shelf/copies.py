"""A file that seems to be another copy of a book on the shelf, or of a checked game's rulebook.

Nothing is replaced unasked: the file is added as any other, and its owner is made an offer.
"""

from typing import NamedTuple

from referee.shelf import catalogue, libraries
from referee.shelf.catalogue import BookFile, Shelf
from rules_kb.books import likeness
from rules_kb.books.models import BookError
from rules_kb.models import Game


class Offer(NamedTuple):
    """To move a file to `game`, in the place of `replaced`. With no such file, it gives the printed words."""

    game: Game
    replaced: BookFile | None

    @property
    def message(self) -> str:
        if self.replaced:
            return f"This seems to be another copy of {self.replaced.name}, in {self.game.name}."
        return f"This seems to be the rulebook of {self.game.name}, whose rules we have checked."

    @property
    def outcome(self) -> str:
        if self.replaced:
            return f"Replaced {self.replaced.name}, in {self.game.name}."
        return f"It now gives {self.game.name} its printed words."


def earlier_copy(own: Shelf, fingerprint: str, game: str | None) -> str | None:
    """Return the id of the owner's file that a new one is most like, if they are one book. `game` narrows them."""
    alike = [
        file for file in own.files if game in (None, file.game) and likeness.are_one_book(file.fingerprint, fingerprint)
    ]
    return max(alike, key=lambda file: likeness.resemblance(file.fingerprint, fingerprint)).id if alike else None


def offer(file: BookFile) -> Offer | None:
    """Return what is offered for a file, unless its owner has decided or the earlier copy has gone."""
    games = libraries.with_books(catalogue.games(file.owner)).games
    if file.copy_of in libraries.checked().games:
        return Offer(games[file.copy_of], None)
    earlier = next((each for each in catalogue.own_shelf(file.owner).files if each.id == file.copy_of), None)
    return Offer(games[earlier.game], earlier) if earlier and earlier.game in games else None


def _offered(own: Shelf, file_id: str) -> tuple[BookFile, Offer]:
    file = next((each for each in own.files if each.id == file_id), None)
    if not (file and (offered := offer(file))):
        raise BookError("That has been decided already, or the file is no longer on the shelf.")
    return file, offered


def accept(owner: str | None, file_id: str) -> Offer:
    """Put a file where it was offered. The copy that it replaces is removed, and can be brought back."""
    with catalogue.changing(owner) as own:
        file, offered = _offered(own, file_id)
        game = offered.game.id
        moved = file.model_copy(update={"game": game, "copy_of": None})
        own.change_file(moved)
        if offered.replaced:
            own.files = [moved if each == offered.replaced else each for each in own.files if each != moved]
            own.removed.append(offered.replaced)
        if game in own.games:
            own.note_file(own.games[game], file.sha256)
        if all(each.game != file.game for each in (*own.files, *own.removed)):
            own.games.pop(file.game, None)
    return offered


def decline(owner: str | None, file_id: str) -> None:
    with catalogue.changing(owner) as own:
        file, _ = _offered(own, file_id)
        own.change_file(file.model_copy(update={"copy_of": None}))
