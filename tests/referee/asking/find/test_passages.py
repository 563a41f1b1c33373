import os
import random

import numpy as np
import psutil
import pytest

from referee.api import ops
from referee.asking.table_state import TableState
from referee.render.environment import render
from referee.shelf import catalogue
from referee.table.rulings import house_rule
from rules_kb.books.limits import PASSAGE
from rules_kb.books.models import Section, Sentence, Text
from rules_kb.books.passages import Windows
from rules_kb.loading import library
from rules_kb.search.download import ModelUnavailableError
from rules_kb.search.model import shared_encoder
from tests import making_books

RUSSIAN = """Подготовка

Каждый игрок получает шесть карт и одну лодку. Первым ходит самый младший.

Фонари

Фонарь стоит три монеты на любом маяке. В тумане лодка без фонаря стоит на месте.
"""


@pytest.fixture
def with_model(monkeypatch):
    monkeypatch.delenv("REFEREE_SEARCH", raising=False)
    try:
        shared_encoder()
    except ModelUnavailableError as error:
        pytest.fail(str(error)) if os.environ.get("REFEREE_NO_SKIPS") else pytest.skip(str(error))


@pytest.fixture(autouse=True)
def forget_open_books():
    from referee.shelf import opened

    opened._opened.cache_clear()


def ask(game, question, **more):
    return ops.run("ask", {"game": game.id, "q": question, **more})


@pytest.mark.parametrize("search", ["with_model", "by_words"])
def test_batch_gives_the_passage_its_deciding_sentence_heading_and_page(request, add, search):
    request.getfixturevalue(search)
    game = add("lantern-bay.pdf", making_books.pdf()).game
    reply = ask(game, "How much does a lantern cost in Lantern Bay?")
    best = reply["results"][0]
    assert (best["title"], best["page"], best["answer"]) == ("Lanterns", 2, "\n".join(making_books.RULES[2][1]))
    assert best["deciding"] == "A lantern costs three coins at any lighthouse."
    assert reply["parts"][0]["results"] == reply["results"]
    assert reply["covered"] == (reply["verdict"] == "answer")
    assert bool(reply["note"]) == (search == "by_words")
    assert ask(game, "pizza recipe")["verdict"] != "answer"


@pytest.mark.parametrize(
    ("question", "deciding"),
    [
        ("who starts", "The youngest player"),
        ("can my ship be in the same place as another", "Two boats may never"),
        ("what does the whirlpol do", "A boat that enters"),
        ("when is it over", "The game ends"),
    ],
)
def test_the_model_finds_a_rule_in_other_words(with_model, add, question, deciding):
    game = add("bay.md", making_books.markdown()).game
    assert ask(game, question)["results"][0]["deciding"].startswith(deciding)


def test_a_book_added_without_the_model_gains_it_later_and_damaged_vectors_are_made_again(with_model, add, monkeypatch):
    from referee.shelf import opened

    monkeypatch.setenv("REFEREE_SEARCH", "words")
    added = add("bay.md", making_books.markdown())
    assert "words alone" in ask(added.game, "fog")["note"]
    monkeypatch.delenv("REFEREE_SEARCH")
    assert (reply := ask(added.game, "fog"))["note"] is None
    opened._opened.cache_clear()
    next(catalogue.folder_of(added.file).path.glob("*.npz")).write_bytes(b"PK")
    assert ask(added.game, "fog") == reply
    opened._opened.cache_clear()
    next(catalogue.folder_of(added.file).path.glob("*.tokens")).write_bytes(b"cut short")
    assert ask(added.game, "fog") == reply


def test_a_book_that_was_asked_about_holds_no_file_so_windows_can_remove_it(with_model, add):
    added = add("bay.md", making_books.markdown())
    assert ask(added.game, "fog")["note"] is None
    folder, process = catalogue.folder_of(added.file).path, psutil.Process()
    held = [*process.open_files(), *getattr(process, "memory_maps", list)()]  # macOS does not list the maps.
    assert [each.path for each in held if folder.name in each.path] == []
    next(folder.glob("*.tokens")).unlink()
    with pytest.raises(ValueError, match="missing or damaged"):
        ask(added.game, "fog")


def test_all_of_a_games_files_are_searched_each_in_its_language(with_model, add):
    game = add("bay.pdf", making_books.pdf()).game
    add("faq.txt", "Storms\n\nA storm tears one sail of every boat at sea.\n", game=game.id)
    add("ru.txt", RUSSIAN, game=game.id)
    questions = ["what does a storm do", "what about the whirlpool", "сколько карт получают игроки"]
    found = [ask(game, question)["results"][0] for question in questions]
    assert [(each["source"], each["title"], each["page"]) for each in found] == [
        ("faq.txt", "Storms", None),
        ("bay.pdf", "Sailing", 1),
        ("ru.txt", "Подготовка", None),
    ]


@pytest.mark.parametrize(
    ("text", "question", "deciding"),
    [
        (RUSSIAN, "что делать с лодкой в туман", "В тумане"),
        ("每位玩家拿六张牌。灯笼要三枚硬币。有雾时船不能移动。最富有的船长获胜。" * 2, "灯笼多少钱", "灯笼"),
    ],
)
def test_another_language_is_searched_by_its_words_and_says_so(add, text, question, deciding):
    game = add("book.txt", text).game
    reply = ask(game, question)
    assert reply["results"][0]["deciding"].startswith(deciding)
    assert "not in English" in reply["note"]
    assert ask(game, "how many cards")["verdict"] == "not-found"


def test_a_follow_up_is_read_with_the_question_before(by_words, add):
    game = add("bay.txt", making_books.plain()).game
    assert ask(game, "and then?", after="what about the whirlpool")["results"][0]["title"] == "Sailing"
    assert ask(game, "is there fog", after="what about the whirlpool")["results"][0]["title"] == "Lanterns"


def test_two_questions_get_two_answers_and_a_story_is_read_for_its_point(by_words, add):
    game = add("bay.txt", making_books.plain()).game
    parts = ask(game, "What does the whirlpool do? Also, who wins a tie?")["parts"]
    assert [part["results"][0]["title"] for part in parts] == ["Sailing", "Ending the Game"]
    background = "We shuffled the cargo cards, dealt six to each player, and laid the harbour board on the table. " * 12
    story = f"{background}Then fog came, and Al's boat had no burning lantern, yet he sailed. Who is right?"
    assert ask(game, story)["results"][0]["deciding"].startswith("In fog")


def test_questions_past_the_limit_are_not_dropped_in_silence(by_words, add):
    game = add("bay.txt", making_books.plain()).game
    things = ["the whirlpool", "a lantern", "the fog", "a buoy", "a crate", "the die", "a cargo card"]
    parts = ask(game, " ".join(f"What does {thing} do?" for thing in things))["parts"]
    assert (len(parts), parts[-1]["q"], parts[-1]["verdict"]) == (7, "What does a cargo card do?", "not-found")


def test_a_house_rule_is_shown_for_its_own_question_and_game(by_words, add, words_alone):
    game = add("bay.txt", making_books.plain(), "a1").game
    ours, other = (house_rule(each, "Can we lend lanterns?", "Only to a neighbour.") for each in (game.id, "rally"))

    def shown(question):
        return words_alone.ask(question, game.id, TableState("a1", [ours, other]), wait=True).first.rulings

    assert (shown("may I borrow a lantern"), shown("who wins a tie")) == ([ours], [])
    with pytest.raises(ValueError, match="no game called"):
        ask(game, "Batch sees no table's books.")


@pytest.mark.parametrize("seed", range(20))
def test_the_first_passage_holds_as_much_chance_as_any_could(seed):
    draw = random.Random(seed)
    sentences = [Sentence("x" * draw.choice([20, 150, 299, 300, 600]), None, False) for _ in range(30)]
    text = Text([Section("A", 1, None, 0, 12), Section("B", 1, None, 12, 12), Section("C", 2, None, 12, 30)], sentences)
    chances = np.array([draw.random() ** 6 for _ in sentences])
    allowed = [
        (start, stop)
        for start in range(30)
        for stop in range(start + 1, 13 if start < 12 else 31)
        if len(text.quote(start, stop)) <= PASSAGE
    ]
    passages = Windows(text).best(chances, 3)
    assert passages[0].chance == pytest.approx(max(chances[start:stop].sum() for start, stop in allowed))
    assert all(each[:2] in allowed and each.start <= each.deciding < each.stop for each in passages)
    used = [at for each in passages for at in range(each.start, each.stop)]
    assert len(used) == len(set(used))


def test_a_game_whose_rulebook_is_gone_says_so_and_shows_its_house_rules(words_alone):
    game = library().games["rally"].model_copy(update={"id": "bay", "name": "Lantern Bay", "book": True})
    table = TableState("a1", [house_rule("bay", "Can we lend lanterns?", "Only to a neighbour.")])
    answer = words_alone.answer(words_alone.read("who wins a tie", game), table)
    html = render("answer.html", library().with_games([game]), answer=answer, game=game, question="who wins a tie")
    assert answer.first.verdict == "not-found"
    assert "has no rulebook just now" in html and "Only to a neighbour." in html
