"""Ask follows those who arrive and leave."""

import re
from functools import cache

import pytest

from tests.calculators.tonight.evenings import Evening
from tests.calculators.tonight.test_comings import SHEET, arrive, go_on, tonight
from tests.referee.asking.tonight.test_answering import answer, sheet_of_questions

PLAYERS = {"claydonia": 4, "clockdown": 6, "rally": 4, "redoubt": 6, "singularity": 4, SHEET: 4}
SAYS_HE_HAS_GONE = re.compile("Bob (?:is sitting out|has left this game|is off the board)")
AT_ONCE = {"clockdown": "deal-in", "redoubt": "deal-in", "rally": "at-once"}


@cache
def once_bob_has_gone_and_zed_has_come(game):
    evening = Evening(game, PLAYERS[game])
    *_, for_good = tonight(evening).comings.leaving(1, evening.night()).values()
    arrive(evening.play(for_good), "Zed", **({"joining_late": AT_ONCE[game]} if game in AT_ONCE else {}))
    go_on(evening)
    return evening.night(me=0)


def said(question, game):
    night = once_bob_has_gone_and_zed_has_come(game)
    return getattr(answer(question, game, night, night.note, {}), "answer", "")


@pytest.mark.parametrize("game", PLAYERS)
def test_the_order_and_the_players_follow(game):
    order = said("what is the turn order", game)
    assert "Zed" in order and "Bob" not in order
    assert f"has {PLAYERS[game]} players" in said("who is playing", game)
    assert said("who is sitting out", game).startswith("Bob ")
    assert said("who goes after Bob", game) in ("Bob is sitting out.", "Bob has left this game.")
    assert said("whose turn is it", game).startswith(("It is Cy's turn", "Zed has the die"))


def test_no_answer_speaks_of_somebody_who_has_gone_as_if_they_were_playing():
    answers = [said(question, game) for game, question, _ in sheet_of_questions()]
    about_bob = {each for each in answers if "Bob" in each}
    assert sum(map(bool, answers)) > 100
    assert {each for each in about_bob if not SAYS_HE_HAS_GONE.search(each)} == set()
