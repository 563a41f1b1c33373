import subprocess
import sys

from calculators.registry import GAMES_WITH_CODE, calculators_of
from referee.games.questions import QUESTIONS


def test_each_game_is_registered_under_its_own_id_with_a_page_for_every_calculator():
    assert set(QUESTIONS) == set(GAMES_WITH_CODE)
    for game, load in QUESTIONS.items():
        assert load().game == game
        assert {address.calculator.op for address in load().addresses} == {each.op for each in calculators_of(game)}


def test_asking_needs_no_streamlit_and_no_other_games_code(by_words):
    script = "import referee, sys; referee.ask('im on 22 and play a 3', 'rally'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "referee.games.rally.questions" in modules
    assert [name for name in modules if name == "streamlit" or "claydonia" in name] == []
