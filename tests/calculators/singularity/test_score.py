from itertools import product

import pytest

from calculators.singularity.score import FinalCount, score

TIE, NO_SURVIVOR = "singularity.dispute.tie", "singularity.dispute.no-survivor"


@pytest.mark.parametrize("reading", ["leaders-share", "survivor-wins"])
def test_every_small_game_agrees_with_ranking_the_players(reading):
    for a, b, c, left in product(range(5), range(5), range(5), (1, 2)):
        ranks = {"A": (a, 0), "B": (b, 0), "C": (c + left, 1)}
        best = tuple(name for name in ranks if ranks[name] == max(ranks.values()))
        fields = {"collected": {"A": a, "B": b, "C": c}, "survivor": "C", "pieces_left": left}
        if a + b + c + left > 6:
            with pytest.raises(ValueError, match="3 players have only 6 pieces"):
                FinalCount(**fields)
            continue
        result = score(FinalCount(**fields, readings={TIE: reading}))
        assert result.winners == (("C",) if best[1:] and reading == "survivor-wins" else best)
        assert ("count again" in result.headline) == (a + b + c + left < 6)


@pytest.mark.parametrize(("reading", "winners"), [("captures-only", ("A", "B")), ("mover-is-last", ("B",))])
def test_a_cleared_board(reading, winners):
    count = FinalCount(
        collected={"A": 2, "B": 2}, survivor=None, pieces_left=0, mover="B", readings={NO_SURVIVOR: reading}
    )
    assert score(count).winners == winners


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"survivor": "Z"}, "survivor: must be A or B"),
        ({"pieces_left": 0}, "pieces_left"),
        ({"collected": {"A": 1}}, "2 to 6"),
        ({"collected": {"A": 1, "B": -1}}, "0 to 99"),
        ({"collected": {"A": 1, "a": 1}}, "twice"),
        ({"collected": {"A": 1, "A ": 2, "B": 0}}, "must differ"),
        ({"survivor": None, "pieces_left": 0, "readings": {NO_SURVIVOR: "mover-is-last"}}, "mover"),
    ],
)
def test_impossible_input_names_its_field(fields, named):
    with pytest.raises(ValueError, match=named):
        score(FinalCount(**{"collected": {"A": 1, "B": 1}, "survivor": "A", "pieces_left": 2} | fields))
