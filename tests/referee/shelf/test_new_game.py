import pytest

from referee.shelf import libraries, new_game
from rules_kb.loading import load_library
from tests import making_books
from tests.own_game import write_lanterns


def test_the_manuals_samples_pass_the_check_as_they_are_printed(tmp_path):
    assert libraries.check(write_lanterns(tmp_path)).startswith("No faults in 1 game, with 3 entries.")


@pytest.mark.parametrize(("name", "game"), [("Café: No #1", "cafe-no-1"), ("1830", "1830"), ("no", "no")])
def test_a_new_game_passes_the_check_and_is_never_written_over(name, game):
    folder = new_game.write(name)
    assert (folder.name, libraries.check(folder)) == (game, "No faults in 1 game, with 4 entries.")
    with pytest.raises(ValueError, match="there already"):
        new_game.write(name)


@pytest.mark.parametrize("name", ["Rally", "24/7 Rally", "all", "Колонизаторы", " "])
def test_a_name_that_cannot_be_had_is_refused(name):
    with pytest.raises(ValueError, match="name"):
        new_game.write(name)
    assert not libraries.games_folder().exists()


@pytest.mark.usefixtures("in_process")
def test_a_game_from_a_rulebook_has_its_words_and_drafts_that_pass_once_moved(tmp_path):
    odd = ("Cards", ["Card #3: it says 'stop', and a game for 2-4 players begins."])
    (tmp_path / "a.md").write_text(
        making_books.markdown([*making_books.RULES, odd, ("Cards", ["Another part has the same heading."])]),
        encoding="utf-8",
    )
    folder = new_game.write("lantern-bay", tmp_path / "a.md")
    loaded = load_library(folder.parent)
    assert (loaded.games["lantern-bay"].name, loaded.games["lantern-bay"].players.most) == ("Lantern Bay", 4)
    assert [entry.source for entry in loaded.entries.values()] == ["Setting Up", "Ending the Game"]
    (folder / "drafts" / "rules.yaml").rename(folder / "rules-more.yaml")
    assert load_library(folder.parent)["lantern-bay.cards"].answer == odd[1][0]


@pytest.mark.usefixtures("in_process")
def test_a_rulebook_that_is_refused_leaves_no_folder(tmp_path):
    (tmp_path / "a.md").write_bytes(b"")
    with pytest.raises(ValueError, match="empty"):
        new_game.write("Bay", tmp_path / "a.md")
    assert not libraries.games_folder().exists()


@pytest.mark.parametrize(
    ("written", "lost"),
    [
        ("Café player #1 takes one coin.", "#1 takes one coin."),
        ("Take the # of coins shown.", "# of coins shown."),
        ("Take a coin. #2 takes two.", "#2 takes two."),
        ("Take one coin,\n    or with card #7 two.", "#7 two."),
        ("Take one coin.  # Check this.", None),
        ('"Player #1 takes one coin."', None),
        ("Play a C# to take a coin.", None),
        ("|\n    Player #1 takes one coin.", None),
    ],
)
def test_the_check_finds_an_answer_cut_short_and_the_game_still_loads(written, lost):
    rules = write_lanterns(libraries.games_folder()) / "rules.yaml"
    text = rules.read_text(encoding="utf-8").replace("You may take one coin from a lit neighbour.", written)
    rules.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert "lanterns" in libraries.checked().games
    if lost:
        with pytest.raises(ValueError, match=rf"lanterns/rules.yaml:\d+: answer: “{lost}” is read as a comment"):
            libraries.check(rules.parent)
    else:
        assert libraries.check(rules.parent).startswith("No faults")
