import pytest

from referee.asking.head_count import head_count
from referee.render.environment import render
from referee.shelf import libraries


@pytest.mark.parametrize(
    "text",
    ["we are six", "We're 6!", "there are 6 of us", "6 players", "what can six of us play?", "how do we set up for 6"],
)
def test_a_head_count_is_read(text):
    assert head_count(text) == 6


@pytest.mark.parametrize(
    "text", ["6", "can we play a 6", "we have a six", "how many cards for 6 players", "5 or 6 players", "we are 1000"]
)
def test_any_other_number_is_no_head_count(text):
    assert head_count(text) is None


@pytest.mark.usefixtures("by_words")
@pytest.mark.parametrize(("game", "folds"), [(None, True), ("redoubt", False)])
def test_a_head_count_leads_to_setup(words_alone, game, folds):
    answer = words_alone.ask("we are six", game, wait=True)
    shown = {"game": answer.game, "question": "we are six", "rulings": {}, "corrections": ""}
    page = render("answer.html", libraries.checked(), answer=answer, **shown)
    assert f"/setup?game={game or 'all'}&amp;players=6" in page
    assert ("Rules that match those words" in page) is folds


@pytest.mark.parametrize("text", ["we are six", "we are 4", "there are 6 of us"])
def test_a_head_count_alone_gets_no_game_s_rule_as_its_answer(referee, text):
    assert not referee.ask(text, None, wait=True).first.covered
