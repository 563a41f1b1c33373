import pytest

from calculators.tonight.events import Finished
from calculators.tonight.score_sheet import PointsAdded, RoundScored, ScoringChosen, TeamsChosen
from calculators.tonight.seats import TurnGiven
from referee.asking.table_state import Tonight
from referee.asking.tonight import answering
from tests.calculators.tonight.evenings import Evening

ROUND = RoundScored(round=1, points=[(0, 12), (1, 30), (2, 7)])
TOTALS = "Totals: 30 for Bob, 12 for Ann, 7 for Cy."


def said(question, *events):
    night = Evening("a-book", 3).play(*events).night(me=0)
    result = answering.answer(question, Tonight("a-book", night, None), None, {})
    return result and result.answer


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("who's winning?", f"Bob is in the lead, with 30 points. {TOTALS}"),
        ("what are the scores", f"Bob is in the lead, with 30 points. {TOTALS}"),
        ("who is in last place", f"Cy is last, with 7 points. {TOTALS}"),
        ("who has the most points", f"Bob is highest, with 30 points. {TOTALS}"),
        ("how many points does Cy have", f"Cy has 7 points. {TOTALS}"),
        ("how many points have I got", f"Ann has 12 points. {TOTALS}"),
        ("whats my score", f"Ann has 12 points. {TOTALS}"),
        ("am I winning", f"Ann has 12 points. Bob is in the lead, with 30 points. {TOTALS}"),
        ("whose turn is it", "It is Cy's turn, by the turn marker. Ann is next."),
        ("is it my go", "It is Cy's turn, by the turn marker. Ann is next."),
        ("what round is it", "This is round 2, with 1 round on the score sheet."),
    ],
)
def test_it_answers_from_the_sheet(question, answer):
    assert said(question, ROUND, TurnGiven(seat=2)) == answer


@pytest.mark.parametrize(
    "question",
    [
        "how do I score points",
        "how many points do I score",
        "how many points do I get",
        "how many points is a route of 6",
        "how many points to win",
        "does the highest score win",
        "who wins a tie",
        "what is the highest score",
        "scoring",
        "points",
        "what can I do on my turn",
        "can we play in teams",
        "is the leader last",
    ],
)
def test_a_question_about_the_rules_is_left_to_the_book(question):
    assert said(question, ROUND) is None


def test_where_the_lowest_wins_the_most_is_not_the_lead():
    events = ROUND, ScoringChosen(wins="lowest")
    totals = "Totals, where the lowest wins: 7 for Cy, 12 for Ann, 30 for Bob."
    assert said("who is winning", *events) == f"Cy is in the lead, with 7 points. {totals}"
    assert said("who has the highest score", *events).startswith("Bob is highest")
    assert said("who is losing", *events).startswith("Bob is last")


def test_teams_ties_an_empty_sheet_and_a_finished_game():
    teams = TeamsChosen(teams=(1, None, 1))
    assert said("who leads", ROUND, teams, PointsAdded(seat=2, points=12)).startswith(
        "Ann & Cy are in the lead, with 31"
    )
    assert said("who leads", ROUND, PointsAdded(seat=0, points=18)).startswith("Ann and Bob are in the lead, with 30")
    assert said("who leads") == "No points are on tonight's score sheet yet."
    assert said("whose turn is it").startswith("The turn marker has not been moved from Ann")
    assert said("who leads", ROUND, Finished(winners=(0,))) == f"That game is over. Ann won. {TOTALS}"
