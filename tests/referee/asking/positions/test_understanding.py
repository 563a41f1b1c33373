"""Understanding, tested from the other side: a deciding word that changes must change the input, or make a guess."""

import random
import re

import pytest

from referee.asking.worked import Worked
from tests.referee.asking.positions.cases import work_out

# In each of these, every number and name bears on the result, and so would a denial of any clause.
UNDERSTOOD = {
    "singularity": [
        "my piece is 3 from the singularity and Tom rolls a 3, can he take it",
        "I have 2 pieces on start and I rolled a 4, can I move",
        "Ann's piece is on the magnetar and I rolled a 5, can I push it",
        "my piece is 2 past the event horizon and I rolled a 3, can I go back",
        "Kit took 3, Lee took 2, and Lee is last on the board with 2 pieces. who wins",
        "there are 5 of us, how many pieces go on start",
    ],
    "claydonia": [
        "I hit with 2 medium attacks, how much damage",
        "I have 4 legs, how far do I move",
        "I rolled a 9 with a large attack, do I hit",
        "he is on 7 hp and I have 2 small attacks, what are the odds that I kill him",
        "I charged 3 spans, how much damage",
        "I have poison and 2 medium claws, how much damage",
        "I am on 12 hp and I took 7 damage, how many hp are left",
        "I rolled 6 and Tom rolled 9 for initiative, who goes first",
    ],
    "clockdown": [
        "we are 11 and 2 more turned up, is there a paradox",
        "clockwise Ann, Bob, Cy, Dan, Eve, Fay, Gus. Bob is broken. who can Ann capture?",
        "clockwise Ann, Bob, Cy, Dan, Eve, Fay. Ann hit Dan and rolled trap, and Dan is a scope. who sees his card?",
        "I am red and I captured the blue singularity, who wins",
        "I hit 3 people and rolled question, how many questions do I ask",
    ],
    "rally": [
        "I am on 20 and I played a 3, where do I land",
        "red is on 21, blue is on 15, and I played red 3 blue 4. where do they land",
        "I am on 19 and I played a 3 with a +2 booster, where do I land",
        "Tom is on 24, Sue is on 20 and I am on 16. what are the scores",
        "I have 17 points and I scored 4, have I won",
        "we are 4 players, how many cards are in the draw pile",
    ],
    "redoubt": [
        "blue called the end, the engine is on green, and 2 reds are free. who wins",
        "we are 6 players, how many cards are left after dealing",
        "I have 1 card, I doubted Tom, and he showed the card. what happens",
        "Tom has 2 cards, I doubted him, and he was bluffing. what happens",
    ],
}
QUESTIONS = [(game, question) for game, questions in UNDERSTOOD.items() for question in questions]
NUMBER = re.compile(r"\d+")
PERSON = re.compile(r"\b(?:[A-Z][a-z]+|I(?= (?:am|rolled|played|captured|doubted) ))")
VERB = re.compile(r"\b(?:is|am|are|was|have|has|hit|took|rolls|\w+(?:ll|ay|rg|rn|ur|or|bt|ow)ed)\b(?=.*[,.])")
ACTS_FOR_ANYONE = re.compile(r"\bI (?:played|rolled a 9)")  # A card or a roll to hit does the same whoever makes it.


def meaning(found):
    return found.input, found.read, found.answer


def assert_noticed(game, question, changed_questions):
    understood = work_out(question, game)
    assert isinstance(understood, Worked)
    for changed in changed_questions:
        found = work_out(changed, game)
        assert not isinstance(found, Worked) or meaning(found) != meaning(understood), changed


def with_word(question, found, word):
    return f"{question[: found.start()]}{word}{question[found.end() :]}"


@pytest.mark.parametrize(("game", "question"), QUESTIONS)
def test_a_changed_number_is_noticed(game, question):
    rng = random.Random(question)
    changed = [
        with_word(question, found, other)
        for found in NUMBER.finditer(question)
        for other in rng.sample([each for each in range(1, int(found[0]) + 5) if each != int(found[0])], 3)
    ]
    assert_noticed(game, question, changed)


@pytest.mark.parametrize(("game", "question"), QUESTIONS)
def test_a_changed_person_is_noticed(game, question):
    rng = random.Random(question)
    people = [found for found in PERSON.finditer(question) if not ACTS_FOR_ANYONE.match(question, found.start())]
    assert_noticed(game, question, [with_word(question, each, rng.choice(["Zed", "Priya", "Omar"])) for each in people])


@pytest.mark.parametrize(("game", "question"), QUESTIONS)
def test_a_denial_is_noticed(game, question):
    rng = random.Random(question)
    verbs = list(VERB.finditer(question))
    denied = [
        f"{verb[0]} not" if verb[0] in ("is", "am", "are", "was") else f"{rng.choice(['never', 'have not'])} {verb[0]}"
        for verb in verbs
    ]
    assert verbs
    assert_noticed(game, question, [with_word(question, *pair) for pair in zip(verbs, denied, strict=True)])


@pytest.mark.parametrize(("game", "question"), QUESTIONS)
def test_a_clause_that_no_pattern_knows_makes_a_guess(game, question):
    clause = random.Random(question).choice(["but it was cursed", "except on the second lap", "though half is melted"])
    story, mark, asked = re.fullmatch(r"(.*)([,.] )(.*)", question).groups()
    assert not isinstance(work_out(f"{story} {clause}{mark}{asked}", game), Worked)
