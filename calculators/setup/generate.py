"""From a party to its game's checklist."""

from calculators.claydonia import setup
from calculators.clockdown import setup as clockdown
from calculators.core.wording import counted
from calculators.rally import setup as rally
from calculators.redoubt import setup as redoubt
from calculators.setup.checklist import Checklist, Seat, Setup
from calculators.setup.party import Party
from calculators.singularity import setup as singularity
from rules_kb.library import Library
from rules_kb.models import Kind

_GAMES = {
    "claydonia": setup.set_up,
    "clockdown": clockdown.set_up,
    "rally": rally.set_up,
    "redoubt": redoubt.set_up,
    "singularity": singularity.set_up,
}


def set_up(party: Party, games: Library | None = None) -> Setup:
    """`games` is needed for a game of the user's own."""
    return _GAMES.get(party.game, _any_game)(Checklist(party, games))


def _any_game(checklist: Checklist) -> Setup:
    """For a game that is only YAML, or only a book."""
    party = checklist.party
    for entry in checklist.games.of_game(party.game):
        if entry.kind is Kind.SETUP:
            checklist.task(f"rule-{entry.id.partition('.')[2]}", entry.answer, entry.id)
    circle = checklist.seat_everyone("Sit round the table")
    seats = checklist.from_the_first([Seat(name=name) for name in circle])
    text = (
        f"{seats[0].name} goes first, {checklist.how_picked}. Turns pass clockwise, unless the rulebook says otherwise."
    )
    checklist.task("first", text, ours=True, drawn=True)
    return checklist.finish(f"{checklist.games.games[party.game].name} for {counted(party.players, 'player')}.", seats)
