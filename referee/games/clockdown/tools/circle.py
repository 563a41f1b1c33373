"""The circle that three tools share: its size and its names. A change to either keeps who is broken."""

from collections.abc import Mapping, Sequence

from calculators.clockdown.circle import player_counts
from referee.frame import url
from referee.games.clockdown.addresses import CIRCLE_KEYS, Seats, numbered, read_seats
from referee.render.addresses.address import name_list, names_in
from referee.views.tools.tool_page import ToolPage

_TYPED = "typed"


def without_throw(page: ToolPage) -> dict[str, object]:
    """Return the changes that forget who was hit, which another circle makes meaningless."""
    gone: dict[str, object] = dict.fromkeys(page.scenario.keys() - {*CIRCLE_KEYS, "face"})
    return gone | ({"hit": "", "missed": False} if "hit" in page.form.query.controls else {})


def _reseated(page: ToolPage, seats: Seats, count: int, moved: Mapping[str, str]) -> dict[str, object]:
    """Return the URL's changes for another circle. `moved` maps each seat that is still there to its new number."""
    return without_throw(page) | {
        "players": count,
        "player": moved.get(seats.player, "1") if seats.player else "",
        "broken": [moved[seat] for seat in seats.broken if seat in moved] or None,
        "out": moved.get(seats.out or "") if count % 2 else None,
        "dealt": None if count in player_counts() else page.fields.get("dealt"),
    }


def resized(page: ToolPage, seats: Seats, count: int) -> str | None:
    """Return a link to the same circle with a seat added or taken away at the end."""
    staying = {seat: seat for seat in seats.names if int(seat) <= count}
    return page.href(**_reseated(page, seats, count, staying)) if count in player_counts() else None


def _renamed(page: ToolPage, seats: Seats, typed: Sequence[str]) -> dict[str, object]:
    """Return the URL's changes for newly typed names.

    A player who is named again is followed to their new seat, and a new name takes over its seat as it stands.
    """
    counts, old = player_counts(), list(seats.names.values())
    all_were_named = not set(old) & set(numbered(len(old)))
    whole_list = len(typed) in counts and (all_were_named or page.is_example or len(typed) > len(old))
    count = len(typed) if whole_list else len(old)
    names = [*typed, *numbered(count)[len(typed) :]][:count]
    moved = {
        seat: str(names.index(name) + 1) if name in names else seat
        for seat, name in seats.names.items()
        if name in names or (int(seat) <= count and names[int(seat) - 1] not in old)
    }
    changes = _reseated(page, seats, count, moved) | {"names": name_list(typed) or None}
    return changes | ({"broken": None} if page.is_example else {})


def seats_of(page: ToolPage) -> Seats:
    """Return the circle, once any names that were just typed are in it."""
    if _TYPED in page.form.query.params:
        changes = _renamed(page, read_seats(page.form.query), names_in(url.text(_TYPED)))
        page.put(**changes, **{_TYPED: None})
    return read_seats(page.form.query)


def name_controls(page: ToolPage, seats: Seats) -> None:
    """Lay out the names, and the choice of a Paradox who is out."""
    form = page.form
    with form.fold("Names", is_open=False):
        form.query.text(_TYPED, "Names, clockwise", ", ".join(name_list(names_in(form["names"]))))
        form.control(_TYPED, as_list=True, placeholder="Ann, Bo, Cy…")
    if len(seats.names) % 2:
        with form.fold("A Paradox who is out"):
            among = ["none", *(seat for seat in seats.names if seat not in (seats.player, *(form["hit"] or ())))]
            form.control("out", among=among, as_list=True)
