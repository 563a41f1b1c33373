"""Tonight takes a question with number words or slips as it takes the same one typed cleanly."""

import random
import re

import pytest

from rules_kb.text.english import is_english
from tests.calculators.tonight.evenings import Evening
from tests.referee.asking.tonight.test_answering import GAMES, answer, asked, night_of, sheet_of_questions
from tests.rules_kb.text.test_scanning import in_words

KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def said(question, game):
    worked = asked(question, game)
    return worked and worked.answer


def said_among(names, question, game):
    night = Evening(game, len(names), names=names).night(0)
    worked = answer(question, game, night, night.note, {})
    return worked and worked.answer


@pytest.mark.parametrize(
    ("game", "question", "expected"),
    [
        ("claydonia", "does twelve kill Bob", "12 damage leaves it on 30"),
        ("claydonia", "does forty-two kill Bob", "42 damage kills it"),
        ("claydonia", "does one kill Bob", "1 damage leaves it on 41"),
        ("claydonia", "does a dozen kill Bob", "12 damage leaves it on 30"),
        ("claydonia", "deos twleve kil Fnag", "12 damage leaves it on 30"),
        ("claydonia", "does 12dmg kill Bob", "12 damage leaves it on 30"),
        ("clockdown", "who can captrue me", "can capture Ann on their turn"),
        ("clockdown", "who is nxt to Ann", "Ann is adjacent to Cy and Gus"),
        ("clockdown", "hwo is nextto Ann", "Ann is adjacent to Cy and Gus"),
        ("rally", "wheres purpel", "Purple (Bob) is on 10:00"),
    ],
)
def test_number_words_and_slips_are_understood(game, question, expected):
    assert expected in said(question, game)


def test_every_number_may_be_written_in_words():
    numbered = [(game, question) for game, question, _ in sheet_of_questions() if re.search(r" \d+\b(?!:)", question)]
    assert len(numbered) > 40
    for game, question in numbered:
        spelt = re.sub(r"(?<= )\d+\b(?!:)", lambda number: in_words(int(number[0])), question)
        assert said(spelt, game) == said(question, game), spelt


def slips(word, draw):
    """Yield a word with two letters swapped, one dropped, one doubled, and the next key hit."""
    at = draw.randrange(len(word) - 1)
    row = next(row for row in KEYS if word[at] in row)
    beside = row[row.index(word[at]) - 1] if word[at] != row[0] else row[1]
    for typed in (word[at + 1] + word[at], word[at + 1], word[at] * 2 + word[at + 1], beside + word[at + 1]):
        yield word[:at] + typed + word[at + 2 :]


@pytest.mark.parametrize("game", GAMES)
def test_a_slip_in_any_word_nearly_always_gets_the_same_answer_and_hardly_ever_another(game):
    draw, same, other, tried = random.Random(game), 0, [], 0
    names = {name.lower() for name in night_of(game).names}
    for question in (question for of, question, _ in sheet_of_questions() if of == game):
        words = [word for word in re.finditer(r"\b[a-z]{3,}\b", question) if word[0] not in names]
        if not words:
            continue
        word, clean = draw.choice(words), said(question, game)
        for slip in (each for each in slips(word[0], draw) if not is_english(each)):
            mistyped = question[: word.start()] + slip + question[word.end() :]
            got = said(mistyped, game)
            tried += 1
            same += got == clean
            if got not in (clean, None):
                other.append(mistyped)
    assert same >= 0.95 * tried > 150
    assert len(other) <= 0.005 * tried, other


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("clockdown", "who can rapture me"),
        ("clockdown", "who is nest to Ann"),
        ("clockdown", "who cnat capture me"),
        ("clockdown", "who is next to Rob"),
        ("clockdown", "is dee next to anb"),
        ("claydonia", "does twelve fill Bob"),
        ("claydonia", "does sixy kill Bob"),
        ("claydonia", "is Bob deaf"),
    ],
)
def test_another_word_or_name_is_not_taken_for_one_that_would_get_an_answer(game, question):
    assert asked(question, game) is None


@pytest.mark.parametrize("name", ["Nxt", "Kil", "Wen", "Brokn", "Twelve", "Seven"])
def test_a_players_name_is_never_mended_or_counted(name):
    players = ["Ann", name, "Cy", "Dee", "Eve", "Flo"]
    assert said_among(players, f"who is nxet to {name.lower()}", "clockdown").startswith(f"{name} is adjacent to Ann")


def test_a_numbered_player_may_be_named_in_words():
    players = ["Player 1", "Player 2", "Player 3"]
    assert said_among(players, "who goes after player two", "chess") == "Player 3 goes after Player 2."
