"""The labelled questions, and what must hold for every result that they give."""

import random
from functools import cache
from urllib.parse import parse_qsl, urlsplit

import pytest

from calculators.registry import calculators_of
from calculators.setting_up import SETUP
from referee.asking.guess import Guess, Result
from referee.asking.positions.solving import LONGEST_ANSWER, solve
from referee.asking.read import Question
from referee.asking.worked import Needs, Worked, run
from referee.games.questions import QUESTIONS
from rules_kb.loading import library
from tests.addresses import address_of
from tests.referee.asking.positions.cases import FOLDER, Case, cases, work_out

ROUNDS = sorted(path.stem for path in FOLDER.glob("*.txt"))


@cache
def answers(name: str) -> list[tuple[Case, Result | None]]:
    return [(case, case.work()) for case in cases(name)]


def results() -> list[Worked]:
    return [worked for name in ROUNDS for _, worked in answers(name) if isinstance(worked, Worked)]


@pytest.mark.parametrize("name", ROUNDS)
def test_each_question_gets_its_result(name):
    missed = [
        (case.question, getattr(worked, "answer", worked))
        for case, worked in answers(name)
        if case.mark(worked) != "right"
    ]
    assert missed == []


def test_every_calculator_can_be_reached_by_a_question():
    ops = {calculator.op for game in library().games for calculator in calculators_of(game)}
    assert {worked.op for worked in results()} == {*ops, "setup", None}


def test_a_result_says_what_was_read_and_cites_entries():
    for worked in results():
        assert worked.read, worked.question
        assert worked.rules, worked.question
        assert set(worked.rules) <= set(library().entries), worked.question
        assert len(worked.answer) <= LONGEST_ANSWER


def test_the_input_and_the_link_give_the_same_result():
    for worked in results():
        if worked.op == "setup":
            assert SETUP.work(worked.input).outcome == worked.outcome
        elif worked.op and worked.op != "claydonia.duel":
            address = address_of(worked.op)
            fields = address.read(dict(parse_qsl(urlsplit(worked.link).query, keep_blank_values=True))).fields
            assert address.calculator.work(worked.input).outcome == worked.outcome
            assert address.calculator.work(fields).outcome.result() == worked.outcome.result(), worked.link


ASKING = [
    ("rally", "red on 20 and blue on 10, red 3 blue 4 with a time jump, where do they land"),
    ("rally", "red on 20 and blue on 10, I play red 3 blue 4 with a +2 booster, where do they land"),
    ("rally", "I'm on 20 and play a 3 with a booster, where do I land"),
    ("rally", "I'm on 15 and play a 3 with a time jump, where do I land"),
    ("rally", "I'm on 20 and play a card, where do I land"),
    ("rally", "I hit midnight, how many points do I get"),
    ("rally", "red 24, blue 22, green 20, purple 18 and yellow 16, four players, points?"),
    ("rally", "how many wanderers are there"),
    ("claydonia", "chance to kill with two medium attacks"),
    ("claydonia", "what are the odds that my claw hits"),
    ("claydonia", "I rolled 9 on the table, what is it"),
    ("claydonia", "I charge him, how many dice"),
    ("claydonia", "I throw myself at her, how many dice"),
    ("claydonia", "I've taken 12 damage, what am I on if I shapeshift"),
    ("clockdown", "clockwise Ann, Bob, Cat, Dan, Eve, Fay. who can be captured"),
    ("clockdown", "clockwise Ann, Bob, Cat, Dan, Eve, Fay. Ann hit Dan and rolled swap. who goes next"),
    ("clockdown", "clockwise Ann, Bob, Cat, Dan, Eve, Fay. Ann hit Dan and rolled ticktock. who goes next"),
    ("clockdown", "clockwise Ann, Bob, Cat, Dan, Eve, Fay. Ann hit Dan and rolled trap. what happens"),
    ("clockdown", "red's second failed capture, who wins"),
    ("singularity", "his piece is 3 from the singularity, can I push him"),
    ("singularity", "Kit took 2, Lee took 2, Mel none. Mel survived. who wins"),
    ("redoubt", "how many cards are left after dealing"),
    ("redoubt", "Blue called the end with every red locked up. who won"),
    ("redoubt", "Blue called the end with the engine on green. who won"),
    ("redoubt", "I have 1 card, claimed science and got doubted. what happens"),
]


@pytest.mark.parametrize(("game", "question"), ASKING)
def test_every_tap_supplies_the_missing_input(game, question):
    asking = work_out(question, game)
    if isinstance(asking, Guess):
        asking = asking.either
    assert isinstance(asking, Needs)
    assert len(asking.taps) > 1
    supplied = [work_out(tapped, game) for tapped in asking.taps.values()]
    assert all(isinstance(worked, Worked) for worked in supplied), supplied
    assert len({worked.answer for worked in supplied}) > 1
    if asking.outcomes:
        assert list(asking.outcomes.values()) == [worked.answer for worked in supplied]


@pytest.mark.parametrize("game", sorted(library().games))
def test_garbled_questions_raise_nothing(game):
    """`work_out` would hide a fault, so this goes beneath it."""
    rng = random.Random(game)
    asked = [case.question.split() for name in ROUNDS for case in cases(name) if case.game == game]
    odd = ["0", "1", "99", "9" * 30, "2.5", "0d6", "500d6", "24:00", "-3", "me", "é(", "<b>", "\u202e", "\\", "?", "٣"]
    for _ in range(400):
        words, other = list(rng.choice(asked)), rng.choice(asked)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(words))
            words[at : at + rng.randint(0, 1)] = [rng.choice(rng.choice([odd, other]))]
        found = solve(Question(" ".join(words), rng.choice([None, None, " ".join(other)])), QUESTIONS[game](), {})
        if isinstance(found, Worked):
            assert run(found.position, found.page, {}) == (found.outcome, found.answer)
