"""What keeps a likely entry from being an Answer, on entries that are chosen here."""

import pytest

from rules_kb.loading import library
from rules_kb.search import details
from rules_kb.search.corpus import Corpus


@pytest.fixture(scope="module")
def corpus():
    return Corpus(library().games["clockdown"], library().of_game("clockdown"))


def entry(name):
    return library()[f"clockdown.{name}"]


@pytest.mark.parametrize(
    ("text", "stems"),
    [("he is in jail", set()), ("im not in the jail", {"jail"}), ("no legs and isnt broken", {"leg", "broken"})],
)
def test_a_negation_denies_the_next_telling_word(text, stems):
    assert details.denied(text.split()) == stems


@pytest.mark.parametrize(
    ("question", "name", "passes_over"),
    [
        ("she is broken, can I capture her", "broken", False),
        ("she isn't broken, can I capture her", "broken", True),
        ("she isn't broken, can I capture her", "capture", False),
        ("she isn't happy to be broken, can I capture her", "broken", False),
    ],
)
def test_a_rule_on_what_was_denied_passes_over_the_negation(corpus, question, name, passes_over):
    assert details.passes_over_a_negation(corpus.words(question), entry(name), (), corpus) is passes_over


@pytest.mark.parametrize(
    ("question", "name", "passes_over"),
    [
        ("what does a Foam do", "foam", False),
        ("what does a Foam do on Power", "foam", False),
        ("does a Scope work on TickTock", "scope", True),
    ],
)
def test_a_rule_that_never_names_a_thing_passes_over_it(corpus, question, name, passes_over):
    assert details.passes_over_a_thing(corpus.words(question), entry(name), (), corpus) is passes_over


def test_an_open_point_must_leave_its_own_rule_far_behind():
    point, rule = entry("dispute.broken-gap"), library()[entry("dispute.broken-gap").rules[0]]
    assert details.may_displace_its_rule(point, [(rule, 0.2)])
    assert not details.may_displace_its_rule(point, [(rule, 0.01), (entry("foam"), 0.2)])
    assert not details.may_displace_its_rule(rule, [(point, 0.2)])
