"""The registry of games' questions, which is handed to Ask. It needs no Streamlit.

Each game is imported only when it is first asked about, so that a question never waits for another game's code.
"""

from typing import Any

from referee.asking.game_questions import GameQuestions, Registry


def _claydonia() -> GameQuestions[Any, Any]:
    from referee.games.claydonia.questions import QUESTIONS

    return QUESTIONS


def _clockdown() -> GameQuestions[Any, Any]:
    from referee.games.clockdown.questions import QUESTIONS

    return QUESTIONS


def _rally() -> GameQuestions[Any, Any]:
    from referee.games.rally.questions import QUESTIONS

    return QUESTIONS


def _redoubt() -> GameQuestions[Any, Any]:
    from referee.games.redoubt.questions import QUESTIONS

    return QUESTIONS


def _singularity() -> GameQuestions[Any, Any]:
    from referee.games.singularity.questions import QUESTIONS

    return QUESTIONS


QUESTIONS: Registry = {
    "claydonia": _claydonia,
    "clockdown": _clockdown,
    "rally": _rally,
    "redoubt": _redoubt,
    "singularity": _singularity,
}
