"""Who is adjacent?"""

from calculators.clockdown.catalogue import ADJACENCY
from referee.views import surface
from referee.views.tool_page import ToolPage
from referee.views.tools.clockdown.ring import show_ring
from referee.views.tools.clockdown.seating import name_controls, read_seats

_MODES = {"broken": "Break or recover", "player": "Choose the player"}


def show(page: ToolPage) -> None:
    seats = read_seats()
    player = seats.names[seats.player]
    reach = page.run(ADJACENCY, **seats.scenario(), player=player)
    adjacent = dict.fromkeys(reach.adjacent if reach else (), "adjacent")
    show_ring(seats, _MODES, {"chosen": {player: "chosen"}, "adjacent": adjacent})
    if reach:
        surface.show("reach", "tools/clockdown/reach.html", reach=reach, broken=seats.player in seats.broken)
    name_controls(seats)
