"""The calculator to offer for a question that sounds like one of its `asks`."""

from calculators.core.working import AnyCalculator
from calculators.registry import calculators_of
from rules_kb.search.index import Found, GameIndex
from rules_kb.search.phrasebook import Phrasebook

_WANTS_A_FIGURE = frozenset(["odds", "chances", "probability", "calculate", "calculator", "average", "percent"])
_PROBABLY_COVERED = 0.5
_NEARLY_AS_LIKE = 0.02


class CalculatorOffers:
    """Holds the ways that players ask for each calculator, which the model reads once for each game."""

    def __init__(self) -> None:
        self._asks: dict[GameIndex, tuple[list[AnyCalculator], Phrasebook]] = {}

    def asks_in(self, index: GameIndex) -> tuple[list[AnyCalculator], Phrasebook]:
        """Return a phrasebook of every way to ask for a game's calculators, after the calculator of each phrase."""
        if index not in self._asks:
            asks = [(calculator, ask) for calculator in calculators_of(index.game.id) for ask in calculator.asks]
            phrasebook = index.phrasebook([ask for _, ask in asks] or [""], keep_as=f"{index.game.id}-calculators")
            self._asks[index] = [calculator for calculator, _ in asks], phrasebook
        return self._asks[index]

    def find(self, searched: list[Found]) -> AnyCalculator | None:
        """Return the calculator that a question is most like a request for, if it is like enough."""
        offers = []
        for found in searched:
            calculators, phrasebook = self.asks_in(found.index)
            likeness = phrasebook.likeness(found.query).blended()
            if calculators and likeness.max() >= _least_likeness(found):
                offers.append((float(likeness.max()), calculators[int(likeness.argmax())]))
        return max(offers, key=lambda offer: offer[0])[1] if offers else None


def _least_likeness(found: Found) -> float:
    """A calculator must fit about as well as any entry, unless the question plainly wants a figure."""
    least = 0.6 if found.index.encoder else 0.4
    if found.covered > _PROBABLY_COVERED and _WANTS_A_FIGURE.intersection(found.query.words):
        return least / 2
    return max(least, found.nearest - _NEARLY_AS_LIKE)
