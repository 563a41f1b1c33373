"""Setup while its game is being played. Start may come before the last step, so the steps can still be read."""

from contextlib import suppress
from functools import partial

from calculators.core.inputs import distinct
from calculators.core.wording import counted
from calculators.setup.checklist import Setup, Stage
from calculators.setup.party import names_in
from calculators.tonight.events import Renamed
from referee.frame import phone, surface, url
from referee.frame.surface import Fields
from referee.table import drafts
from referee.table.database import StoreError
from referee.views.setup import checklist, count
from referee.views.setup.actions import everyone
from referee.views.setup.additions import SetupAdditions
from referee.views.shared_readings import SharedReadings
from referee.views.tonight import actions, held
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


def _take_late_names(game: Game, fields: Fields) -> str:
    """Give the game the names that this phone was still typing when another tapped Start.

    Each new name takes the place of one that is no longer listed, in the order in which they sit.
    """
    match, draft = held.latest(game.id), drafts.last_started(phone.table(), game.id)
    if match is None or draft is None:
        raise ValueError(held.NO_LONGER_KEPT)
    numbered = [f"Player {number}" for number in range(1, draft.players + 1)]
    sitting = dict.fromkeys([*everyone(draft), *numbered])  # If the draft's names were refused, all go by a number.
    typed = names_in(fields.get("names", ""), draft.players)
    distinct(typed, "The names")
    replaced = [name for name in sitting if name in match.names and name not in typed]
    new = [name for name in typed if name not in match.names]
    if len(new) > len(replaced):
        raise ValueError(f"There is no place for {counted(len(new) - len(replaced), 'name')}. Use Tonight for that.")
    if new:
        renamed = Renamed(names={str(match.names.index(old)): name for old, name in zip(replaced, new, strict=False)})
        actions.record(match.id, actions.stamped(renamed.stored(), {"event": fields["event"]}))
    return "Tonight's game has these names."


def show(game: Game, additions: SetupAdditions) -> None:
    setup = _setup(game, additions)
    # Start has taken the draft away, so there is no task left to tick.
    if setup and additions.show_own_screen(setup, lambda task, fields: None):
        return
    url.put(**dict.fromkeys(additions.own_keys))
    # The first step's surface stays, empty, so that the browser keeps any names that were being typed in it.
    surface.html(f"setup-{Stage.PLAYERS}", "", {"names": partial(_take_late_names, game)})
    count.show_picker(game, None, count.StartedSetup(setup, additions.buttons_once_started(setup)) if setup else None)
