import random
from collections import Counter
from itertools import combinations, product
from math import comb

import pytest

from calculators.redoubt.deck import DeckScenario, deck

PRINTED = {"Admiral": 3, "Engineer": 5, "Medical": 2, "Recruiter": 4, "Science": 4, "Security": 2, "Tactical": 4}
DISPUTES = ("redoubt.dispute.red-count", "redoubt.dispute.two-reds", "redoubt.dispute.no-reds")
RULINGS = list(product(("as-dealt", "exactly-two"), ("pick-one", "redeal"), ("play-it-out", "redeal")))


def stands(reds_held, ruled):
    count, two, none = ruled
    return not (
        (count == "exactly-two" and len(reds_held) != 2)
        or (two == "redeal" and any(held > 1 for held in reds_held.values()))
        or (none == "redeal" and not reds_held)
    )


def odds(players, ruled):
    return deck(DeckScenario(players=players, readings=dict(zip(DISPUTES, ruled, strict=True))))


@pytest.mark.parametrize("ruled", RULINGS)
@pytest.mark.parametrize(("players", "reds", "undealt"), [(5, 3, 9), (6, 3, 6), (7, 4, 3)])
def test_the_odds_equal_a_count_of_every_placing_of_the_red_cards(players, reds, undealt, ruled):
    deals = [Counter(at // 3 for at in places if at < 3 * players) for places in combinations(range(24), reds)]
    deals = [deal for deal in deals if stands(deal, ruled)]
    sizes, result = Counter(map(len, deals)), odds(players, ruled)
    assert (result.cards, result.red_cards, result.dealt, result.undealt) == (24, reds, 24 - undealt, undealt)
    assert result.red_players == pytest.approx({count: sizes[count] / len(deals) for count in range(reds + 1)})
    assert result.two_reds_chance == pytest.approx(sum(deal.total() > len(deal) for deal in deals) / len(deals))


@pytest.mark.parametrize("ruled", [RULINGS[0], RULINGS[-1]])
def test_the_chance_of_each_character_agrees_with_dealing(ruled):
    starred = {"Admiral", "Engineer", "Recruiter", "Science"}
    cards = [(name, copy == 0 and name in starred) for name, count in PRINTED.items() for copy in range(count)]
    dice, seen, hands = random.Random(1), Counter(), 0
    while hands < 28_000:
        dice.shuffle(cards)
        if stands(Counter(at // 3 for at in range(21) if cards[at][1]), ruled):
            hands += 7
            seen.update(name for seat in range(7) for name in {name for name, _ in cards[3 * seat : 3 * seat + 3]})
    chances = {character.name: character.in_hand for character in odds(7, ruled).characters}
    assert chances == pytest.approx({name: seen[name] / hands for name in PRINTED}, abs=0.005)


@pytest.mark.parametrize("players", [4, 8, "5", None])
def test_other_player_counts_are_refused(players):
    with pytest.raises(ValueError, match="from 5 to 7"):
        DeckScenario(players=players)


def test_the_headline_names_both_counts_of_a_tie():
    cards = deck(DeckScenario(players=7, readings={"redoubt.dispute.two-reds": "redeal"}))
    assert cards.red_players[3] == cards.red_players[4]
    assert "most often 3 or 4" in cards.headline


@pytest.mark.parametrize("reds", [0, 1, 2])
def test_the_odds_from_a_hand_agree_with_placing_the_other_red_cards(reds):
    hand = [{"character": name, "red": at < reds} for at, name in enumerate(("engineer", "science", "medical"))]
    result = deck(DeckScenario(players=6, hand=hand))
    # The 21 unseen cards fill five hands of three, and six stay in the deck.
    ways = Counter(len({place // 3 for place in places if place < 15}) for places in combinations(range(21), 3 - reds))
    wanted = {others + bool(reds): count / ways.total() for others, count in ways.items()}
    assert {count: chance for count, chance in result.red_players.items() if chance} == pytest.approx(wanted)
    in_hand = {character.name: character.in_hand for character in result.characters}
    assert in_hand["Medical"] == pytest.approx(3 / 21)
    assert in_hand["Engineer"] == pytest.approx(1 - comb(17, 3) / comb(21, 3))


def test_a_hand_must_come_from_the_deck():
    with pytest.raises(ValueError, match="with 5 players the deck has 0 Red Admiral cards"):
        DeckScenario(players=5, hand=[{"character": "admiral", "red": True}, *[{"character": "tactical"}] * 2])
