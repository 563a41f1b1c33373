"""The character deck, and the exact odds of the deal."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from itertools import product
from math import comb, prod
from typing import Annotated

from calculators import facts
from calculators.inputs import about, between
from calculators.wording import as_float, counted, listed, percent
from calculators.working import Outcome, Scenario, Working
from rules_kb.models import Frozen

Deal = tuple[int, ...]
"""How many red cards each player gets, fewest first."""


class RedCount(StrEnum):
    AS_DEALT = "as-dealt"
    EXACTLY_TWO = "exactly-two"


class NoReds(StrEnum):
    PLAY_IT_OUT = "play-it-out"
    REDEAL = "redeal"


class TwoReds(StrEnum):
    PICK_ONE = "pick-one"
    REDEAL = "redeal"


class DeckRow(Frozen):
    character: str
    entry: str
    cards: int
    red_cards: int
    red_from: int | None

    def reds(self, players: int) -> int:
        return self.red_cards if self.red_from is not None and players >= self.red_from else 0


class DeckScenario(Scenario):
    players: Annotated[int, between(5, 7), about("Players", "How many are dealt in.")]


class CharacterCards(Frozen):
    """`in_hand` is the chance that one player's dealt cards include this character, before alignments are chosen."""

    name: str
    entry: str
    cards: int
    red_cards: int
    in_hand: float


class Deck(Outcome):
    """Every chance is for the deal that is played, after any redeal that the readings call for."""

    cards: int
    red_cards: int
    dealt: int
    undealt: int
    red_players: dict[int, float]
    two_reds_chance: float
    characters: tuple[CharacterCards, ...]


def deck(scenario: DeckScenario) -> Deck:
    working, players = Working(scenario), scenario.players
    rows = facts.rows("redoubt.deck", DeckRow)
    cards, reds = sum(row.cards for row in rows), sum(row.reds(players) for row in rows)
    dealt = players * _cards_each()
    red_names = listed(row.character for row in rows if row.reds(players))
    working.step(
        f"With {players} players, {reds} of the {cards} cards are red: {red_names}.",
        "redoubt.deck",
        "redoubt.settled.half-admiral",
    )
    working.step(
        f"{players} hands of {_cards_each()} use {dealt} cards, and {cards - dealt} stay in the deck.",
        "redoubt.dealing",
    )
    working.step("Everyone who is dealt a red card must be red. Red cards may stay in the deck.", "redoubt.alignment")
    deals = _played(_deals(players, reds, cards - dealt), working)
    red_players = {
        count: sum((chance for deal, chance in deals.items() if _invaders(deal) == count), Fraction())
        for count in range(reds + 1)
    }
    return working.outcome(
        Deck,
        _headline(players, red_players, _two_reds(deals)),
        cards=cards,
        red_cards=reds,
        dealt=dealt,
        undealt=cards - dealt,
        red_players={count: as_float(chance) for count, chance in red_players.items()},
        two_reds_chance=as_float(_two_reds(deals)),
        characters=[_character(row, players, deals, reds, cards - reds) for row in rows],
    )


def _cards_each() -> int:
    return facts.number("redoubt.dealing", "cards_each")


def _invaders(deal: Deal) -> int:
    return sum(reds > 0 for reds in deal)


def _two_reds(deals: dict[Deal, Fraction]) -> Fraction:
    return sum((chance for deal, chance in deals.items() if max(deal) > 1), Fraction())


def _deals(players: int, reds: int, undealt: int) -> dict[Deal, Fraction]:
    """Counts the sets of places in a shuffled deck that the red cards can take."""
    ways: Counter[Deal] = Counter()
    for deal in product(range(_cards_each() + 1), repeat=players):
        if 0 <= (left := reds - sum(deal)) <= undealt:
            ways[tuple(sorted(deal))] += comb(undealt, left) * prod(comb(_cards_each(), held) for held in deal)
    return {deal: Fraction(count, ways.total()) for deal, count in ways.items()}


def _played(deals: dict[Deal, Fraction], working: Working) -> dict[Deal, Fraction]:
    """The deals that the readings let stand, with their chances scaled back up to 1."""
    if working.reading("redoubt.dispute.red-count", RedCount) is RedCount.EXACTLY_TWO:
        deals = {deal: chance for deal, chance in deals.items() if _invaders(deal) == 2}
        working.step(
            "The deal is arranged for exactly two invaders. These odds take every such deal as equally likely.",
            "redoubt.dispute.red-count",
            ours=True,
        )
    doubled = percent(_two_reds(deals) / sum(deals.values()))
    if working.reading("redoubt.dispute.two-reds", TwoReds) is TwoReds.REDEAL:
        deals = {deal: chance for deal, chance in deals.items() if max(deal) <= 1}
        result = "Those are dealt again, and left out of the odds."
    else:
        result = "That player picks one, and is one invader."
    working.step(f"In {doubled} of deals someone gets two or more red cards. {result}", "redoubt.dispute.two-reds")
    if not all(map(_invaders, deals)) and working.reading("redoubt.dispute.no-reds", NoReds) is NoReds.REDEAL:
        deals = {deal: chance for deal, chance in deals.items() if _invaders(deal)}
        working.step("A game with no invader does not count, and is left out of the odds.", "redoubt.dispute.no-reds")
    total = sum(deals.values())
    return {deal: chance / total for deal, chance in deals.items()}


def _character(row: DeckRow, players: int, deals: dict[Deal, Fraction], reds: int, blues: int) -> CharacterCards:
    own_reds = row.reds(players)

    def missing(red: int) -> Fraction:
        """The chance that a hand with this many red cards lacks the character."""
        blue = _cards_each() - red
        without = comb(reds - own_reds, red) * comb(blues - (row.cards - own_reds), blue)
        return Fraction(without, comb(reds, red) * comb(blues, blue))

    lacks = sum((chance * missing(red) / players for deal, chance in deals.items() for red in deal), Fraction())
    return CharacterCards(
        name=row.character, entry=row.entry, cards=row.cards, red_cards=own_reds, in_hand=as_float(1 - lacks)
    )


def most_often(odds: Mapping[int, Fraction] | Mapping[int, float]) -> str:
    """The likeliest number of red players with its chance, or each of them in a tie."""
    best = max(float(chance) for chance in odds.values())
    counts = [count for count, chance in odds.items() if float(chance) == best]
    return f"most often {listed(counts, 'or')} ({percent(best)}{' each' if len(counts) > 1 else ''})"


def _headline(players: int, red_players: dict[int, Fraction], two_reds: Fraction) -> str:
    possible = [count for count, chance in red_players.items() if chance]
    if len(possible) == 1:
        always = f"There are always {counted(possible[0], 'invader')}."
        return f"{always} One is dealt two or more reds in {percent(two_reds)} of games."
    return f"With {players} players there are {possible[0]} to {possible[-1]} invaders, {most_often(red_players)}."
