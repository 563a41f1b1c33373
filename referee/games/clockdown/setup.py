"""What ClockDown adds to Setup: the role cards in the table's box, and the eyes-closed ritual."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from calculators.clockdown.catalogue import ADJACENCY
from calculators.setup.checklist import Setup
from referee.frame import url
from referee.frame.surface import Action, Fields
from referee.games.clockdown import ritual
from referee.games.clockdown.owned_roles import ROLE_ACTIONS, OwnedRoles
from referee.render import links
from referee.views.setup.actions import SetupActions
from referee.views.setup.additions import Button, SetupAdditions

_START_THE_RITUAL = "Start the ritual"


class ClockDownSetup(SetupAdditions):
    own_keys = ritual.KEYS
    under_tasks = {"roles": "clockdown/roles.html"}

    @cached_property
    def _owned(self) -> OwnedRoles:
        return OwnedRoles()

    def party_inputs(self) -> Mapping[str, Any]:
        return {"roles": self._owned.box}

    def values(self) -> Mapping[str, Any]:
        return {"box": self._owned.values()}

    def actions(self, shared: SetupActions) -> Mapping[str, Action]:
        return ROLE_ACTIONS

    def buttons(self, setup: Setup, named: bool) -> Mapping[str, Button]:
        names = ",".join(seat.name for seat in setup.seats) if named else None
        return {
            "first": Button(
                "Who is adjacent?", links.tool(ADJACENCY.op, players=setup.players, names=names), is_folded=True
            ),
            ritual.TASK: Button(_START_THE_RITUAL, url.href(ritual=0)),
        }

    def buttons_once_started(self, setup: Setup) -> Mapping[str, Button]:
        return {ritual.TASK: Button(_START_THE_RITUAL, links.page("setup", game=setup.game, ritual=0))}

    def show_own_screen(self, setup: Setup, tick: Callable[[str, Fields], None]) -> bool:
        if not ritual.is_open(setup):
            return False
        ritual.show(setup, tick)
        return True
