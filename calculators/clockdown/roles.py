"""ClockDown's ordinary role cards. The rulebook does not list them, so an owner tells us which are in the box."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import model_validator

from calculators.core import facts
from calculators.core.inputs import Input, about, quoted, sized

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


def role_name(role: str) -> str:
    return role.replace("-", " ").title()


def roles_per_team() -> int:
    """Half of the box, once the Paradox is set aside, less the team's leaders."""
    return facts.number("clockdown.components", "role_cards") // len(Team) - len(LEADERS)


class OwnedRoles(Input):
    red: Annotated[tuple[str, ...], sized(0, 100), about("Red", "Red's ordinary roles, such as foam-cadet.")]
    blue: Annotated[tuple[str, ...], sized(0, 100), about("Blue", "Blue's ordinary roles, such as tele-scope.")]

    @model_validator(mode="after")
    def _a_full_box(self) -> Self:
        for team in Team:
            owned = self.of(team)
            if unknown := [role for role in owned if role not in ROLES]:
                raise ValueError(f"{team}: {quoted(unknown[0])} is not a role; the roles are {', '.join(ROLES)}")
            if not len(owned) == len(set(owned)) == roles_per_team():
                raise ValueError(f"{team}: must list {roles_per_team()} different roles")
        return self

    def of(self, team: Team) -> tuple[str, ...]:
        return self.red if team is Team.RED else self.blue
