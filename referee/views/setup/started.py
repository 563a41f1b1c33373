"""Setup while its game is being played. Start may come before the last step, so the steps can still be read."""

from contextlib import suppress

from calculators.setup.checklist import Setup
from referee.frame import phone, url
from referee.frame.surface import Fields
from referee.games.clockdown.owned_roles import Box
from referee.table import drafts
from referee.table.database import StoreError
from referee.views.setup import checklist, count, ritual
from referee.views.shared_readings import SharedReadings
from rules_kb.models import Game


def _setup(game: Game) -> Setup | None:
    """None also when the game in progress has other seats, as one from a table file may."""
    with suppress(StoreError):
        table = phone.table()
        if (draft := drafts.last_started(table, game.id)) and (played := table.games.current(game.id)):
            box = Box() if game.id == "clockdown" else None
            setup, _ = checklist.setup_of(game, draft, SharedReadings(game.id), box)
            seated = [seat["name"] for seat in played.events[0]["seats"]]
            if not played.ended and seated == [seat.name for seat in setup.seats]:
                return setup
    return None


def _end_ritual(_: Fields) -> str:
    url.put(ritual=None, aloud=None)
    return ""


def show(game: Game) -> None:
    setup = _setup(game)
    if setup and ritual.is_open(setup):
        ritual.show(setup, {"end-ritual": _end_ritual})
    else:
        count.show_picker(game, None, setup)
