import json

import pytest

import referee
from referee.shelf import backup, catalogue, excerpts, pictures
from referee.table import preferences
from referee.table.keys import new_key
from referee.table.store import Table
from referee.table.transfer import TableFileError
from rules_kb.books.bookmarks import bookmark_of
from rules_kb.books.essentials import Essential
from tests import making_books
from tests.backups import restore

pytestmark = pytest.mark.usefixtures("by_words")
RULES = [("Lantern Bay", ["A game of boats and fog for 2 to 4 players."]), *making_books.RULES]
SETTING_UP = list(making_books.RULES[0][1])


@pytest.mark.parametrize(
    ("name", "make"),
    [("a.md", "markdown"), ("a.txt", "plain"), ("a.html", "web_page"), ("a.docx", "word"), ("a.pdf", "pdf")],
)
def test_the_ops_serve_an_added_game_in_each_format(add, name, make):
    game = add(name, getattr(making_books, make)(RULES)).game
    setup_card, end_card = referee.lesson(game.id)
    assert (setup_card["heading"], setup_card["text"].splitlines()) == ("Setting Up", SETTING_UP)
    assert end_card["text"].startswith("The game ends when")
    steps = referee.calculate("setup", game=game.id, players=3)["steps"]
    assert [step["text"] for step in steps if step["printed"]] == SETTING_UP
    with pytest.raises(referee.RefusedError, match="takes 2 to 4 players, not 5"):
        referee.calculate("setup", game=game.id, players=5)
    assert bool(game.cover) == name.endswith(".pdf")


def test_a_book_with_no_such_headings_has_no_lesson_but_can_be_set_up(add):
    game = add("a.md", making_books.markdown(making_books.RULES[1:3])).game
    with pytest.raises(referee.RefusedError, match="no heading on the goal"):
        referee.lesson(game.id)
    assert referee.calculate("setup", game=game.id, players=9)["first"]


def test_a_long_setup_loses_no_words(add):
    steps = [f"Put the boat with the number {number} on its own buoy." for number in range(90)]
    game = add("a.md", making_books.markdown([("Setup", steps)])).game
    found = excerpts.excerpt(None, game.id, Essential.SETUP).steps
    assert (len(found), "\n".join(found).splitlines()) == (excerpts.MOST_STEPS, steps)


def test_a_cover_is_a_small_picture(add):
    file = add("a.pdf", making_books.pdf()).file
    assert pictures.cover(file).startswith(b"\xff\xd8")
    assert len(pictures.cover(file)) < len(pictures.picture(file, 1)) / 3


def test_a_tables_choices_come_back_from_its_backup(add, table, tmp_path):
    added = add("a.md", making_books.markdown(), table.id)
    sailing = bookmark_of(catalogue.sentences_of(added.file), 1)
    preferences.revise(table, added.game.id, lambda _: {"sections": {"turn": sailing}})
    preferences.revise(table, added.game.id, lambda _: {"players": (2, 3)})
    preferences.revise(table, "rally", lambda _: {"hidden": True})
    (tmp_path / "table.zip").write_bytes(b"".join(backup.zipped(table)))
    backup.restore(other := Table(new_key()), tmp_path / "table.zip")
    restored = preferences.habits(other, []).preferences
    assert (restored["rally"].hidden, restored[added.game.id].players) == (True, (2, 3))
    chosen = restored[added.game.id].sections["turn"]
    assert excerpts.excerpt(other.id, added.game.id, Essential.TURN, chosen).first.title == "Sailing"


def test_a_file_with_impossible_preferences_is_refused(table):
    file = {"format": "table-referee", "version": 3, "preferences": {"a-book": {"players": [5, 2]}}}
    with pytest.raises(TableFileError, match=r"a-book: The fewest players"):
        restore(table, json.dumps(file).encode())
