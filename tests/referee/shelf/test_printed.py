"""The printed words, in a small rulebook of our own."""

import json
import random
import textwrap

import pytest
import yaml

from referee.shelf import libraries
from rules_kb.loading import library
from rules_kb.printed.__main__ import mark
from rules_kb.printed.finding import Copy, Printed
from rules_kb.printed.marks import letters, marks_of, read_marks
from tests.own_game import referee, write_lanterns

DARK = "Nobody may rob a player whose lantern is unlit. That player’s flame is rekindled first thing next turn."
ROB = "A thief takes 1 coin from a shining neighbour, and never more than 3 coins in one night."
BOOK = f"Lanterns\n\nA fine game for the small hours, played by the light of the stalls.\n\n{DARK}\n\n{ROB}\n"
MARKS = {"dark": (marks_of(DARK),), "rob": (marks_of(ROB),)}


def test_each_passage_comes_word_for_word_with_its_page():
    found = Copy([(1, "Contents"), (2, f"Darkness\n{DARK}"), (3, f"“{ROB}” More follows.")]).find(MARKS)
    assert found == {"dark": [Printed(DARK, 2)], "rob": [Printed(f"“{ROB}”", 3)]}


@pytest.mark.parametrize("seed", range(60))
def test_any_layout_gives_the_same_words(seed):
    chance = random.Random(seed)
    typeset = BOOK.replace("fi", "ﬁ").replace("fl", "ﬂ").replace("’", "'").replace("neighbour", "neigh-\nbour")
    lines = textwrap.wrap(typeset.upper() if seed % 2 else typeset, chance.randint(16, 60))
    cut = chance.randrange(1, len(lines))
    pages = [(7, "\n".join([*lines[:cut], "Page 7"])), (8, "\n".join(["Lanterns: the rules", *lines[cut:]]))]
    found = Copy(pages).find(MARKS)
    assert [letters(found[name][0].text) for name in MARKS] == [letters(DARK), letters(ROB)]
    assert found["dark"][0].page == (7 if "nobo" in letters(pages[0][1]) else 8)


def test_a_sentence_that_differs_by_one_number_or_word_is_not_shown():
    found = Copy([(1, BOOK.replace("3 coins", "4 coins").replace("first thing", "last thing"))]).find(MARKS)
    assert found == {"dark": [Printed("Nobody may rob a player whose lantern is unlit.", 1)]}


def test_a_heading_alone_is_no_proof():
    marks = {"rob": (marks_of(f"Robbing your neighbours\n{ROB}"),)}
    assert Copy([(1, "Contents\nRobbing your neighbours\nWinning")]).find(marks) == {}


def test_every_entry_that_ships_has_marks_or_rests_on_a_rule_that_has():
    for game in library().games:
        marked, entries = set(read_marks(libraries.folder_of(game))), library().of_game(game)
        assert marked <= {entry.id for entry in entries}
        assert [entry.id for entry in entries if not {entry.id, entry.rests_on[0]} & marked] == []


def test_a_copy_that_is_added_gives_entries_their_words_and_another_book_gets_a_warning(data_folder, tmp_path):
    folder = write_lanterns(data_folder / "games")
    (tmp_path / "quotes.yaml").write_text(yaml.dump({"lanterns.dark": [DARK], "lanterns.robbing": [ROB]}))
    assert mark(folder, tmp_path / "quotes.yaml") == 2
    assert "lantern " not in (folder / "printed.json").read_text()
    for name, text in {"same": BOOK, "revised": BOOK.replace("3 coins", "4 coins")}.items():
        (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")

    def added(name, game):
        done = referee("add", tmp_path / f"{name}.txt", "--game", game)
        return done.stdout + done.stderr

    assert "another edition" in added("revised", "lanterns")
    assert "edition" not in added("same", "lanterns")
    assert "seems to be Lanterns, not 24/7 Rally" in added("same", "rally")
    entries = json.loads(referee("batch", stdin='{"op": "entries"}').stdout)["entries"]
    assert {entry["id"]: entry["printed"] for entry in entries if entry["printed"]} == {
        "lanterns.dark": {"text": DARK, "page": None},
        "lanterns.robbing": {"text": ROB, "page": None},
        "lanterns.dispute.dark-trade": {"text": DARK, "page": None},
    }
