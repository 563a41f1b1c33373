"""Whether a question leans on the one before, and what it changes there."""

import re

import pytest

from rules_kb.text import follow_up
from rules_kb.text.follow_up import Thing


@pytest.mark.parametrize(
    ("question", "rest", "is_sure"),
    [
        ("and with 7?", "with 7", True),
        ("ok, what about stomp", "stomp", True),
        ("sorry i meant 4", "4", False),
        ("if i roll doubles do i go again", "i roll doubles do i go again", False),
        ("unless he is broken", "unless he is broken", False),
        ("android rules", None, False),
        ("who goes first", None, False),
    ],
)
def test_an_opening_is_taken_off_unless_it_changes_the_meaning(question, rest, is_sure):
    assert follow_up.without_opening(question) == rest
    assert follow_up.surely_follows(question) is is_sure


@pytest.mark.parametrize(
    ("earlier", "new", "question"),
    [
        ("how many cards with 6 players", "with 7", "how many cards with 7 players"),
        ("how far with twenty one legs", "three", "how far with three legs"),
        ("how far with no legs", "3", "how far with 3 legs"),
        ("how far with 3 legs", "none", "how far with no legs"),
        ("kill 12 hp with 2 attacks", "3 attacks", "kill 12 hp with 3 attacks"),
        ("kill 12 hp with 2d6", "4d6", "kill 12 hp with 4d6"),
        ("kill 12 hp with 2 attacks", "3", None),
        ("blue called with no reds free", "with 6 players", None),
    ],
)
def test_a_number_replaces_the_one_that_counts_the_same_thing(earlier, new, question):
    assert follow_up.with_numbers_swapped(earlier, new).question == (question or earlier)


@pytest.mark.parametrize(
    ("earlier", "new", "question"),
    [
        ("red is on 20. where does red land", "blue", "blue is on 20. where does blue land"),
        ("red on 20, blue on 9. where does red land", "blue", "red on 20, blue on 9. where does blue land"),
        ("red on 20, blue on 9. where do they land", "red", None),
        ("red on 20, blue on 9. where does red land", "blue has a booster", None),
    ],
)
def test_a_thing_replaces_the_only_one_of_its_kind_or_the_one_asked_about(earlier, new, question):
    old_things, new_things = (
        [Thing("colour", *found.span()) for found in re.finditer("red|blue", text)] for text in (earlier, new)
    )
    swapped = follow_up.with_things_swapped(earlier, old_things, new, new_things, earlier.index("where"))
    assert swapped.question == (question or earlier)
