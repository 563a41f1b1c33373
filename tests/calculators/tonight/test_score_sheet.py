import random

import pytest

from calculators.registry import logic_of
from calculators.replay import replay
from calculators.tonight.events import QuestionError
from calculators.tonight.score_sheet import PointsAdded, RoundScored, ScoringChosen, TeamsChosen
from calculators.tonight.seats import TurnGiven
from tests.calculators.tonight.evenings import Evening


def scored(number, *points):
    return RoundScored(round=number, points=tuple(enumerate(points)))


def totals(evening):
    return [(side.called(evening.match.names), side.total) for side in evening.state.standings]


@pytest.mark.parametrize("seed", range(5))
def test_totals_equal_a_ledger_kept_by_hand_whatever_the_tally_and_teams(seed):
    draw, evening, cells, loose = random.Random(seed), Evening("a-book", 4), {}, [0] * 4
    for _ in range(40):
        seat, points = draw.randrange(4), draw.randint(-20, 50)
        number = draw.randint(1, len(evening.state.rounds) + 1)
        if draw.random() < 0.5:
            evening.add(PointsAdded(seat=seat, points=points))
            loose[seat] += points
        else:
            evening.add(RoundScored(round=number, points=[(seat, points)]))
            cells[number, seat] = points
        evening.add(ScoringChosen(tally=draw.choice(["rounds", "totals"])))
    own = [loose[seat] + sum(points for (_, whose), points in cells.items() if whose == seat) for seat in range(4)]
    assert dict(totals(evening)) == dict(zip(evening.match.names, own, strict=True))
    evening.play(TeamsChosen(teams=(1, None, 1, None)))
    assert dict(totals(evening)) == {"Ann & Cy": own[0] + own[2], "Bob": own[1], "Dee": own[3]}


def test_the_lowest_can_win_and_a_tie_has_two_leaders():
    evening = Evening("a-book", 3)
    assert evening.state.leaders == []
    evening.play(scored(1, 5, 0, 0))
    assert [side.seats for side in evening.state.leaders] == [(0,)]
    evening.play(ScoringChosen(wins="lowest"))
    assert [side.seats for side in evening.state.leaders] == [(1,), (2,)]


def test_two_phones_each_enter_their_own_points_in_one_round_and_are_asked_only_if_they_clash():
    evening = Evening("a-book", 2)
    assert evening.add(RoundScored(round=1, points=[(0, 7)]), seen=1, at=0)
    assert evening.add(RoundScored(round=1, points=[(1, 3)]), seen=1, at=1)
    assert evening.state.rounds == ((7, 3),)
    with pytest.raises(QuestionError, match="Round 1, corrected: 8 for Ann"):
        evening.add(RoundScored(round=1, points=[(0, 8)]), seen=1, at=2)


def test_the_same_round_from_a_second_phone_is_queried_although_it_came_as_the_next():
    evening = Evening("a-book", 2)
    evening.add(scored(1, 4, 9), seen=1, at=0)
    with pytest.raises(QuestionError, match="already noted"):
        evening.add(scored(2, 4, 9), seen=2, at=10)


def test_two_phones_that_tap_next_move_the_marker_once():
    evening = Evening("a-book", 3)
    assert [evening.add(TurnGiven(seat=1), seen=1) for _ in range(2)] == [True, False]
    assert (evening.state.turn, evening.state.next_turn) == (1, 2)


def test_a_round_cannot_be_undone_from_under_a_later_one_and_a_blank_last_round_goes():
    evening = Evening("a-book", 2).play(scored(1, 1, 2), scored(2, 3, 4))
    with pytest.raises(ValueError, match="later"):
        evening.undo(1)
    assert evening.play(scored(2, None, None)).state.rounds == ((1, 2),)


@pytest.mark.parametrize(
    "event",
    [PointsAdded(seat=2, points=1), TurnGiven(seat=2), scored(1, 1, 1, 1), scored(2, 1), TeamsChosen(teams=[1])],
)
def test_what_does_not_fit_the_game_is_refused(event):
    with pytest.raises(ValueError, match=r"not in this game|not been scored|has 2 players"):
        Evening("a-book", 2).add(event)


def test_a_game_that_was_stored_with_only_its_people_and_winner_opens():
    match = replay(
        [
            {"id": "a", "kind": "started", "game": "a-book", "seats": [{"name": "Ann"}, {"name": "Bo"}]},
            {"id": "b", "kind": "renamed", "names": {"1": "Bob"}},
            {"id": "c", "kind": "finished", "winners": [1]},
        ]
    )
    assert (match.winners, match.state.has_points) == (("Bob",), False)


def test_the_next_game_is_scored_the_same_way():
    last = Evening("a-book", 2).play(ScoringChosen(tally="rounds", wins="lowest"), scored(1, 5, 6))
    state = Evening("a-book", 3).play(logic_of("a-book").tonight.carried_over(last.state)).state
    assert (state.tally, state.wins, state.has_points) == ("rounds", "lowest", False)
