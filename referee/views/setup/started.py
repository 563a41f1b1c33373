"""Setup while its game is being played. Start may come before the last step, so the steps can still be read."""

from contextlib import suppress

from calculators.setup.checklist import Setup
from referee.frame import phone, url
from referee.table import drafts
from referee.table.database import StoreError
from referee.views.setup import checklist, count
from referee.views.setup.additions import SetupAdditions
from referee.views.shared_readings import SharedReadings
from rules_kb.models import Game


def _setup(game: Game, additions: SetupAdditions) -> Setup | None:
    """Return the setup of the game in progress, unless that has other seats, as one from a table file may."""
    with suppress(StoreError):
        table = phone.table()
        if (draft := drafts.last_started(table, game.id)) and (played := table.games.current(game.id)):
            setup, _ = checklist.setup_of(game, draft, SharedReadings(game.id), additions)
            seated = [seat["name"] for seat in played.events[0]["seats"]]
            if not played.ended and seated == [seat.name for seat in setup.seats]:
                return setup
    return None


def show(game: Game, additions: SetupAdditions) -> None:
    setup = _setup(game, additions)
    # Start has taken the draft away, so there is no task left to tick.
    if setup and additions.show_own_screen(setup, lambda task, fields: None):
        return
    url.put(**dict.fromkeys(additions.own_keys))
    count.show_picker(game, None, count.StartedSetup(setup, additions.buttons_once_started(setup)) if setup else None)
