"""Play a card on the dial: its two colours, its split of the hours, and what goes with it."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from calculators.rally.card import card_total
from calculators.rally.catalogue import MOVE, SCORE
from calculators.rally.modes import Colour
from calculators.rally.move import Moved
from referee.frame import url
from referee.games.rally.addresses import DIAL_KEYS, hours_in_url
from referee.games.rally.tools.dial import draw_dial
from referee.games.rally.tools.seating import Option, link_to
from referee.render import links
from referee.views.tools.tool_page import ToolPage

_UNDO = "undo"


class _Card(NamedTuple):
    """What is not yet chosen is empty."""

    first: str
    hours: int | str
    second: str

    @property
    def swapped(self) -> "_Card":
        return _Card(self.second, card_total() - self.hours if isinstance(self.hours, int) else "", self.first)

    def href(self, page: ToolPage) -> str:
        """Return the link to this card. A Booster or Time Jump goes when its colour leaves the card."""
        dropped = {key: None for key in ("boost", "jump") if page.form[key] not in (self.first, self.second)}
        return page.href(**self._asdict(), **dropped)


def show(page: ToolPage) -> None:
    form = page.form
    card = _Card(form["first"], "" if form["hours"] is None else form["hours"], form["second"])
    before = dict(parse_qsl(url.text(_UNDO), keep_blank_values=True))
    if before and not any(card):
        page.wait("The figures have moved. Choose the next card.")
        moved = None
    else:
        moved = page.run(MOVE)
    draw_dial(page, moved.figures if moved else {}, "where a figure lands")
    form.add("rally/tools/card.html", groups=_card_options(page, card))
    with form.fold("Booster, Time Jump and Déjà Vu"):
        form.controls("boost", "by", "jump", "jumps", "deja")
    if moved:
        _show_next(page, moved, card)
    elif before:
        undo = page.href(**dict.fromkeys([*page.scenario, _UNDO]) | before)
        page.figure("rally/tools/undo.html", undo=undo)


def _card_options(page: ToolPage, card: _Card) -> dict[str, list[Option]]:
    """Return the choices of colours and hours. Choosing the other half's colour swaps the moving order."""

    def option(label: str, other: _Card, colour: Colour | None = None) -> Option:
        return Option(label, other.href(page), other == card, colour)

    def coloured(half: str, opposite: str) -> list[Option]:
        cards = {each: card.swapped if each == opposite else card._replace(**{half: each}) for each in Colour}
        return [option(colour.label, other, colour) for colour, other in cards.items()]

    total = card_total()
    both = f", {card.first.title()} + {card.second.title()}" if card.first and card.second else ""
    return {
        "Moves first": coloured("first", card.second),
        "Moves second": coloured("second", card.first),
        f"Hours{both}": [option(f"{hours}+{total - hours}", card._replace(hours=hours)) for hours in range(1, total)],
    }


def _show_next(page: ToolPage, moved: Moved, card: _Card) -> None:
    """Show where the figures land, and the ways on. Moving them uses the card up, so that it is not played twice."""
    landed = hours_in_url(moved.figures)
    played: dict[str, object] = dict.fromkeys(page.scenario.keys() - set(DIAL_KEYS))
    after = played | _Card("", "", "")._asdict() | {"at": landed, _UNDO: links.query({**page.scenario})}
    page.figure(
        "rally/tools/moved.html",
        moved=moved,
        second=Colour(card.second),
        swap=card.swapped.href(page),
        keep=None if page.is_tonight else page.href(**after),
        score=None if page.is_tonight else link_to(SCORE.op, at=landed),
    )
