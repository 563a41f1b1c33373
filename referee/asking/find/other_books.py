"""Looks in books for a question that was not put to one: under All games, or about a checked game that has files."""

from referee.asking.find.passages import FoundPassages, PassageFinder
from referee.asking.read import Question
from referee.asking.table_state import TableState
from referee.shelf import catalogue, libraries
from referee.shelf.opened import IN_MEMORY
from rules_kb.books.models import BookError
from rules_kb.models import Game


class OtherBooks:
    """The files of one checked game or, with no game, of those that were last added to. `note` says if some are not."""

    def __init__(self, game: Game | None, table: TableState, *, wait: bool) -> None:
        """Open the files. A damaged one is passed over, as its own page says what is wrong."""
        files = catalogue.files(table.id, game.id if game else None)
        games = {**libraries.checked().games, **{each.id: each for each in catalogue.games(table.id)}} if files else {}
        newest_first = sorted(files, key=lambda file: file.added, reverse=True)
        with_files = list(dict.fromkeys(file.game for file in newest_first if file.game in games))
        self.note = None
        if len(with_files) > IN_MEMORY:
            self.note = f"Only the {IN_MEMORY} newest games' books were searched. Name another game to search its book."
        self._finders: list[PassageFinder] = []
        for each in with_files[:IN_MEMORY]:
            try:
                self._finders.append(PassageFinder(games[each], table, wait=wait))
            except BookError:
                continue

    def find(self, question: Question) -> list[FoundPassages]:
        """Return what each game's files have, the likeliest first."""
        found = []
        for finder in self._finders:
            try:
                found.append(finder.find(question))
            except BookError:
                continue
        return sorted(found, key=lambda each: -each.confidence)
