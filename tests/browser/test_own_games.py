"""The user's own checked games: sound, faulty, empty, and named like our modules."""

import json

import pytest

from tests.browser.serving import Server
from tests.own_game import referee, write_lanterns


@pytest.fixture
def games(data_folder):
    for name in ("lanterns", "dice", "facts", "broken", "empty", "rally"):
        write_lanterns(data_folder / "games", name)
    (data_folder / "games" / "broken" / "rules.yaml").write_text("- id: [unclosed\n")
    for file in ("rules.yaml", "disputes.yaml"):
        (data_folder / "games" / "empty" / file).unlink()
    about = "id: empty\nname: Empty\nmark: E\ncolour: '#333333'\nblurb: Nothing yet.\nplayers: {least: 1, most: 2}\n"
    (data_folder / "games" / "empty" / "game.yaml").write_text(about, encoding="utf-8")
    return data_folder / "games"


def test_check_lists_faults_by_file_and_line_or_says_that_there_are_none(games):
    done = referee("check", games)
    assert done.returncode == 1
    assert "broken/rules.yaml:2: " in done.stderr
    assert "rally/game.yaml:1: id: 'rally' is taken" in done.stderr
    assert referee("check", games / "dice").stdout.startswith("No faults in 1 game, with 3 entries.")
    assert "is not a folder" in referee("check", games / "nowhere").stderr


def test_batch_answers_in_each_sound_game(games):
    asked = [{"op": "ask", "q": "how long do I stay dark", "game": game} for game in ("dice", "facts", None, "empty")]
    lines = [*asked, {"op": "entries", "game": "broken"}, {"op": "dice.roll"}, {"op": "entries", "game": "rally"}]
    replies = referee("batch", stdin="\n".join(map(json.dumps, lines))).stdout.splitlines()
    dice, facts, anywhere, empty, broken, unknown, rally = map(json.loads, replies)
    assert [reply["results"][0]["id"] for reply in (dice, facts)] == ["dice.dark", "facts.dark"]
    assert anywhere["results"][0]["id"].endswith(".dark")
    assert (empty["verdict"], empty["results"]) == ("not-found", [])
    assert "no game called 'broken'" in broken["error"]
    assert "is unknown" in unknown["error"]
    assert "rally.scoring" in [entry["id"] for entry in rally["entries"]]


@pytest.mark.browser
def test_every_page_opens_for_them(games, new_phone, tmp_path):
    with Server(tmp_path, env={"REFEREE_SEARCH": "words"}) as server:
        phone = new_phone(server)
        assert "dark player" in phone.open("/?game=dice&q=going+dark").text("article")
        views = [f"/rules?view={view}&" for view in ("all", "summary", "learn", "disputes", "graph", "pair")]
        for game in ("dice", "empty"):
            for page in ["/?q=who+starts&", *views, "/tools?", "/tonight?", "/setup?players=2&", "/table?"]:
                assert "Something went wrong" not in phone.visit(f"{page}game={game}").text(), page
    assert "Traceback" not in server.output(), server.output()
    assert "broken/rules.yaml:2: " in server.output()
