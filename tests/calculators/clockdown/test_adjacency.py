from itertools import combinations

import pytest

from calculators.clockdown.adjacency import Standpoint, adjacency
from calculators.core.refusals import explain

GAP = "clockdown.dispute.broken-gap"
OUT = "clockdown.dispute.paradox-out"


def reach(circle="ABCDEF", broken="", player="A", **more):
    return adjacency(Standpoint(circle=list(circle), broken=list(broken), player=player, **more))


def adjacent_pairs(circle, broken, gap):
    """Close-up takes the broken out before pairing, and leave-gap after."""
    ring = [name for name in circle if name not in broken] if gap == "close-up" else list(circle)
    pairs = [{ring[place - 1], name} for place, name in enumerate(ring)]
    return [pair for pair in pairs if len(pair) == 2 and pair.isdisjoint(broken)]


@pytest.mark.parametrize("gap", ["close-up", "leave-gap"])
@pytest.mark.parametrize("circle", ["ABCDEF", "ABCDEFG"])
def test_every_small_circle_matches_pairing_by_hand(circle, gap):
    for broken in (chosen for size in range(len(circle) + 1) for chosen in combinations(circle, size)):
        for player in circle:
            found = reach(circle, broken, player, readings={GAP: gap})
            now, on_turn = (adjacent_pairs(circle, down, gap) for down in (broken, set(broken) - {player}))
            expected = tuple(name for name in circle if {name, player} in now)
            assert found.adjacent == found.can_capture == found.sees_scope_card == expected
            assert found.can_hit == tuple(name for name in circle if name not in (player, *expected))
            assert found.adjacent_on_turn == tuple(name for name in circle if {name, player} in on_turn)


def test_the_gap_is_met_only_beside_a_broken_player():
    assert reach(broken="D").readings == {}
    assert reach(broken="B").readings == {GAP: "close-up"}


@pytest.mark.parametrize(
    ("reading", "adjacent", "can_hit"), [("leaves-circle", "DG", "BEF"), ("stays-obstacle", "G", "BDEF")]
)
def test_a_paradox_who_is_out_is_never_a_target(reading, adjacent, can_hit):
    found = reach("ABCDEFG", "B", out="C", readings={OUT: reading})
    assert (found.adjacent, found.can_hit) == (tuple(adjacent), tuple(can_hit))


@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        ({"circle": "ABCDE"}, "circle: must have 6 to 17 names"),
        ({"circle": "ABCDEFGHIJKLMNOPQR"}, "circle: must have 6 to 17 names"),
        ({"circle": "ABCDEa"}, "circle: 'a' is there twice"),
        ({"broken": "Z"}, "broken: 'Z' must be one of"),
        ({"player": "Z"}, "player: 'Z' must be one of"),
        ({"out": "C"}, "out: only the Paradox"),
        ({"circle": "ABCDEFG", "out": "A"}, "player: 'A' is out"),
    ],
)
def test_refusals_name_the_field(scenario, message):
    with pytest.raises(ValueError) as refusal:
        reach(**scenario)
    assert message in explain(refusal.value)
