"""What does this throw do?"""

from collections.abc import Sequence

from calculators.clockdown.catalogue import THROW
from calculators.clockdown.faces import WEAKNESS_POSITION, WeaknessPosition
from calculators.clockdown.throw import Aftermath
from referee.games.clockdown.addresses import Seats
from referee.games.clockdown.tools.circle import name_controls, seats_of
from referee.games.clockdown.tools.flight import next_turn, tap_hits
from referee.games.clockdown.tools.ring import spots, standing_marks
from referee.views.tools.tool_page import ToolPage

_OTHER_FACES = "Power and Question move nobody. After a Chrono's Power, mark those hit as Broken."


def show(page: ToolPage) -> None:
    seats = seats_of(page)
    after, form = page.run(THROW), page.form
    hits = tap_hits(page, seats)
    form.control("face")
    form.add("tools/caption.html", text=_OTHER_FACES)
    for seat in hits:
        form.control(f"with{seat}", as_list=True)
        form.control(f"to{seat}", as_list=True)
        form.controls(f"way{seat}", f"weakness{seat}")
        if page.readings.get(WEAKNESS_POSITION) == WeaknessPosition.ANYWHERE_RIGHT:
            form.control(f"pick{seat}", as_list=True)
    _order(page, seats, hits)
    with form.fold("Tilted, caught or declined"):
        form.controls("together", "caught", "tilted", "declined")
    name_controls(page, seats)
    if after and after.next_player:
        _show_after(page, seats, after, after.next_player)


def _order(page: ToolPage, seats: Seats, hits: Sequence[str]) -> None:
    """Lay out the thrower's order, in which a tap brings a player to the front."""
    order = list(dict.fromkeys([*page.form["order"], *hits]))
    if len(order) > 1:
        taps = {seats.names[seat]: page.href(order=list(dict.fromkeys([seat, *order]))) for seat in order}
        page.form.add("clockdown/tools/order.html", taps=taps)


def _show_after(page: ToolPage, seats: Seats, after: Aftermath, next_player: str) -> None:
    marks = {
        "chosen": {next_player: "next"},
        "threw": {seats.names[seats.player]: "threw"},
        "struck": dict.fromkeys(after.hit, "hit"),
        **standing_marks(after.broken, page.fields.get("out")),
    }
    page.figure(
        "clockdown/tools/after.html",
        spots=spots(after.circle, marks),
        next_player=next_player,
        onward=None if page.is_tonight else next_turn(seats, after.circle, after.broken, next_player),
    )
