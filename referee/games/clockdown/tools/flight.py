"""What the Throw and Break pages share: who the die touched, and the circle afterwards."""

from collections.abc import Sequence

from calculators.clockdown.catalogue import ADJACENCY
from referee.games.clockdown.addresses import ADDRESSES, Seats
from referee.games.clockdown.tools.ring import show_ring
from referee.render.addresses.address import address_of
from referee.views.tools.tool_page import ToolPage

_MODES = {"hit": "Who was hit", "player": "Thrower", "broken": "Broken"}


def tap_hits(page: ToolPage, seats: Seats) -> list[str]:
    """Lay out the circle, and return the seats that the die touched, in order."""
    hits: list[str] = page.form["hit"]
    words = {name: f"hit {turn}" if len(hits) > 1 else "hit" for turn, name in enumerate(seats.named(hits), 1)}
    show_ring(page, seats, _MODES, "throws", {"struck": words})
    page.form.controls("missed")
    return hits


def next_turn(seats: Seats, circle: Sequence[str], broken: Sequence[str], next_player: str) -> str:
    """Return a link to the next player's neighbours, in the circle as it stands when their turn begins."""
    names, out = list(circle), seats.names.get(seats.out or "")
    if out and out not in names:
        names.insert(list(seats.names.values()).index(out), out)
    still_broken = [name for name in broken if name != next_player]
    inputs = {"circle": names, "player": next_player, "broken": still_broken, "out": out}
    return address_of(ADJACENCY, ADDRESSES).link(inputs)
