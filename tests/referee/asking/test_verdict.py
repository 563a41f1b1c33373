"""The last stage alone, on findings that are made up here."""

import pytest

from referee.asking import verdict
from referee.asking.find.entries import FoundEntries
from referee.asking.find.passages import FoundPassages
from referee.asking.guess import Guess
from referee.asking.read import Question
from rules_kb.loading import library
from rules_kb.search.index import Hit
from tests.referee.asking.positions.cases import work_out

QUESTION = Question("who goes first")
MOVE = "im on 22 and play a 3"


def hit(entry, confidence):
    return Hit(library()[entry], (), 1.0, confidence)


def found(confidence, **more):
    return FoundEntries([hit("rally.recycle", confidence), hit("rally.turn", -5)], **{"chance_covered": 0.9, **more})


@pytest.mark.parametrize(
    ("findings", "expected", "note"),
    [
        (found(2), "answer", None),
        (found(-1), "unsure", None),
        (found(-1, chance_covered=0.1), "not-found", None),
        (FoundEntries([]), "not-found", None),
        (found(2, rivals=[hit("redoubt.turn", 1.5)]), "unsure", verdict.WHICH_GAME),
        (found(2, rivals=[hit("redoubt.turn", 0.5)]), "answer", None),
        (found(2, model_is_loading=True), "unsure", verdict.NOT_READY),
        (found(2, model_is_loading=True, exact=True), "answer", None),
        (found(2, names_a_player=True), "unsure", verdict.NOT_NOTED),
        (FoundPassages([], 0.78, by_meaning=True), "answer", None),
        (FoundPassages([], 0.78, shares_a_word=True), "unsure", None),
        (FoundPassages([], 0.99), "not-found", None),
    ],
)
def test_what_was_found_decides_when_nothing_was_worked_out(findings, expected, note):
    part = verdict.give(QUESTION, findings, None)
    assert (part.verdict, part.note, part.provisional) == (expected, note, note == verdict.NOT_READY)


def test_figures_that_nothing_read_need_a_surer_search():
    question = Question("we have 3 and 4 and 5, who goes first")
    assert [verdict.give(question, found(sure), None).verdict for sure in (1, 2)] == ["unsure", "answer"]


def test_a_result_is_the_answer_and_brings_its_own_rule():
    worked = work_out(MOVE, "rally")
    part = verdict.give(Question(MOVE), found(-1, model_is_loading=True), worked)
    assert (part.verdict, part.worked, part.provisional) == ("answer", worked, False)
    assert [each.entry.id for each in part.hits] == [worked.rules[0], "rally.recycle", "rally.turn"]


def test_another_questions_numbers_do_not_displace_a_rule_that_search_is_sure_of():
    question, worked = Question("what is recycle", story=f"{MOVE}. also what is recycle"), work_out(MOVE, "rally")
    assert verdict.give(question, found(2), worked).worked is None
    assert verdict.give(question, found(-1), worked).worked is worked


def test_a_guess_displaces_a_sure_rule_in_a_short_question_but_not_in_a_long_one():
    guess = Guess(work_out(MOVE, "rally"), ("sneakily",), is_what_was_asked=True)
    its_rule = FoundEntries([hit(guess.worked.rules[0], 2)])
    long = Question("we had a long evening and " * 7 + MOVE)
    assert verdict.give(Question(MOVE), its_rule, guess).guess is guess
    part = verdict.give(long, its_rule, guess)
    assert (part.verdict, part.guess) == ("answer", None)
    assert verdict.give(long, found(-1), guess).guess is guess


def test_a_missing_input_is_asked_for_and_leaves_the_verdict_to_search():
    needs = work_out("how many wanderers are there", "rally")
    parts = [verdict.give(QUESTION, found(confidence), needs) for confidence in (2, -1)]
    assert [(part.verdict, part.needs) for part in parts] == [("answer", needs), ("unsure", needs)]


def test_questions_that_all_get_one_answer_show_it_once():
    same, other = (
        verdict.give(QUESTION, FoundEntries([hit(rule, 2)]), None) for rule in ("rally.turn", "rally.recycle")
    )
    assert verdict.parts_to_show([same, same], "") == [same]
    assert verdict.parts_to_show([same, other], "") == [same, other]
