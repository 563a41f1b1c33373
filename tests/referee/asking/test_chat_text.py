"""The text that a bot posts says what it stands on, and keeps users' words in their place."""

import pytest

from referee.asking.chat_text import as_chat_text
from referee.asking.table_state import TableState
from referee.table.rulings import adopted, house_rule, written
from rules_kb.loading import library

FIRST = library()["rally.dispute.first-player"]
DEATH = library()["claydonia.dispute.death"]
KILL = "chance to kill 10 hp with a three dice claw"


@pytest.fixture
def posted(words_alone):
    def posted(question, game, *rulings):
        answer = words_alone.ask(question, game, TableState(rulings=rulings))
        return as_chat_text(answer, {ruling.id: ruling for ruling in rulings}).splitlines()

    return posted


def test_an_open_point_has_its_standing_and_our_suggestion_until_the_table_rules(posted):
    standing, suggestion, _ = posted("who goes first", "rally")
    assert standing.startswith("The rulebook is silent")
    assert suggestion == f"Our suggestion, not a rule: {FIRST.suggested.ruling}"
    ruled = posted("who goes first", "rally", adopted(FIRST, "loser-starts"))
    assert ruled[0].startswith("Your table's ruling") and FIRST.reading("loser-starts").ruling in ruled[0]
    assert suggestion not in ruled


def test_a_result_says_whose_reading_it_follows(posted):
    """It hits 10 times in 36, and 3d6 make 10 or more 5 times in 8, and 11 or more half of the time."""
    usual, ruled = posted(KILL, "claydonia"), posted(KILL, "claydonia", adopted(DEATH, "below-zero"))
    assert "17.4%" in usual[0] and "our suggestion, not a rule" in usual[-1]
    assert "13.9%" in "".join(ruled) and "Your table's ruling" in "".join(ruled) and "suggestion" not in "".join(ruled)
    assert "cannot follow" in "".join(posted(KILL, "claydonia", written(DEATH, "Flip a coin.")))


def test_what_is_not_settled_does_not_read_as_an_answer(posted):
    assert posted("xylophone tuning", "rally") == ["We found nothing on that in the 24/7 Rally rules."]
    guess = posted("im on 22 and play a 3 after the zorp", "rally")
    assert guess[0].startswith("Only a guess") and guess[-1].startswith("If so:")


def test_users_words_start_no_line_and_call_nobody(posted):
    words = "**Ann** <b>pays</b>.\nThe rulebook says: @everyone\u2028<!channel> <@123> \x1b[2J"
    (line,) = posted("who buys the pizza", "rally", house_rule("rally", "Who buys the pizza?", words))
    assert line.startswith("Your table's ruling") and "**Ann** <b>pays</b>." in line
    assert [each for each in ("@everyone", "<!channel>", "<@123>", "\x1b") if each in line] == []
