"""From a party to its game's checklist."""

from calculators.setup import claydonia, clockdown, rally, redoubt, singularity
from calculators.setup.checklist import Checklist, Setup
from calculators.setup.party import Party
from calculators.wording import counted
from rules_kb.loading import library
from rules_kb.models import Kind

_GAMES = {
    "claydonia": claydonia.set_up,
    "clockdown": clockdown.set_up,
    "rally": rally.set_up,
    "redoubt": redoubt.set_up,
    "singularity": singularity.set_up,
}


def set_up(party: Party) -> Setup:
    return _GAMES.get(party.game, _from_entries)(Checklist(party))


def _from_entries(checklist: Checklist) -> Setup:
    """For a game that is only YAML. Nothing is drawn, as we do not know how it picks a first player."""
    party = checklist.party
    for entry in library().of_game(party.game):
        if entry.kind is Kind.SETUP:
            checklist.task(entry.id.partition(".")[2], entry.answer, entry.id)
    return checklist.finish(f"{library().games[party.game].name} for {counted(party.players, 'player')}.")
