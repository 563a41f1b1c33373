"""The manual's recipe, followed in a copy of the source: three new folders and their registration make a whole game."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.browser.serving import ROOT, Server

RECIPE = (ROOT / "docs" / "contributing" / "adding-a-game.md").read_text(encoding="utf-8")
FILES = re.findall(r"^`([\w/.]+)`:\n\n```(\w+)\n(.*?)^```", RECIPE, re.S | re.M)
FOLDERS = ("rules_kb/games/shingle/", "calculators/shingle/", "referee/games/shingle/")
REGISTRIES = ["calculators/registry.py", "referee/games/screens.py", "referee/games/questions.py"]
QUESTION = "how many points for 7 pebbles"


def patched(source, diff):
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        before = "".join(line[1:] for line in lines if not line.startswith("+"))
        assert source.count(before) == 1, before
        source = source.replace(before, "".join(line[1:] for line in lines))
    return source


def follow_the_recipe(copy):
    for folder in ("calculators", "pages", "referee", "rules_kb", ".streamlit"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copy(ROOT / "app.py", copy)
    for name, language, text in FILES:
        path = copy / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if language == "python":
            (path.parent / "__init__.py").touch()
        if language == "diff":
            text = patched(path.read_text(encoding="utf-8"), text)
        path.write_text(text, encoding="utf-8")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The copy's folder, and the settings that run it. It has a cache of its own, as its library is another."""
    copy = tmp_path_factory.mktemp("sixth-game")
    follow_the_recipe(copy)
    return copy, {"PYTHONPATH": str(copy), "REFEREE_CACHE": str(copy / "cache"), "REFEREE_SEARCH": "words"}


def test_the_recipe_touches_only_three_folders_and_the_registries():
    assert len(FILES) == RECIPE.count("```") / 2
    assert [name for name, _, _ in FILES if not name.startswith(FOLDERS)] == REGISTRIES


def test_the_files_that_the_recipe_points_to_exist():
    named = re.findall(r"`((?:calculators|referee|tests)/[\w/.]+)`", RECIPE)
    assert [name for name in named if "shingle" not in name and not (ROOT / name).exists()] == []


def test_batch_works_out_its_calculator_and_its_sentence(checkout):
    copy, settings = checkout
    requests = [
        {"op": "shingle.score", "pebbles": 7},
        {"op": "ask", "game": "shingle", "q": QUESTION},
        {"op": "setup", "game": "shingle", "players": 3},
    ]
    done = subprocess.run(
        [sys.executable, "-m", "referee", "batch"],
        input="".join(f"{json.dumps(request)}\n" for request in requests),
        cwd=copy,
        env=os.environ | settings,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    score, answer, setup = map(json.loads, done.stdout.splitlines())
    assert score["points"] == 11
    assert answer["worked"]["answer"] == "That heap scores 11 points."
    assert answer["worked"]["link"] == "/tools?game=shingle&tool=score&pebbles=7"
    assert len(setup["seats"]) == 3


def test_it_is_set_up_played_scored_and_won_on_a_phone(checkout, new_phone, tmp_path):
    copy, settings = checkout
    with Server(tmp_path, cwd=copy, env=settings) as server:
        phone = (
            new_phone(server).open("/setup?game=shingle&players=2&names=Ann,Bob&seed=1&order=1&step=start").tap("Start")
        )
        for _ in range(6):
            phone.tap("A pebble for Bob")
        assert "6 pebbles" in phone.text() and "Bob has 10 points." in phone.text()
        assert phone.flaws() == []

        assert phone.open("/tools?game=shingle").result() == "The heap scores 10 points."
        assert "Bob won." in phone.open("/tonight?game=shingle").tap("Record the result").text()
    assert "Traceback" not in server.output()
