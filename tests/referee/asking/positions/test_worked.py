"""Worked answers against sums done here, under a table's readings, in a conversation, and on the page."""

import json
import re
from itertools import product
from math import comb

import pytest

from referee.asking.table_state import TableState
from referee.asking.worked import Needs, Worked
from referee.render.environment import environment
from referee.table import rulings
from rules_kb.loading import library
from tests import TESTS
from tests.referee.asking.positions.cases import work_out


def ruling(readings):
    """A table that has adopted these readings."""
    return TableState(rulings=[rulings.adopted(library()[dispute], reading) for dispute, reading in readings.items()])


def test_a_rally_move_is_addition_on_a_24_hour_clock():
    for start, number in product(range(1, 24), range(1, 7)):
        forward = work_out(f"I'm on {start} and play a {number}", "rally")
        back = work_out(f"I'm on {start}:00 and play a {number} with deja vu, where do I land?", "rally")
        assert f"land on {(start + number - 1) % 24 + 1:02}:00" in forward.answer
        assert f"land on {(start - number - 1) % 24 + 1:02}:00" in back.answer
        assert ("Special Action" in forward.answer) == (start + number > 24)


@pytest.mark.parametrize(("size", "dice", "to_hit"), [("small", 1, 7), ("medium", 2, 8), ("large", 3, 9)])
def test_the_odds_of_a_kill_match_a_count_of_every_roll(size, dice, to_hit):
    rolls = list(product(range(1, 7), repeat=2 + dice))
    for hp in range(1, 6 * dice + 1):
        chance = sum(sum(roll[:2]) >= to_hit and sum(roll[2:]) >= hp for roll in rolls) / len(rolls)
        answer = work_out(f"she has {hp} hp, odds that one {size} attack kills her?", "claydonia").answer
        assert float(re.search(r"([\d.]+)%", answer)[1]) == pytest.approx(100 * chance, abs=0.051)


@pytest.mark.parametrize(("players", "word", "reds"), [(5, "five", 3), (6, "six", 3), (7, "seven", 4)])
def test_the_odds_of_all_reds_being_players(players, word, reds):
    chance = comb(players, reds) * 3**reds / comb(24, reds)
    assert f"{chance:.1%}" in work_out(f"chance of {reds} invaders with {word} players", "redoubt").answer


def test_a_result_follows_the_tables_reading():
    question = "clockwise Ann, Bob, Cat, Dan, Eve, Fay. Bob is broken. who can Ann capture?"
    readings = {"clockdown.dispute.broken-gap": "leave-gap", "claydonia.dispute.crit-die": "1d12-reroll"}
    usual, ruled = work_out(question, "clockdown"), work_out(question, "clockdown", table=ruling(readings))
    assert (usual.answer, ruled.answer) == ("Ann can capture Cat or Fay.", "Ann can capture Fay.")
    assert [(point.is_ruled, point.otherwise) for point in usual.open_points] == [(False, ruled.answer)]
    assert ruled.input["readings"] == {"clockdown.dispute.broken-gap": "leave-gap"}
    assert "leave-gap" in ruled.link


def test_figures_that_were_not_mentioned_never_set_the_baseline():
    worked = work_out("red 24 blue 20 green 3 score", "rally", table=ruling({"rally.dispute.wanderer-shift": "stays"}))
    assert worked.answer.startswith("Red scores 9 points, Blue 5 and Green 0")


def test_a_house_variant_is_not_shown_as_an_open_point():
    assert work_out("one leg how far", "claydonia").open_points == []


def test_a_sum_that_the_table_has_overruled_is_not_given():
    question = "what does 4am count as when we score"
    assert "16:00" in work_out(question, "rally").answer
    assert work_out(question, "rally", table=ruling({"rally.dispute.morning-shift": "no-shift"})) is None


def test_an_unread_number_makes_a_guess():
    assert isinstance(work_out("I'm on 22 and play a 3", "rally"), Worked)
    assert work_out("I'm on 22 and play a 3 and then a 4", "rally").unread == ("4",)


def test_a_huge_number_is_not_counted_up_to():
    assert work_out(f"with {'9' * 30} players, what are the odds of two or fewer reds?", "redoubt") is None


def test_what_was_not_said_is_listed_as_assumed():
    worked = work_out("2 missiles, what's my starting hp", "claydonia")
    assert "42" in worked.answer
    assert "each missile is marble-sized, 2d6" in worked.assumed
    assert "the 7 means “7 players”" in work_out("tonight, 7. what goes in the deck?", "clockdown").assumed


def test_follow_ups_chain():
    first = work_out("and with a 2?", "rally", after="im on 22 and play a 3")
    second = work_out("what if im on 15", "rally", after=first.question)
    assert first.follows and second.follows
    assert "17:00" in second.answer
    assert not work_out("red 24 blue 20 green 3 score", "rally", after=first.question).follows


def test_a_part_takes_its_position_from_the_story():
    story = "My monster has 6 legs. Can it fly? How far does it move?"
    assert work_out("How far does it move?", "claydonia") is None
    assert "4 hand-spans" in work_out("How far does it move?", "claydonia", story=story).answer


def test_with_no_game_the_position_must_fit_exactly_one():
    assert work_out("im on 22 and play a 3", None).game == "rally"
    assert work_out("can we play with 4", None) is None
    assert work_out("im on 22 and play a 3", "dice") is None


def test_questions_outside_the_rulebooks_get_no_result():
    paths = (TESTS / "questions").glob("*.jsonl")
    asked = [json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    outside = [each for each in asked if not each.get("rules") and not each.get("parts") and not each.get("says")]
    assert len(outside) > 100
    assert [each["q"] for each in outside if isinstance(work_out(each["q"], each["game"]), Worked)] == []


def card(worked):
    macros = environment().get_template("worked.html").module
    return str(macros.needs_card(worked) if isinstance(worked, Needs) else macros.card(worked))


def test_the_card_has_the_result_what_was_read_and_one_link():
    html = card(work_out("<b>x</b> chance to hit with 3d6 claw", "claydonia"))
    assert "27.8%" in html
    assert "1 sharp 3d6 attack" in html
    assert "</span> " in html.partition("<b>Assumed")[0][-20:]
    assert "3d6 is a large attack" in html
    assert html.count('href="/tools?game=claydonia&amp;tool=attack') == 1


def test_a_tap_carries_the_question_as_text():
    html = card(work_out('how many cards are left after dealing <i onclick="x">', "redoubt"))
    assert html.count('href="/?game=redoubt') == 3
    assert "<i onclick" not in html


def test_the_manuals_examples_are_what_it_answers():
    manual = (TESTS.parent / "docs" / "worked-answers.md").read_text(encoding="utf-8")
    games = {game.name: game.id for game in library().games.values()}
    rows = [row for row in re.findall(r"^\| (.+?) \| (.+?) \| (.+?) \|$", manual, re.MULTILINE) if row[0] in games]
    assert len(rows) == len(games)
    assert [work_out(asked, games[game]).answer for game, asked, _ in rows] == [answer for *_, answer in rows]
