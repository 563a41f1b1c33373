"""ClockDown's ordinary role cards. The rulebook does not list them, so an owner tells us which are in the box."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any

from calculators.core import facts
from calculators.core.inputs import ImpossibleError, quoted

SAVED_BOX = "clockdown.roles"
"""The name of the document in which a table keeps the roles that it has ticked."""

LEADERS = ("Singularity", "Plurality")
POWERS = ("foam", "chrono", "tele")
WEAKNESSES = ("cadet", "scope", "caster")
ROLES = tuple(f"{power}-{weakness}" for power in POWERS for weakness in WEAKNESSES)


class Team(StrEnum):
    RED = "red"
    BLUE = "blue"

    @property
    def label(self) -> str:
        return self.value.capitalize()


Box = Mapping[Team, tuple[str, ...]]
"""Each team's ordinary roles, in one copy of the game."""


def role_name(role: str) -> str:
    return role.replace("-", " ").title()


def roles_per_team() -> int:
    """Return how many ordinary roles a team has: half of the box without the Paradox, less its leaders."""
    return facts.number("clockdown.components", "role_cards") // len(Team) - len(LEADERS)


def checked_box(roles: Mapping[str, Sequence[str]]) -> Box:
    """Return a party's `roles` as a box. Raises `ImpossibleError` unless each team has a full set."""
    if unknown := [key for key in roles if key not in set(Team)]:
        raise ImpossibleError(f"roles: unknown key {quoted(unknown[0])}; the keys are {', '.join(Team)}")
    box = {team: tuple(roles.get(team, ())) for team in Team}
    for team, owned in box.items():
        if unknown := [role for role in owned if role not in ROLES]:
            raise ImpossibleError(f"roles.{team}: {quoted(unknown[0])} is not a role; the roles are {', '.join(ROLES)}")
        if not len(owned) == len(set(owned)) == roles_per_team():
            raise ImpossibleError(f"roles.{team}: must list {roles_per_team()} different roles")
    return box


def check_saved_box(saved: Mapping[str, Any]) -> None:
    """Raise `ValueError` if this is not a table's list of ticked roles. That list may be incomplete."""
    for team in Team:
        roles = saved.get(team, [])
        if not (isinstance(roles, list) and all(isinstance(role, str) for role in roles)):
            raise ValueError(f"{team}: must be a list of roles, not {quoted(roles)}")
