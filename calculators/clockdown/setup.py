"""ClockDown: the role cards to take, the circle and the ritual. The cards deal the teams, never we."""

from enum import StrEnum

from calculators.clockdown.ritual import SingularityEyes, script
from calculators.clockdown.roles import (
    LEADERS,
    ROLES,
    SAVED_BOX,
    Box,
    Team,
    check_saved_box,
    checked_box,
    role_name,
    roles_per_team,
)
from calculators.core.wording import counted, listed
from calculators.setup.checklist import Checklist, Seat, Setup, Stage, bullets
from calculators.setup.logic import SetupLogic
from calculators.setup.lots import Lots

_SELECTION = "clockdown.dispute.role-selection"
_EYES = "clockdown.dispute.singularity-eyes"


class RoleSelection(StrEnum):
    OPEN_MIRRORED = "open-mirrored"
    OPEN_FREE = "open-free"
    UNSEEN = "unseen"


_HOW = {
    RoleSelection.OPEN_MIRRORED: "Pick them face up, the same for both teams as far as your cards allow.",
    RoleSelection.OPEN_FREE: "Pick them face up, in any mix.",
    RoleSelection.UNSEEN: "Shuffle each colour's pile and draw them face down, so that nobody sees which.",
}
_IN_BRIEF = {
    RoleSelection.OPEN_MIRRORED: ", with roles matched where possible",
    RoleSelection.OPEN_FREE: ", with mixed roles",
    RoleSelection.UNSEEN: ", with unseen roles",
    None: "",
}


def set_up(checklist: Checklist) -> Setup:
    players = checklist.party.players
    team_size, paradox = divmod(players, len(Team))
    extras = team_size - len(LEADERS)
    selection = checklist.reading(_SELECTION, RoleSelection) if extras < roles_per_team() else None
    cards = _fixed_cards(checklist, paradox) | _ordinary_cards(checklist, extras, selection)
    checklist.task(
        "deal",
        f"Shuffle the {players} cards and give everyone one, in secret. That makes two teams of {team_size}"
        f"{', and the Paradox alone' if paradox else ''}.",
        "clockdown.dealing-roles",
        drawn=bool(checklist.party.roles),
    )
    checklist.task(
        "circle",
        "Stand in a big circle, with your fingertips about touching.",
        "clockdown.dealing-roles",
        stage=Stage.START,
    )
    circle = checklist.seat_everyone("Take your places", "clockdown.dealing-roles")
    seats = checklist.from_the_first([Seat(name=name) for name in circle])
    first = seats[0].name
    checklist.task(
        "first",
        f"Give the die to {first}, who goes first, {checklist.how_picked}. Turns pass clockwise.",
        "clockdown.identify-singularities",
        "clockdown.turn",
        stage=Stage.START,
        drawn=True,
        tool="clockdown.adjacency",
    )
    ritual = script(first, bool(paradox), checklist.reading(_EYES, SingularityEyes))
    checklist.task(
        "ritual",
        f"With all eyes shut, each team learns who its Singularity is. {first} makes the calls.",
        "clockdown.identify-singularities",
        _EYES,
        stage=Stage.START,
        drawn=True,
    )
    teams = [f"{team_size} {team.label}" for team in Team]
    if paradox:
        teams.append("the Paradox")
    return checklist.finish(
        f"{listed(teams)}{_IN_BRIEF[selection]}.",
        seats,
        counts={"red": team_size, "blue": team_size, "paradox": paradox},
        cards=cards,
        ritual=ritual,
    )


def _fixed_cards(checklist: Checklist, paradox: int) -> dict[str, int]:
    groups = [[f"{team.label} {leader}" for leader in LEADERS] for team in Team]
    if paradox:
        groups.append(["Neutral Paradox"])
    cards = {card: 1 for group in groups for card in group}
    lead = f"Take these {len(cards)} role cards{'' if paradox else ', and leave the Paradox in the box'}:"
    checklist.task("leaders", bullets(lead, map(listed, groups)), "clockdown.choosing-roles")
    return cards


def _ordinary_cards(checklist: Checklist, extras: int, selection: RoleSelection | None) -> dict[str, int]:
    """Add the task of picking the ordinary roles, and return them. `selection` is None when every card is needed."""
    owned = None if checklist.party.roles is None else checked_box(checklist.party.roles)
    rules = ["clockdown.choosing-roles"]
    if selection:
        rules.append(_SELECTION)
    lead = f"Add {extras} more Red and {counted(extras, 'more Blue role')}"
    if owned is None or selection is RoleSelection.UNSEEN:
        how = _HOW[selection] if selection else "That is every ordinary role in the box."
        checklist.task("roles", f"{lead}. {how}", *rules, ours=bool(selection))
        return {f"Other {team.label} roles": extras for team in Team}
    # Its own lots, so that ticking off the box or ruling on this point moves nobody's seat.
    picked = _pick(owned, extras, selection, Lots(checklist.party.seed + 2**64))
    lines = (f"{team.label}: {listed(map(role_name, picked[team]))}" for team in Team)
    checklist.task("roles", bullets(f"{lead}, face up:", lines), *rules, ours=bool(selection), drawn=bool(selection))
    return {f"{team.label} {role_name(role)}": 1 for team in Team for role in picked[team]}


def _pick(owned: Box, extras: int, selection: RoleSelection | None, lots: Lots) -> dict[Team, list[str]]:
    if selection is RoleSelection.OPEN_MIRRORED:
        shared_first = sorted(lots.shuffled(ROLES), key=lambda role: not all(role in owned[team] for team in Team))
        piles = dict.fromkeys(Team, shared_first)
    else:
        piles = {team: lots.shuffled(ROLES) for team in Team}
    return {
        team: sorted([role for role in pile if role in owned[team]][:extras], key=ROLES.index)
        for team, pile in piles.items()
    }


SETUP = SetupLogic(set_up, takes_roles=True, ritual_title="The eyes-closed ritual", saved={SAVED_BOX: check_saved_box})
