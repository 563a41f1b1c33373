"""The first stage alone: which game a message is about, and which questions it holds."""

import pytest

from referee.asking import read
from referee.asking.read import Question
from rules_kb.loading import library

BOOK = library().games["rally"].model_copy(update={"id": "bay", "name": "Lantern Bay", "book": True})
GAMES = {**library().games, "bay": BOOK}


@pytest.fixture
def interpret(words_alone):
    return lambda typed, game, after=None: read.interpret(typed, GAMES[game], after, words_alone.search)


@pytest.fixture
def part(interpret, words_alone):
    return lambda *message: read.part(interpret(*message).usual, words_alone.search)


def test_a_named_game_wins_and_does_not_take_the_other_games_question_before(interpret):
    message = interpret("in rally who goes first", "claydonia", "what is stomp")
    assert (message.usual.game.id, message.usual.text, message.usual.after) == ("rally", "who goes first", None)
    assert (message.following, message.games) == (None, ["rally"])


def test_after_a_named_game_a_message_may_be_about_either(interpret):
    message = interpret("how do I get one", "claydonia", "in rally what is a booster")
    assert message.games == ["claydonia", "rally"]
    assert (message.usual.after, message.following.after) == (None, "what is a booster")
    assert interpret("in redoubt who starts", "claydonia", "in rally what is a booster").games == ["redoubt"]


def test_a_book_that_was_picked_keeps_its_question(interpret):
    assert interpret("in rally who goes first", "bay").games == ["bay"]


def test_a_later_question_gets_the_one_before_only_if_it_leans_on_it(part):
    typed = "Can I capture my neighbour? And if he is broken? Also, how many players does the game need?"
    first, second, third = part(typed, "clockdown", "earlier").questions
    assert first == Question("Can I capture my neighbour?", "earlier")
    assert (second.after, third.after) == (first.text, None)


def test_a_question_is_lent_what_the_message_states_and_never_another_question(part):
    typed = "I have 3 legs, how far do I go? How many attacks? What happens on double six? Bob has no arms. Can he hit?"
    stories = [question.story for question in part(typed, "claydonia").questions]
    assert stories == [None, "I have 3 legs. How many attacks?", None, None]


def test_a_books_question_keeps_the_one_before_only_if_it_follows_on(part):
    assert part("and in fog?", "bay", "how do I sail").questions == [Question("and in fog?", "how do I sail")]
    assert part("who starts", "bay", "how do I sail").questions == [Question("who starts")]
