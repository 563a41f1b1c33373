"""Words, slips, numbers and names, as one scan finds them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_kb.text.people import by_name, could_be_a_name
from rules_kb.text.scanning import rewritten, scan
from rules_kb.text.spelling import Vocabulary
from rules_kb.text.words import Phrases, plain_words, tokens

RULES = ["capture a large red piece next to the magnetar", "I want to bluff at midnight and stop bluffing", "kill 2d6"]
BOLD, WARY = Vocabulary(RULES), Vocabulary(RULES, expects_names=True)
UNITS = "zero one two three four five six seven eight nine"
TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def in_words(number):
    small = f"{UNITS} {TEENS}".split()
    if number < 20:
        return small[number]
    if number < 100:
        return TENS.split()[number // 10 - 2] + (f"-{small[number % 10]}" if number % 10 else "")
    return f"{small[number // 100]} hundred" + (f" and {in_words(number % 100)}" if number % 100 else "")


def said(text, vocabulary=BOLD):
    return " ".join(word.text for word in scan(text, vocabulary))


def numbers(text):
    return [word.number for word in scan(text, BOLD) if word.number is not None]


def names(text, players=(), vocabulary=BOLD):
    return [word.name for word in scan(text, vocabulary, by_name(players, {})) if word.name]


@given(st.text("abZé\u0301ß’'´-_ .,12\u00ad\n誰"))
def test_words_with_their_places_are_the_plain_words(text):
    assert [token.plain for token in tokens(text)] == plain_words(text)


@given(st.lists(st.sampled_from(["Bob's", "twenty", "one", "nxt", "12hp", "a", "dozen", "Zoë", "Lee", ",", "captrue"])))
def test_a_scan_drops_nothing_and_keeps_what_was_typed(pieces):
    text = " ".join(pieces)
    words = scan(text, BOLD, by_name(["Zoë Lee"], {}))
    assert all(text[word.start : word.stop] == word.typed for word in words)
    assert "".join(plain_words(" ".join(word.typed for word in words))) == "".join(plain_words(text))


@given(st.text(max_size=60))
def test_any_text_can_be_scanned_and_written_back(text):
    written = rewritten(text, scan(text, BOLD, ["bob"]), lambda word: word.typed)
    assert written.replace(" ", "") == text.replace(" ", "")


def test_the_longest_phrase_wins_and_none_overlap():
    phrases = Phrases({"missile": 1, "missile mastery": 2, "mastery test": 3})
    assert list(phrases.within(["a", "missile", "mastery", "test", "missile"])) == [(2, 1, 3), (1, 4, 5)]


def test_every_number_below_a_thousand_is_read_in_words():
    for number in range(1000):
        assert numbers(f"does {in_words(number)} kill") == [number]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("two three", [2, 3]),
        ("twenty, one", [20, 1]),
        ("four and five", [4, 5]),
        ("one hundred and then two", [100, 2]),
        ("half a dozen, a dozen or two dozen", [6, 12, 24]),
        ("a couple of hits", [2]),
        ("12hp x3", [12, 3]),
        ("twleve or fourty two", [12, 42]),
        ("I rolled a one", [1]),
        ("red one blue four", [1, 4]),
        ("the red one is on 20", [20]),
        ("no one goes first with 2d6", []),
        ("sixy", []),
    ],
)
def test_numbers_are_found_only_where_they_are_meant(text, found):
    assert numbers(text) == found


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("captrue", "capture"),
        ("captre", "capture"),
        ("cappture", "capture"),
        ("vapture", "capture"),
        ("larg", "large"),
        ("bluf", "bluff"),
        ("rud", "red"),
        ("magn", "magnetar"),
        ("bluffin", "bluffing"),
        ("midnite", "midnight"),
        ("nextto", "next to"),
        ("wat r u", "what are you"),
        ("doesn", "doesnt"),
        ("the Magnetr", "the magnetar"),
    ],
)
def test_a_slip_is_mended(typed, meant):
    assert said(typed) == meant


@pytest.mark.parametrize("word", ["rapture", "nest", "lager", "bed", "kilt", "peace", "wont", "wanting", "flavour"])
def test_ordinary_english_is_never_mended(word):
    assert said(word, Vocabulary([*RULES, "favour"])) == word


def test_an_apostrophe_and_an_s_make_no_slip():
    assert said("Ann's piece", Vocabulary(["Ann and Anna and Anna"])) == "ann piece"


def test_a_slip_that_may_be_either_of_two_words_keeps_both():
    (word,) = scan("hwo", BOLD)
    assert {word.text, *word.others} == {"how", "who"}


def test_where_strangers_may_be_named_only_sure_slips_are_mended():
    assert said("rwd captrue", BOLD) == "red capture"
    assert said("rwd captrue", WARY) == "rwd capture"


@pytest.mark.parametrize(
    ("text", "players", "found"),
    [
        ("can Kil capture tom", (), ["kil", "tom"]),
        ("is kil's piece next to wen", ("Kil", "Wen"), ["kil", "wen"]),
        ("zoe lees piece", ("Zoë Lee",), ["zoe lee"]),
        ("can Bbo capture Rob", ("Bob",), ["bob", "rob"]),
        ("is dee next to anb", ("Ann", "Dee"), ["dee", "anb"]),
        ("bob adn dan", ("Bob", "Dan"), ["bob", "dan"]),
        ("Will I capture Red", (), []),
        ("Will took the piece", (), ["will"]),
        ("Can I Swap My Piece", (), []),
        ("Captrue is what", (), []),
    ],
)
def test_names_are_told_from_words_and_slips(text, players, found):
    assert names(text, players) == found


def test_any_word_of_a_name_will_do_unless_it_is_shared():
    named = by_name(["Ann Lee", "Ann Roe", "Player 3"], {"Fang": "a monster"})
    assert [named[name] for name in ("ann", "ann lee", "roe", "player three", "fang")] == [None, 0, 1, 2, "a monster"]


def test_a_word_with_an_ending_is_no_name():
    assert [could_be_a_name(word, {"piece"}) for word in ("grandma", "pieces", "pushing")] == [True, False, False]
