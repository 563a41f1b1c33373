"""What holds for every game in the registries, and for the code that they share."""

import ast
import re
import subprocess
import sys

import pytest

from calculators.registry import GAMES_WITH_CODE, logic_of
from calculators.tonight.score_sheet import SCORE_SHEET
from referee.games.questions import QUESTIONS
from referee.games.screens import screens_of
from referee.render import game_folders
from referee.views.tonight.score_sheet import SCORE_SHEET_SCREEN
from rules_kb.loading import library
from tests.browser.serving import ROOT

A_GAME = re.compile(rf"\b(?:{'|'.join(GAMES_WITH_CODE)})\b", re.I)
SHARED = ("calculators/core", "calculators/setup", "calculators/tonight", "pages", "referee/views", "referee/render")
NAMES_RALLY = {"old_sheets.py"}  # It converts the score sheets of version 1.


@pytest.mark.parametrize("game", GAMES_WITH_CODE)
def test_each_calculator_has_one_address_and_one_page(game):
    logic, screens = logic_of(game), screens_of(game)
    ops = sorted(calculator.op for calculator in logic.calculators)
    assert screens.logic is logic and logic.id == QUESTIONS[game]().game == library().games[game].id
    assert sorted(address.calculator.op for address in screens.addresses) == ops
    assert sorted(tool.calculator.op for tool in screens.tools) == ops
    assert {tool.op for tool in logic.tonight.tools} <= set(ops)
    assert (game in game_folders.with_calculators()) == bool(ops)
    assert (logic.tonight is SCORE_SHEET) == (screens.tonight is SCORE_SHEET_SCREEN)


@pytest.mark.parametrize("game", ["dice", "setup", "tonight", "core"])
def test_a_users_game_that_is_named_like_one_of_our_folders_is_a_plain_game(game):
    screens = screens_of(game)
    assert (screens.logic.calculators, screens.logic.tonight, screens.tonight) == ((), SCORE_SHEET, SCORE_SHEET_SCREEN)


def code_of(path):
    text = path.read_text(encoding="utf-8")
    return ast.unparse(ast.parse(text)) if path.suffix == ".py" else text


def test_shared_code_names_no_game():
    paths = [path for folder in (*SHARED, "referee/table") for path in (ROOT / folder).rglob("*.*")]
    sources = [path for path in paths if path.suffix in (".py", ".html", ".css", ".js")]
    assert {path.name for path in sources if A_GAME.search(code_of(path))} == NAMES_RALLY


def test_start_up_loads_no_game_and_a_games_screens_load_no_other_and_no_numpy():
    script = """
import sys
import app, referee.cli.main, referee.views.header
from referee.games.screens import screens_of
print(*sys.modules)
screens_of("claydonia")
print(*sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    at_start, with_a_game = done.stdout.splitlines()
    assert A_GAME.findall(at_start) == []
    assert set(A_GAME.findall(with_a_game)) == {"claydonia"}
    assert "numpy" not in with_a_game.split()
