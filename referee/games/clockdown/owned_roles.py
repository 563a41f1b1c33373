"""The ordinary role cards in a table's ClockDown box. They are saved with the table, and a link carries them."""

from collections.abc import Callable
from typing import Any

from calculators.clockdown.roles import POWERS, ROLES, SAVED_BOX, WEAKNESSES, Box, Team, roles_per_team
from referee.frame import phone, url
from referee.frame.surface import Action, Fields
from referee.table.database import StoreError
from referee.table.records import Body, RecordKind

_URL_KEYS = [team.value for team in Team]
Ticked = dict[Team, list[str]]


def _ticked_in(note: Body | None) -> Ticked:
    """Return the roles in a saved box. It may have been imported, so anything else in it is passed over."""
    held = {team: (note or {}).get(team) for team in Team}
    return {team: [role for role in ROLES if isinstance(roles, list) and role in roles] for team, roles in held.items()}


def _full_box(ticked: Ticked) -> Box | None:
    if any(len(roles) != roles_per_team() for roles in ticked.values()):
        return None
    return {team: tuple(roles) for team, roles in ticked.items()}


def _saved() -> Ticked:
    try:
        return _ticked_in(phone.table().document(RecordKind.COMPONENT_NOTE, SAVED_BOX))
    except StoreError:  # The header says why.
        return _ticked_in(None)


def _linked() -> Box | None:
    if not any(map(url.text, _URL_KEYS)):
        return None
    box = _full_box(_ticked_in({key: url.text(key).split(",") for key in _URL_KEYS}))
    if box is None:
        url.complain(Team.RED, f"{roles_per_team()} different roles, such as {ROLES[0]}, and so must {Team.BLUE}")
    return box


class OwnedRoles:
    """The box in force, if it is a full one. A link's wins over the table's, so that two phones see one draw."""

    def __init__(self) -> None:
        self._ticked = _saved()
        self.box = _linked() or _full_box(self._ticked)
        url.put(**{team.value: self.box[team] if self.box else None for team in Team})

    def values(self) -> dict[str, Any]:
        return {
            "ticked": self._ticked,
            "complete": _full_box(self._ticked) is not None,
            "from_link": self.box != _full_box(self._ticked),
            "without_link": url.href(**dict.fromkeys(_URL_KEYS)),
            "each": roles_per_team(),
            "powers": POWERS,
            "weaknesses": WEAKNESSES,
        }


def _revise(team: Team, change: Callable[[Ticked], list[str]]) -> str:
    def revised(note: Body | None) -> Body:
        return {**(note or {}), team.value: change(_ticked_in(note))}

    phone.table().revise(RecordKind.COMPONENT_NOTE, SAVED_BOX, revised)
    url.put(**dict.fromkeys(_URL_KEYS))
    return "Saved with your table. The checklist now names your cards." if _full_box(_saved()) else ""


def _tick(fields: Fields) -> str:
    team, role = Team(fields.get("team", "")), fields.get("role", "")

    def with_role(ticked: Ticked) -> list[str]:
        others = [owned for owned in ticked[team] if owned != role]
        if fields.get("owned") != "1":
            return others
        if len(others) >= roles_per_team():
            raise ValueError(f"{team.label} has only {roles_per_team()} ordinary roles, so untick one first.")
        return [known for known in ROLES if known == role or known in others]

    return _revise(team, with_role)


def _mirror(_: Fields) -> str:
    return _revise(Team.BLUE, lambda ticked: ticked[Team.RED])


ROLE_ACTIONS: dict[str, Action] = {"tick-role": _tick, "mirror-roles": _mirror}
