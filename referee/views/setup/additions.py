"""What a game may add to the Setup page."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple

from calculators.setup.checklist import Setup
from referee.frame.surface import Action, Fields
from referee.views.setup.actions import SetupActions


class Button(NamedTuple):
    """A link under one of the checklist's tasks. One that `is_folded` goes with the task's rules."""

    label: str
    href: str
    is_folded: bool = False


class SetupAdditions:
    """This class adds nothing, and a game overrides what it needs. One is made each time that a setup is drawn."""

    own_keys: ClassVar[tuple[str, ...]] = ()
    """The keys of the URL that open `show_own_screen`. They are dropped once there is no setup to show."""

    under_tasks: ClassVar[Mapping[str, str]] = {}
    """A template to go under a task, by the task's id."""

    def party_inputs(self) -> Mapping[str, Any]:
        """Return inputs for the `Party`, beyond those in the table's draft."""
        return {}

    def values(self) -> Mapping[str, Any]:
        """Return what those templates need, besides `setup` and `seen`."""
        return {}

    def actions(self, shared: SetupActions) -> Mapping[str, Action]:
        """Return what the buttons in those templates do. `shared` has the setup on the screen, and can change it."""
        return {}

    def buttons(self, setup: Setup, named: bool) -> Mapping[str, Button]:
        """Return a button for a task, by the task's id. `named` says that the seats have real names."""
        return {}

    def buttons_once_started(self, setup: Setup) -> Mapping[str, Button]:
        """Return the same for the copy of the checklist that stays while the game is played."""
        return {}

    def show_own_screen(self, setup: Setup, tick: Callable[[str, Fields], None]) -> bool:
        """Draw a screen in place of the whole page if the URL asks for it, and say so. `tick` marks a task as done."""
        return False
