"""Who is asking for an op, and what they may see: everyone's games and books and, with its key, one table's."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from calculators.registry import logic_of
from referee.shelf import catalogue, excerpts, libraries, rereading
from referee.shelf.excerpts import Excerpt
from referee.table import preferences
from referee.table.preferences import Preferences
from referee.table.read_keys import ReadOnlyTable
from referee.table.records import RecordKind
from referee.table.rulings import Ruling, readings_of
from rules_kb.books.essentials import Essential
from rules_kb.library import Library
from rules_kb.loading import library
from rules_kb.models import Game

if TYPE_CHECKING:
    from calculators.tonight.match import AnyMatch
    from referee.asking.table_state import TableState, Tonight


@dataclass(frozen=True)
class Caller:
    """One request's view of the server. With no arguments it is a program on this machine that has no key."""

    is_remote: bool = False
    """Whether the request came over HTTP, where anyone may send one."""
    table: ReadOnlyTable | None = field(default=None, repr=False)
    table_id: str | None = None
    rulings: Mapping[str, Ruling] = field(default_factory=dict)
    chosen: Mapping[str, Preferences] = field(default_factory=dict)

    @classmethod
    def with_key(cls, key: str | None, *, is_remote: bool = False) -> "Caller":
        """Read the table of a read-only key, if there is a key. Raises `UnknownKeyError` or another `StoreError`."""
        if key is None:
            return cls(is_remote)
        table = ReadOnlyTable(key)
        return cls(is_remote, table, table.id, table.rulings(), preferences.habits(table, ()).preferences)

    @property
    def may_use_the_llm(self) -> bool:
        """Whether the host's language model is for this caller. Over HTTP it is not, without a table's key."""
        return not self.is_remote or self.table is not None

    def library(self) -> Library:
        """Return the checked games, the books that were added by the command, and the table's own."""
        books = catalogue.games(self.table_id)
        return libraries.with_books([preferences.with_range(book, self.chosen.get(book.id)) for book in books])

    def game(self, name: str) -> Game:
        """Return the game with this id or name, or raise a `ValueError` that blames the input `game`."""
        try:
            return self.library().game(name)
        except ValueError as error:
            raise ValueError(f"game: {error}") from None

    def readings(self) -> dict[str, str]:
        """Return the table's rulings that a calculator can obey: dispute id → reading id."""
        return readings_of(self.rulings.values(), library())

    def excerpt(self, book: Game, essential: Essential) -> Excerpt | None:
        """Return what a book says on an essential, in the section that the table chose if it chose one."""
        rereading.public_books(book.id)
        bookmark = self.chosen[book.id].sections.get(essential) if book.id in self.chosen else None
        return excerpts.excerpt(self.table_id, book.id, essential, bookmark)

    def match_in_play(self) -> "AnyMatch | None":
        """Return the game that the table started last, unless it is over or cannot be read."""
        with suppress(ValueError):  # A later version's events.
            match = self._latest_match(None)
            return match if match and match.in_play else None
        return None

    def table_state(self, games: Iterable[str]) -> "TableState":
        """Return what Ask is told of the table, for a message about these games."""
        from referee.asking.table_state import TableState  # Late, so that the other ops do not wait for Tonight.

        noted: dict[str, Tonight] = {}
        for game in (None, *games):
            with suppress(ValueError):  # A later version's events. The rules still answer.
                if game not in noted and (tonight := self._tonight_in(game)):
                    noted[tonight.game] = tonight
        return TableState(self.table_id, list(self.rulings.values()), list(noted.values()))

    def _latest_match(self, game: str | None) -> "AnyMatch | None":
        """Return the last game of this kind, or of any, that was started and not called off."""
        if self.table is None:
            return None
        from calculators.replay import replay  # Late, as above.

        for key, of in reversed(self.table.games.played_here()):
            played = self.table.games.get(key) if game in (None, of) else None
            if played and not (match := replay(played.events)).called_off:
                return match
        return None

    def _note(self, game: str) -> Any:
        """Return the table's note on a game's components. One that cannot be read counts as empty."""
        kind = logic_of(game).tonight.note
        with suppress(ValueError):
            if self.table and kind.name:
                return kind.read(self.table.document(RecordKind.COMPONENT_NOTE, kind.name))
        return kind.read(None)

    def _tonight_in(self, game: str | None) -> "Tonight | None":
        from calculators.tonight.night import Night  # Late, as above.
        from referee.asking.table_state import Tonight

        if match := self._latest_match(game):
            ruled = (ruling for ruling in self.rulings.values() if ruling.game == match.game)
            night = Night(match, self._note(match.game), readings_of(ruled, library()))
            return Tonight(match.game, night, night.note)
        if self.table and game and (note := self._note(game)) and note.model_fields_set:
            return Tonight(game, None, note)
        return None


NO_KEY = Caller()
