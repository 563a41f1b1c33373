"""Teleport, with a compass for the scatter."""

from calculators import facts
from calculators.claydonia.powers.changing import TELEPORT
from calculators.claydonia.powers.teleport import COMPASS, Purpose
from calculators.wording import percent
from referee.views import inputs, surface, url
from referee.views.tool_page import ToolPage
from referee.views.tools.claydonia.powers import controls, pictures

_PURPOSES = {Purpose.TRAVEL.value: "To travel", Purpose.ESCAPE.value: "To dodge a counterattack"}
_ROSE = (8, 1, 2, 7, None, 3, 6, 5, 4)


def _direction() -> int | None:
    chosen = url.number("d8", 0, 0, len(COMPASS))
    points = [face and (face, COMPASS[face - 1], url.href(d8=face)) for face in _ROSE]
    surface.show("compass", "tools/claydonia/powers/compass.html", points=points, chosen=chosen)
    return chosen or None


def show(page: ToolPage) -> None:
    purpose = inputs.choice("You teleport", "why", _PURPOSES)
    roll, scatter = controls.die("Your two dice, once rolled", "roll", 2, 12), {}
    if purpose == Purpose.TRAVEL and roll and roll < facts.number("claydonia.teleport", "to_hit"):
        sides = facts.number("claydonia.teleport", "scatter_distance_sides")
        scatter = {"direction": _direction(), "distance": controls.die(f"The d{sides}, for distance", "d6", 1, sides)}
    again = inputs.toggle("Already teleported this round", "again")
    arrival = page.run(TELEPORT, purpose=purpose, roll=roll, teleported_this_round=again, **scatter)
    if arrival and arrival.allowed and roll is None:
        chances = {
            "It works": arrival.success_chance,
            "Scatter": arrival.scatter_chance,
            "Stay put": arrival.stay_chance,
        }
        pictures.figures({label: percent(chance) for label, chance in chances.items()})
