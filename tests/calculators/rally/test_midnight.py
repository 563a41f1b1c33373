from itertools import product

import pytest

from calculators.rally.catalogue import MIDNIGHT, MOVE
from tests.calculators.rally.playing import at, ruled, run


@pytest.mark.parametrize("order", ["boost-then-reverse", "boost-forward"])
@pytest.mark.parametrize("backward", ["counts", "forward-only"])
@pytest.mark.parametrize("hour", range(1, 24))
def test_the_ways_are_the_cards_that_finish_when_played(hour, backward, order):
    dial = {
        "figures": at(hour, 9, 9, 9, 9),
        "wanderers": ["yellow"],
        "readings": ruled(backward_midnight=backward, modifier_order=order),
    }
    finishing = set()
    for number, jump, boost, deja_vu in product(range(1, 7), (-1, 0, 1), range(4), (False, True)):
        moved = run(
            MOVE,
            **dial,
            card=[["red", number], ["blue", 7 - number]],
            time_jump={1: "red", -1: "blue"}.get(jump),
            booster={"colour": "red", "value": boost} if boost else None,
            deja_vu=deja_vu,
        )
        forwards_with_deja_vu = deja_vu and hour > 12
        if moved["round_winner"] == "red" and not forwards_with_deja_vu:
            finishing.add((number, jump, boost, deja_vu))
    ways = run(MIDNIGHT, **dial, colour="red", largest_booster=3)["ways"]
    assert sorted(tuple(way.values()) for way in ways) == sorted(finishing)


@pytest.mark.parametrize(
    ("hour", "headline"),
    [
        (21, "Red has 3 hours to go. Play a 3, or see 2 other ways."),
        (17, "Red has 7 hours to go. Play a 6 with Time Jump."),
        (7, "Red has 17 hours to go. Play a 6 with Time Jump and Déjà Vu."),
        (12, "Red has 12 hours to go, and none of the plays tried lands it in one turn."),
        (24, "Red is on midnight already."),
    ],
)
def test_the_headline_gives_the_simplest_way(hour, headline):
    assert run(MIDNIGHT, figures=at(hour, 9, 9, 9, 9), colour="red")["headline"] == headline


@pytest.mark.parametrize(
    ("reading", "found"), [("no-boosters", False), ("replace-specials", True), ("choose-pile", True)]
)
def test_five_players_have_boosters_only_by_house_rule(reading, found):
    ways = run(MIDNIGHT, figures=at(15, 9, 9, 9, 9), colour="red", readings=ruled(five_boosters=reading))["ways"]
    assert bool(ways) == found
