"""Tonight's game for Ask."""

from collections.abc import Callable

from calculators.tonight.fold import GAMES_WITH_STATE
from referee import tonight_answers
from referee.table.database import StoreError
from referee.views import phone
from referee.views.tonight import held
from referee.worked import Worked


def _answer(question: str, game: str | None) -> Worked | None:
    """With no `game`, it is the last one that was started."""
    try:
        match = held.latest(game)
        if not (game := match.game if match else game):
            return None
        night, note = held.night(match) if match else None, held.note(game)
    except (StoreError, ValueError):
        return None
    if night is None and not (note and note.model_fields_set):
        return None
    readings = phone.table_readings(game) if game in GAMES_WITH_STATE else {}
    return tonight_answers.answer(question, game, night, note, readings)


def answerer() -> Callable[[str, str | None], Worked | None]:
    return _answer


def names() -> list[str]:
    """The players of the last game that was started."""
    try:
        match = held.latest()
    except (StoreError, ValueError):
        return []
    return list(match.names) if match else []
