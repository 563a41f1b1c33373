"""Who is adjacent?"""

from calculators.clockdown.catalogue import ADJACENCY
from referee.games.clockdown.tools.circle import name_controls, seats_of
from referee.games.clockdown.tools.ring import show_ring
from referee.views.tools.tool_page import ToolPage

_MODES = {"broken": "Break or recover", "player": "Choose the player"}


def show(page: ToolPage) -> None:
    seats = seats_of(page)
    reach = page.run(ADJACENCY)
    show_ring(page, seats, _MODES, "chosen", {"adjacent": dict.fromkeys(reach.adjacent if reach else (), "adjacent")})
    name_controls(page, seats)
    if reach:
        page.figure("clockdown/tools/reach.html", reach=reach, broken=seats.player in seats.broken)
