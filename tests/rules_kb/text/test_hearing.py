import pytest

from rules_kb.loading import library
from rules_kb.search.engine import Search
from rules_kb.text.hearing import with_terms
from rules_kb.text.scanning import scan
from rules_kb.text.sounds import sound_alike
from rules_kb.text.spelling import Vocabulary


@pytest.fixture(scope="module")
def heard():
    search = Search(library())
    return lambda game, text, players=(): with_terms(text, search.index(game).corpus.heard_in(text, players))


@pytest.mark.parametrize("pair", ["brake break", "peace piece", "tern turn", "dye die", "role roll", "crow+no chrono"])
def test_words_that_sound_alike(pair):
    words, other = pair.split()
    assert sound_alike(words.split("+"), other)


@pytest.mark.parametrize("pair", ["pace piece", "brick break", "cheap shape", "think thing", "cord card", "tie die"])
def test_the_same_consonants_are_not_enough(pair):
    word, other = pair.split()
    assert not sound_alike([word], other)


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        ("rally", "what does deja view do", "what does deja vu do"),
        ("rally", "does the wander her score?", "does the wanderer score?"),
        ("singularity", "Is my peace safe in the worm whole", "Is my piece safe in the wormhole"),
        ("clockdown", "when do I shout brake", "when do I shout break"),
        ("clockdown", "who is the pair of docks", "who is the paradox"),
        ("claydonia", "vamp regen", "vampiric regeneration"),
        ("claydonia", "I have for teen left", "I have fourteen left"),
        ("redoubt", "can I shout doubt full", "can I shout doubtful"),
    ],
)
def test_a_term_is_heard(heard, game, typed, meant):
    assert heard(game, typed) == meant


@pytest.mark.parametrize(
    ("game", "typed"),
    [
        ("singularity", "can we make peace"),
        ("singularity", "of course a lot of us keep pace"),
        ("redoubt", "I blew it, can I read the card"),
        ("clockdown", "what is my role"),
        ("clockdown", "a pair. Of docks I know nothing"),
        ("rally", "I wanted her to move for me"),
        ("claydonia", "he ate my monster"),
    ],
)
def test_an_ordinary_sentence_is_left_alone(heard, game, typed):
    assert heard(game, typed) == typed


def test_a_player_at_the_table_is_no_term(heard):
    assert heard("clockdown", "is it my Tern") == "is it my turn"
    assert heard("clockdown", "is it my Tern", ["Tern"]) == "is it my Tern"


def test_a_word_that_sounds_like_a_number_stays_a_word():
    words = scan("ate people with for legs", Vocabulary([]))
    assert all(word.number is None for word in words)
