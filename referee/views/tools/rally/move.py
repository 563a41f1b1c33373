"""Play a card on the dial: its two colours, its split of the hours, and what goes with it."""

from typing import Any, NamedTuple

import streamlit as st

from calculators.rally.card import LARGEST_BOOSTER, MOST_TIME_JUMPS, card_total
from calculators.rally.catalogue import MOVE, SCORE
from calculators.rally.modes import Colour
from calculators.rally.move import Moved
from referee.views import inputs, surface, url
from referee.views.tool_page import ToolPage
from referee.views.tools.rally.dial import TapDial, written
from referee.views.tools.rally.seating import COLOURS, Option, link_to

_NONE = "none"
_EXTRA_KEYS = ("boost", "jump", "deja")


class _Card(NamedTuple):
    first: Colour
    hours: int
    second: Colour

    @property
    def rest(self) -> int:
        return card_total() - self.hours

    @property
    def swapped(self) -> "_Card":
        return _Card(self.second, self.rest, self.first)

    @property
    def href(self) -> str:
        """A Booster or Time Jump goes when its colour leaves the card."""
        dropped = {key: None for key in ("boost", "jump") if url.text(key) not in (self.first, self.second)}
        return url.href(**self._asdict(), **dropped)


def show(page: ToolPage) -> None:
    dial = TapDial(MOVE.example)
    picture = st.container()
    card = _card()
    surface.show("rally-card", "tools/rally/card.html", groups=_card_options(card))
    halves = (card.first, card.hours), (card.second, card.rest)
    moved = page.run(MOVE, **dial.fields, card=halves, **_extras(card))
    with picture:
        dial.draw(moved.figures if moved else {}, "where a figure lands")
    if moved:
        _show_next(moved, card)


def _card() -> _Card:
    (usual_first, usual_hours), (usual_second, _) = MOVE.example["card"]
    first = url.choice("first", COLOURS, usual_first)
    others = [colour for colour in COLOURS if colour != first]
    second = url.choice("second", others, usual_second if usual_second in others else usual_first)
    return _Card(Colour(first), url.number("hours", usual_hours, 1, card_total() - 1), Colour(second))


def _card_options(card: _Card) -> dict[str, list[Option]]:
    """Choosing the other half's colour swaps the moving order."""
    firsts = {colour: card.swapped if colour is card.second else card._replace(first=colour) for colour in Colour}
    seconds = {colour: card.swapped if colour is card.first else card._replace(second=colour) for colour in Colour}
    splits = [card._replace(hours=hours) for hours in range(1, card_total())]
    return {
        "Moves first": [Option(colour.label, each.href, each == card, colour) for colour, each in firsts.items()],
        "Moves second": [Option(colour.label, each.href, each == card, colour) for colour, each in seconds.items()],
        f"Hours, {card.first.label} + {card.second.label}": [
            Option(f"{each.hours}+{each.rest}", each.href, each == card) for each in splits
        ],
    }


def _extras(card: _Card) -> dict[str, Any]:
    colours = {_NONE: "None"} | {colour.value: colour.label for colour in (card.first, card.second)}
    extras: dict[str, Any] = {}
    with st.expander("Booster, Time Jump and Déjà Vu", expanded=any(key in st.query_params for key in _EXTRA_KEYS)):
        if (boosted := inputs.choice("Booster on", "boost", colours)) != _NONE:
            value = inputs.number("Number on the Booster", "by", 1, 1, LARGEST_BOOSTER)
            extras["booster"] = {"colour": boosted, "value": value}
        if (gainer := inputs.choice("Time Jump adds 1 to", "jump", colours)) != _NONE:
            count = inputs.number("Time Jumps played", "jumps", 1, 1, MOST_TIME_JUMPS)
            extras |= {"time_jump": gainer, "time_jumps": count}
        extras["deja_vu"] = inputs.toggle("Déjà Vu", "deja")
    return extras


def _show_next(moved: Moved, card: _Card) -> None:
    landed = written(moved.figures)
    surface.show(
        "rally-moved",
        "tools/rally/moved.html",
        moved=moved,
        second=card.second,
        swap=card.swapped.href,
        keep=url.href(at=landed, **dict.fromkeys(_EXTRA_KEYS)),
        score=link_to(SCORE.op, at=landed),
    )
