"""The part of a text that asks."""

import pytest

from rules_kb.text.sentences import asking_clauses, point_of, sentences


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("i have 3 legs, how far do i go", "how far do i go"),
        ("i captured tom, who was red. who wins", "who wins"),
        ("red 20, blue 4?", ""),
    ],
)
def test_only_the_clauses_that_ask_are_kept(text, asked):
    assert asking_clauses(text) == asked


@pytest.mark.parametrize(
    ("story", "places"),
    [
        ("We had pizza. Can a broken player throw the die? Thanks.", [1]),
        ("We had pizza. Tom threw the die while broken. Who is right?", [2, 1]),
        ("Is this allowed? Tom threw the die while broken. We had pizza.", [0, 1]),
    ],
)
def test_a_question_that_says_too_little_takes_the_sentences_beside_it(story, places):
    assert point_of(sentences(story), least_telling=3) == places
