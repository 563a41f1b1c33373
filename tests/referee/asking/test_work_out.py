"""The third stage alone: which game is worked out, and from which of the table's state."""

from referee.asking import work_out as stage
from referee.asking.read import Question
from referee.asking.table_state import TableState, Tonight
from referee.games.questions import QUESTIONS
from tests.calculators.tonight.evenings import Evening
from tests.referee.asking.positions.cases import work_out


def tonight(game, players):
    night = Evening(game, players).night()
    return Tonight(game, night, night.note)


def test_tonight_is_the_game_asked_about_or_else_the_one_started_last():
    table = TableState(tonight=[tonight("clockdown", 7), tonight("rally", 3)])
    said = {game: work_out("who is playing", game, table=table) for game in (None, "rally", "redoubt")}
    assert ("7 players" in said[None].answer, "3 players" in said["rally"].answer, said["redoubt"]) == (
        True,
        True,
        None,
    )
    assert len(table.players) == 7


def test_a_typed_circle_and_tonights_are_worded_alike_with_the_same_rules():
    table = TableState(tonight=[tonight("clockdown", 6)])
    circle = ", ".join(table.players[seat] for seat in table.tonight[0].night.state.circle)
    for question in ("who is next to Ann", "who can Ann capture", "who can Ann hit", "can Ann hit Dee"):
        typed = work_out(f"clockwise {circle}. {question}?", "clockdown")
        noted = work_out(question, "clockdown", table=table)
        assert (typed.answer, typed.rules) == (noted.answer.removeprefix("On their turn, "), noted.rules)
        assert (typed.from_tonight, noted.from_tonight) == (False, True)


def test_a_question_loads_no_other_games_questions():
    loaded = []
    registry = {game: lambda game=game: loaded.append(game) or QUESTIONS[game]() for game in QUESTIONS}
    assert stage.work_out(Question("im on 22 and play a 3"), "rally", registry)
    assert loaded == ["rally"]
