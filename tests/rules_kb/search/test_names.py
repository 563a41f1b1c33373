"""The names of games and of people in a question that is searched for."""

import pytest

from rules_kb.loading import library
from rules_kb.search.corpus import Corpus
from rules_kb.search.engine import Search


def test_players_names_are_set_aside_and_the_games_own_words_are_not():
    corpus = Corpus(library().games["redoubt"], library().of_game("redoubt"))
    said = "Today bob jailed the Captain, so will Ximena's turn pass to kofi"
    assert corpus.without_people(said, ["Kofi", "Will"]) == (
        "Today someone jailed the Captain, so will their turn pass to someone"
    )


@pytest.mark.parametrize(
    ("text", "picked", "game"),
    [
        ("in rally who goes first", "claydonia", "rally"),
        ("24/7: who goes first", "claydonia", "rally"),
        ("how do you win Clay-O-Rama", "rally", "claydonia"),
        ("singularity who goes first", None, "singularity"),
        ("in Singularity who goes first", "clockdown", "singularity"),
        ("singularity weakness", "clockdown", None),
        ("what is the singularity's weakness", None, None),
        ("can I push back like in rally", "singularity", None),
        ("I am on 24, 7 points behind", "claydonia", None),
    ],
)
def test_a_game_is_named_only_when_the_game_is_meant(text, picked, game):
    named = Search(library()).named_game(text, picked)
    assert (named and named.game) == game
