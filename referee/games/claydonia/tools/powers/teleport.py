"""Teleport, with a compass for the scatter."""

from calculators.claydonia.powers.changing import TELEPORT
from calculators.claydonia.powers.teleport import COMPASS
from calculators.core.wording import percent
from referee.games.claydonia.tools.powers import pictures
from referee.views.tools.tool_page import ToolPage

_ROSE = (8, 1, 2, 7, None, 3, 6, 5, 4)


def show(page: ToolPage) -> None:
    arrival, form = page.run(TELEPORT), page.form
    form.controls("why", "roll")
    if "d8" in form.query.controls:
        points = [face and (face, COMPASS[face - 1], page.href(d8=face)) for face in _ROSE]
        form.add("claydonia/tools/powers/compass.html", points=points, chosen=form["d8"])
    form.controls("d6", "again")
    if arrival and arrival.allowed and form["roll"] is None:
        chances = {
            "It works": arrival.success_chance,
            "Scatter": arrival.scatter_chance,
            "Stay put": arrival.stay_chance,
        }
        pictures.figures(page, {label: percent(chance) for label, chance in chances.items()})
