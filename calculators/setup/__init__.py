"""The setup generator: which games fit a count, and a checklist with a seeded draw for one of them."""

from calculators.core.working import Calculator
from calculators.setup.generate import set_up
from calculators.setup.party import Party

SETUP = Calculator(
    op="setup",
    label="Setup",
    title="Set up a game",
    scenario=Party,
    run=set_up,
    serves=(),  # Setup has a page of its own, to which every entry of kind `setup` or `mode` links.
    asks=(),
    example={"game": "clockdown", "players": 7, "seed": 1},
)
