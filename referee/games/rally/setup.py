"""What 24/7 Rally adds to Setup: the choice of colours."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from calculators.rally.modes import Colour
from referee.frame.surface import Action, Fields
from referee.views.setup.actions import SetupActions, everyone
from referee.views.setup.additions import SetupAdditions


def _take_colour(shared: SetupActions, fields: Fields) -> str:
    """Give a player another colour. Whoever had that one gets the old one."""
    was, now = Colour(fields.get("was", "")).value, Colour(fields.get("colour", "")).value
    held = {seat.name: seat.colours for seat in shared.setup.seats}
    people = everyone(shared.draft)
    if set(people) != set(held):
        people = sorted(held)  # They are only numbered.
    swap = {was: now, now: was}
    shared.redraw(fields, colours=tuple(swap.get(colour, colour) for name in people for colour in held[name]))
    return ""


class RallySetup(SetupAdditions):
    under_tasks = {"figures": "rally/colours.html"}

    def values(self) -> Mapping[str, Any]:
        return {"colours": list(Colour)}

    def actions(self, shared: SetupActions) -> Mapping[str, Action]:
        return {"colour": partial(_take_colour, shared)}
