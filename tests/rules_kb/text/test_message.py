"""Reading a message, before any search."""

import pytest

from rules_kb.text.language import is_foreign
from rules_kb.text.message import questions


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Who starts? How do you win?", ["Who starts?", "How do you win?"]),
        ("who starts and how do you win", ["who starts", "how do you win"]),
        ("1) foam 2) tele 3) who starts", ["foam", "tele", "who starts"]),
        ("a. what is foam b. what is tele", ["what is foam", "what is tele"]),
        ("- what is foam\r\n- what is tele", ["what is foam", "what is tele"]),
        ("two questions: can I pass, can I lie, and who starts", ["can I pass", "can I lie", "who starts"]),
        (
            "I hit him, does it count. Also my die is cocked, what now",
            ["I hit him, does it count.", "my die is cocked, what now"],
        ),
        ("can I pass and do the reds know", ["can I pass", "do the reds know"]),
        ("can I pass btw what is foam", ["can I pass", "what is foam"]),
    ],
)
def test_several_questions_are_parted(text, pieces):
    assert questions(text) == pieces


@pytest.mark.parametrize(
    "text",
    [
        "I rolled a 1. He rolled a 2. Who starts?",
        "Can he hit me? Who's right?",
        "Does the round end? Or do we finish the card?",
        "if I land there and he is on it, do I move again",
        "can I also move the wanderer",
        "can I stomp twice, i.e. can I use it in two rounds?",
        "What counts as in reach? I.e. how close must I be?",
        "can I skip my attack and do a long rest?",
        "can I move, and have the last attack",
        "red and blue are both on 20, who is ahead",
        "We are four and it has been a very long evening with a lot of arguing. Also the dog ate a card, which did not "
        "help anybody's temper at all. I have now landed on midnight. Is the round over? Does he still move?",
    ],
)
def test_one_question_stays_whole(text):
    assert questions(text) == [text]


@pytest.mark.parametrize(
    ("text", "foreign"),
    [
        ("Wer fängt an?", True),
        ("combien de cartes par joueur", True),
        ("¿Quién empieza?", True),
        ("кто ходит первым", True),
        ("誰が先ですか", True),
        ("can שרה jail me", False),
        ("déjà vu", False),
        ("die hit el capitan", False),
    ],
)
def test_another_language_is_told_from_english(text, foreign):
    assert is_foreign(text) is foreign
