"""Newer copies of a book, copies of a checked game's rulebook, and what "Added" shows."""

import json
import random

import pytest
import yaml

from referee.shelf import catalogue, changes, copies
from referee.shelf.preview import preview
from rules_kb.books import likeness
from rules_kb.books.models import BookError
from rules_kb.printed.__main__ import mark
from tests import making_books
from tests.own_game import referee, write_lanterns
from tests.referee.shelf.test_printed import BOOK, DARK, ROB

pytestmark = pytest.mark.usefixtures("by_words")
OURS = "a1"
FIRST = making_books.plain()
SECOND = FIRST.replace("three coins", "four coins")
FAQ = "Questions\n\nA lantern that has gone out may be lit again at the tavern.\n"


@pytest.mark.parametrize("seed", range(5))
def test_a_fingerprint_estimates_the_share_of_runs_in_common(seed):
    chance = random.Random(seed)
    one = [f"w{chance.randrange(900)}" for _ in range(3000)]
    other = [f"x{at}" if chance.random() < seed / 12 else word for at, word in enumerate(one)]
    runs = [set(zip(words, words[1:], words[2:], strict=False)) for words in (one, other)]
    estimate = likeness.resemblance(*(likeness.fingerprint(" ".join(words)) for words in (one, other)))
    assert estimate == pytest.approx(len(runs[0] & runs[1]) / len(runs[0] | runs[1]), abs=0.15)


@pytest.mark.parametrize("options", [{}, {"game": "Bay"}])
def test_a_newer_copy_replaces_the_earlier_only_when_asked_and_the_game_stays(add, options):
    first = add("bay.txt", FIRST, OURS)
    faq = add("faq.txt", FAQ, OURS, game=first.game.id)
    second = add("bay-v2.txt", SECOND, OURS, **options)
    assert copies.offer(faq.file) is None
    assert copies.offer(second.file) == (first.game, first.file)
    assert len(catalogue.files(OURS)) == 3

    copies.accept(OURS, second.file.id)
    assert [game.id for game in catalogue.games(OURS)] == [first.game.id]
    assert [file.name for file in catalogue.files(OURS, first.game.id)] == ["bay-v2.txt", "faq.txt"]
    with pytest.raises(BookError, match="decided already"):
        copies.accept(OURS, second.file.id)
    changes.bring_back(OURS, first.file.id)
    assert "three coins" in " ".join(each.text for each in catalogue.sentences_of(first.file).sentences)


def test_a_copy_that_is_kept_is_not_offered_again_and_no_other_table_s_book_is(add):
    add("bay.txt", FIRST, OURS)
    assert copies.offer(add("bay.txt", SECOND, "b2").file) is None
    second = add("bay-v2.txt", SECOND, OURS)
    copies.decline(OURS, second.file.id)
    assert [copies.offer(file) for file in catalogue.files(OURS)] == [None, None]


def test_a_preview_has_the_opening_and_the_headings(add):
    read = preview(add("bay.md", making_books.markdown()).file)
    assert read.headings == [title for title, _ in making_books.RULES]
    assert read.opening.startswith(making_books.RULES[0][1][0][:40])
    assert preview(add("bare.txt", "Boats may pass each other.").file).outline == "No headings were found."


def test_the_command_shows_what_it_read_and_replaces_a_copy_when_told(data_folder, tmp_path):
    for name, text in {"bay.txt": FIRST, "bay-v2.txt": SECOND}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert "Headings: " in referee("add", tmp_path / "bay.txt").stderr
    assert "--replace" in referee("add", tmp_path / "bay-v2.txt").stderr
    assert json.loads(referee("add", tmp_path / "bay-v2.txt", "--replace", "--json").stdout) == {"game": "bay"}
    assert [(file.game, file.name) for file in catalogue.files()] == [("bay", "bay-v2.txt")]


def test_a_checked_game_s_rulebook_gives_it_printed_words_and_is_no_second_game(data_folder, tmp_path):
    (tmp_path / "quotes.yaml").write_text(yaml.dump({"lanterns.dark": [DARK], "lanterns.robbing": [ROB]}))
    mark(write_lanterns(data_folder / "games"), tmp_path / "quotes.yaml")
    (tmp_path / "scan.txt").write_text(BOOK, encoding="utf-8")
    assert "to Lanterns, for its printed words. [lanterns]" in referee("add", tmp_path / "scan.txt").stdout

    (tmp_path / "ours.txt").write_text(f"{BOOK}\nWe play it twice.\n", encoding="utf-8")
    named = referee("add", tmp_path / "ours.txt", "--name", "Dark Market")
    assert "[dark-market]" in named.stdout
    assert "seems to be the rulebook of Lanterns" in named.stderr
    referee("add", tmp_path / "ours.txt", "--replace")
    assert [file.game for file in catalogue.own_shelf(None).files] == ["lanterns", "lanterns"]
