"""Who is adjacent?"""

from calculators.clockdown.catalogue import ADJACENCY
from referee.views.tool_page import ToolPage
from referee.views.tools.clockdown.circle import name_controls, seats_of
from referee.views.tools.clockdown.ring import show_ring

_MODES = {"broken": "Break or recover", "player": "Choose the player"}


def show(page: ToolPage) -> None:
    seats = seats_of(page)
    reach = page.run(ADJACENCY)
    show_ring(page, seats, _MODES, "chosen", {"adjacent": dict.fromkeys(reach.adjacent if reach else (), "adjacent")})
    name_controls(page, seats)
    if reach:
        page.figure("tools/clockdown/reach.html", reach=reach, broken=seats.player in seats.broken)
