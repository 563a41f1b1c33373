"""The character deck, and the exact odds of the deal."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import Annotated, Self

from pydantic import StrictBool, model_validator

from calculators.core import facts
from calculators.core.fields import about
from calculators.core.inputs import ImpossibleError, Input, between, sized
from calculators.core.wording import as_float, counted, listed, percent
from calculators.core.working import Outcome, Scenario, Working
from rules_kb.models import Frozen

Deal = tuple[int, ...]
"""How many red cards each player gets, fewest first. A hand that is known comes last."""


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


class Character(StrEnum):
    ADMIRAL = "admiral"
    ENGINEER = "engineer"
    MEDICAL = "medical"
    RECRUITER = "recruiter"
    SCIENCE = "science"
    SECURITY = "security"
    TACTICAL = "tactical"


class Card(Input):
    character: Annotated[Character, about("Character", "The character on the card.")]
    red: Annotated[StrictBool, about("Red", "Whether it is the red copy.")] = False

    @property
    def label(self) -> str:
        return f"{'Red' if self.red else 'Blue'} {self.character.title()}"


def cards_each() -> int:
    return facts.number("redoubt.dealing", "cards_each")


def full_deck(players: int) -> Counter[Card]:
    cards: Counter[Card] = Counter()
    for row in facts.rows("redoubt.deck", DeckRow):
        for red, count in ((False, row.cards - row.reds(players)), (True, row.reds(players))):
            cards[Card(character=Character(row.character.lower()), red=red)] = count
    return +cards


class DeckScenario(Scenario):
    players: Annotated[int, between(5, 7), about("Players", "How many are dealt in.")]
    hand: Annotated[
        Annotated[tuple[Card, ...], sized(cards_each(), cards_each(), "cards")] | None,
        about("Your hand", "The cards that you were dealt, your alignment among them. The odds then allow for them."),
    ] = None

    @model_validator(mode="after")
    def _dealt_from_the_deck(self) -> Self:
        for card in Counter(self.hand or ()) - (deck := full_deck(self.players)):
            raise ValueError(
                f"hand: with {self.players} players the deck has {counted(deck[card], f'{card.label} card')}"
            )
        return self


class CharacterCards(Frozen):
    """`in_hand` is the chance that one player's dealt cards include this character, before alignments are chosen.

    Given your hand, it is for any one of the others.
    """

    name: str
    entry: str
    cards: int
    red_cards: int
    in_hand: float


class Deck(Outcome):
    """Every chance is for the deal that is played, after any redeal that the readings call for.

    Given your hand, `red_players` still counts you if you are red.
    """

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
    dealt = players * cards_each()
    red_names = listed(row.character for row in rows if row.reds(players))
    working.step(
        f"With {players} players, {reds} of the {cards} cards are red: {red_names}.",
        "redoubt.deck",
        "redoubt.settled.half-admiral",
    )
    working.step(
        f"{players} hands of {cards_each()} use {dealt} cards, and {cards - dealt} stay in the deck.",
        "redoubt.dealing",
    )
    working.step("Everyone who is dealt a red card must be red. Red cards may stay in the deck.", "redoubt.alignment")
    unseen = full_deck(players) - Counter(scenario.hand or ())
    mine = (sum(card.red for card in scenario.hand),) if scenario.hand else ()
    others = players - len(mine)
    if mine:
        working.step(
            f"You hold {counted(mine[0], 'red card')}, so the other {others} hands come from "
            f"{unseen.total()} cards with {reds - mine[0]} red.",
            "redoubt.dealing",
        )
    deals = {deal + mine: chance for deal, chance in _deals(others, reds - sum(mine), cards - dealt).items()}
    deals = _played(deals, working)
    red_players = {
        count: sum((chance for deal, chance in deals.items() if _invaders(deal) == count), Fraction())
        for count in range(reds + 1)
    }
    hands: dict[int, Fraction] = defaultdict(Fraction)
    for deal, chance in deals.items():
        for held, count in Counter(deal[:others]).items():
            hands[held] += chance * count / others
    return working.outcome(
        Deck,
        _own_headline(deals, others) if mine else _headline(players, red_players, _two_reds(deals)),
        cards=cards,
        red_cards=reds,
        dealt=dealt,
        undealt=cards - dealt,
        red_players={count: as_float(chance) for count, chance in red_players.items()},
        two_reds_chance=as_float(_two_reds(deals)),
        characters=[_character(row, players, hands, unseen) for row in rows],
    )


def _invaders(deal: Deal) -> int:
    return sum(reds > 0 for reds in deal)


def _two_reds(deals: dict[Deal, Fraction]) -> Fraction:
    return sum((chance for deal, chance in deals.items() if max(deal) > 1), Fraction())


def _deals(players: int, reds: int, undealt: int) -> dict[Deal, Fraction]:
    """Return the chance of each deal, by counting the places in a shuffled deck that the red cards can take."""
    ways, each = {}, cards_each()
    for deal in combinations_with_replacement(range(each + 1), players):
        if 0 <= (left := reds - sum(deal)) <= undealt:
            seatings = factorial(players) // prod(map(factorial, Counter(deal).values()))
            ways[deal] = seatings * comb(undealt, left) * prod(comb(each, held) for held in deal)
    return {deal: Fraction(count, sum(ways.values())) for deal, count in ways.items()}


def _require_any(deals: dict[Deal, Fraction]) -> None:
    if not deals:
        raise ImpossibleError("hand: under the readings in force, such a hand is dealt again")


def _played(deals: dict[Deal, Fraction], working: Working) -> dict[Deal, Fraction]:
    """Return the deals that the readings let stand, with their chances scaled back up to 1."""
    if working.reading("redoubt.dispute.red-count", RedCount) is RedCount.EXACTLY_TWO:
        deals = {deal: chance for deal, chance in deals.items() if _invaders(deal) == 2}
        working.step(
            "The deal is arranged for exactly two invaders. These odds take every such deal as equally likely.",
            "redoubt.dispute.red-count",
            ours=True,
        )
    _require_any(deals)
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
    _require_any(deals)
    total = sum(deals.values())
    return {deal: chance / total for deal, chance in deals.items()}


def _character(row: DeckRow, players: int, hands: Mapping[int, Fraction], unseen: Counter[Card]) -> CharacterCards:
    """Return a character's cards, and the chance that a hand holds one.

    That hand comes from the `unseen` cards, and `hands` has the chance of each number of reds in it.
    """
    own_reds = row.reds(players)
    colours = Counter(card.red for card in unseen.elements())
    rest = Counter(card.red for card in unseen.elements() if card.character != row.character.lower())

    def missing(red: int) -> Fraction:
        """Return the chance that a hand with this many red cards lacks the character."""
        blue = cards_each() - red
        without = comb(rest[True], red) * comb(rest[False], blue)
        return Fraction(without, comb(colours[True], red) * comb(colours[False], blue))

    lacks = sum((chance * missing(red) for red, chance in hands.items()), Fraction())
    return CharacterCards(
        name=row.character, entry=row.entry, cards=row.cards, red_cards=own_reds, in_hand=as_float(1 - lacks)
    )


def likeliest(odds: Mapping[int, Fraction] | Mapping[int, float]) -> list[int]:
    """Return the likeliest number of red players, or each of them in a tie."""
    best = max(float(chance) for chance in odds.values())
    return [count for count, chance in odds.items() if float(chance) == best]


def most_often(odds: Mapping[int, Fraction] | Mapping[int, float]) -> str:
    """Return the likeliest number of red players with its chance, or each of them in a tie."""
    counts = likeliest(odds)
    best = float(odds[counts[0]])
    return f"most often {listed(counts, 'or')} ({percent(best)}{' each' if len(counts) > 1 else ''})"


def _own_headline(deals: dict[Deal, Fraction], others: int) -> str:
    odds: dict[int, Fraction] = defaultdict(Fraction)
    for deal, chance in deals.items():
        odds[_invaders(deal[:others])] += chance
    each = (
        f"Any one of them is red {percent(sum(count * chance for count, chance in odds.items()) / others)} of the time."
    )
    if len(odds) == 1:
        return f"Given your hand, {min(odds)} of the other {others} players must be red. {each}"
    spread = f"{min(odds)} to {max(odds)} of the other {others} players are red"
    return f"Given your hand, {spread}, {most_often(dict(sorted(odds.items())))}. {each}"


def _headline(players: int, red_players: dict[int, Fraction], two_reds: Fraction) -> str:
    possible = [count for count, chance in red_players.items() if chance]
    if len(possible) == 1:
        always = f"There are always {counted(possible[0], 'invader')}."
        return f"{always} One is dealt two or more reds in {percent(two_reds)} of games."
    return f"With {players} players there are {possible[0]} to {possible[-1]} invaders, {most_often(red_players)}."
