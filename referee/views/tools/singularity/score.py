"""Who won Singularity?"""

from calculators.singularity.catalogue import SCORE
from referee.views import inputs, surface
from referee.views.tool_page import ToolPage


def show(page: ToolPage) -> None:
    players = inputs.number_choice("Players", "players", range(2, 7), 3, clears=["survivor"])
    names = {str(seat): f"Player {seat}" for seat in range(1, players + 1)}
    survivor = inputs.choice("Last on the board", "survivor", names)
    left = 2 if inputs.toggle("Both pieces left", "both", True) else 1
    collected = {name: inputs.number(f"{name} collected", f"c{seat}", 1, 0, 12) for seat, name in names.items()}
    if outcome := page.run(SCORE, collected=collected, survivor=names[survivor], pieces_left=left):
        surface.show("scores", "tools/figures.html", figures=outcome.scores)
