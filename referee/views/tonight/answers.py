"""Tonight's game for Ask."""

from collections.abc import Callable
from functools import partial
from typing import Any

from calculators.tonight.match import GAMES_WITH_STATE, Match
from referee.asking.game_questions import Registry
from referee.asking.tonight import answers
from referee.asking.worked import Worked
from referee.frame import phone
from referee.table.database import StoreError
from referee.views.tonight import held


def _latest(game: str | None) -> tuple[Match | None, Any]:
    """The game and its note."""

    def read() -> tuple[Match | None, Any]:
        match = held.latest(game)
        return match, held.note(match.game if match else game or "")

    return phone.snapshot().once(("latest", game), read)


def _answer(registry: Registry, question: str, game: str | None) -> Worked | None:
    """With no `game`, it is the last one that was started."""
    try:
        match, note = _latest(game)
        if not (game := match.game if match else game):
            return None
        night = held.night(match) if match else None
    except (StoreError, ValueError):
        return None
    if night is None and not (note and note.model_fields_set):
        return None
    readings = phone.table_readings(game) if game in GAMES_WITH_STATE else {}
    return answers.answer(question, game, registry, night, note, readings)


def answerer(registry: Registry) -> Callable[[str, str | None], Worked | None]:
    return partial(_answer, registry)


def names() -> list[str]:
    """The players of the last game that was started."""
    try:
        match, _ = _latest(None)
    except (StoreError, ValueError):
        return []
    return list(match.names) if match else []
