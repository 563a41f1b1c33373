"""Tonight's games, read from the table as the values that Ask takes."""

from collections.abc import Iterable

from calculators.registry import logic_of
from referee.asking.table_state import Tonight
from referee.table.database import StoreError
from referee.views.tonight import held


def tonight_in(games: Iterable[str]) -> list[Tonight]:
    """Return what the table has noted of the game that it started last, and then of each of these games."""
    found: dict[str, Tonight] = {}
    for game in (None, *games):
        if game not in found and (tonight := _tonight_in(game)):
            found[tonight.game] = tonight
    return list(found.values())


def _tonight_in(game: str | None) -> Tonight | None:
    """Return None if nothing is noted, or if it cannot be read: the header says why, and the rules still answer."""
    try:
        if match := held.latest(game):
            night = held.night(match)
            return Tonight(match.game, night, night.note)
        note = held.note(logic_of(game).tonight.note) if game else None
    except (StoreError, ValueError):
        return None
    return Tonight(game, None, note) if game and note and note.model_fields_set else None
