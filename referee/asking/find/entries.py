"""Looks a question up among the entries of one checked game, or of all."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from calculators.core.working import AnyCalculator
from referee.asking.find.calculator_offers import CalculatorOffers
from referee.asking.find.pairs import Pair, pair_in
from referee.asking.find.rulings import RulingFinder
from referee.asking.read import Question
from referee.asking.table_state import TableState
from referee.table.rulings import Ruling
from rules_kb.models import Entry
from rules_kb.search.engine import Search
from rules_kb.search.index import HITS, GameIndex, Hit
from rules_kb.text.people import by_name


@dataclass(frozen=True)
class FoundEntries:
    """The entries nearest to one question, best first, and what else the verdict weighs."""

    hits: list[Hit]
    chance_covered: float = 0.0
    """The chance that the rules answer the question at all."""
    rivals: Sequence[Hit] = ()
    """The best hit of each other game, when all were searched."""
    exact: bool = False
    """Whether the question is only the name of an entry, or of a `section`."""
    section: tuple[str, list[Entry]] | None = None
    pair: Pair | None = None
    follows: bool = False
    """Whether the best hit was found by reading the question with the one before it."""
    names_a_player: bool = False
    model_is_loading: bool = False
    rulings: list[Ruling] = field(default_factory=list)
    calculator: AnyCalculator | None = None


class EntryFinder:
    """Searches one checked game, or all, for one table. `note` says why it goes by words alone, if it does."""

    def __init__(
        self, search: Search, offers: CalculatorOffers, game: str | None, table: TableState, *, model_is_loading: bool
    ) -> None:
        self._library, self._offers, self._players = search.library, offers, table.players
        self._model_is_loading = model_is_loading
        self._indexes = [search.index(each) for each in search.searched(game)]
        self._rulings = RulingFinder(table.rulings, self._indexes, search.library)
        has_model = all(index.encoder for index in self._indexes)
        self.note = None if has_model else f"Searching by words alone: {search.words_only_because}."

    def find(self, question: Question) -> FoundEntries:
        """Search each game for the question, and put what they found together."""
        searched = [
            index.find(question.text, question.after, self._players, typed_together=question.is_later)
            for index in self._indexes
        ]
        if not searched:  # A game of the user's own may have no entries yet.
            return FoundEntries([])
        searched.sort(key=lambda found: -found.hits[0].confidence)
        best, *others = searched
        pair = pair_in(best, self._library)
        if pair:
            hits = pair.hits
        elif others:
            hits = sorted((hit for found in searched for hit in found.hits), key=lambda hit: -hit.confidence)[:HITS]
        else:
            hits = best.hits
        return FoundEntries(
            hits,
            chance_covered=max(found.covered for found in searched),
            rivals=[found.hits[0] for found in others],
            exact=best.exact,
            section=best.section,
            pair=pair,
            follows=any(found.follows and found.hits[0] == hits[0] for found in searched),
            names_a_player=self._names_a_player(question.text, best.index),
            model_is_loading=self._model_is_loading,
            rulings=self._rulings.find(searched, hits),
            calculator=self._offers.find(searched),
        )

    def _names_a_player(self, question: str, index: GameIndex) -> bool:
        """Say whether the question has one of tonight's names. One that is also a word of the rules is passed over."""
        if not self._players:
            return False
        names = by_name(self._players, {})
        return any(word.name in names for word in index.corpus.people_in(question, self._players))
