"""The setup generator: which games fit a count, and a checklist with a seeded draw for one of them."""

from calculators.setup.generate import set_up
from calculators.setup.party import Party
from calculators.working import Calculator

SETUP = Calculator(
    op="setup",
    label="Setup",
    title="Set up a game",
    scenario=Party,
    run=set_up,
    serves=(
        "clockdown.choosing-roles",
        "clockdown.dealing-roles",
        "clockdown.identify-singularities",
        "clockdown.dispute.roster",
        "clockdown.dispute.role-selection",
        "rally.setup",
        "rally.player-count",
        "rally.dispute.first-player",
        "redoubt.table-setup",
        "redoubt.dealing",
        "singularity.starting-pieces",
        "singularity.first-player",
        "claydonia.making-a-monster",
        "claydonia.initiative",
    ),
    asks=(
        "set up the game for us",
        "setup checklist",
        "set up for seven players",
        "which games can we play with five people",
        "what can we play tonight",
        "pick a first player for us",
        "draw random seats",
        "split us into teams",
        "which role cards do we take for nine",
        "read out the eyes-closed script",
        "roll initiative for everyone",
        "what should we agree before we start",
    ),
    example={"game": "clockdown", "players": 7, "seed": 1},
)
