"""The choice of who is playing, and links from one of Rally's tools to the next."""

from collections.abc import Callable
from typing import Any, NamedTuple

import streamlit as st

from calculators.core.wording import listed
from calculators.rally.modes import Colour, modes_for, wanderer_counts
from calculators.rally.seating import Seating, side_name
from referee.frame import surface, url
from referee.games.rally.addresses import DIAL_KEYS, SEATING_KEYS, read_seating
from referee.render import links
from referee.render.addresses.query import Query

Href = Callable[..., str]


class Option(NamedTuple):
    label: str
    href: str
    chosen: bool
    colour: Colour | None = None


def link_to(op: str, **changes: object) -> str:
    """Return a link to another of Rally's tools, with this screen's players, dial and readings."""
    kept = {key: url.text(key) for key in (*DIAL_KEYS, "r", "rt") if key in st.query_params}
    return links.tool(op, **kept | changes)


def fields(seating: Seating) -> dict[str, Any]:
    return {"mode": seating.mode, "wanderers": seating.wanderers, "team": seating.team}


def from_url() -> Seating:
    return read_seating(Query(st.query_params.to_dict()))


def summary(seating: Seating) -> tuple[str, str]:
    """Return two lines: the players and mode, and then the sides and Wanderers."""
    sides = [" against ".join(map(side_name, seating.sides))] if seating.is_paired else []
    wanderers = listed((colour.label for colour in seating.wanderers), empty="none")
    noun = "Wanderers" if len(seating.wanderers) > 1 else "Wanderer"
    return f"{seating.head_count} players · {seating.mode.label}", ". ".join([*sides, f"{noun}: {wanderers}"])


def choices(seating: Seating, href: Href) -> dict[str, object]:
    """Return what `seating.html` needs: the choice of players, folded away under a line that says what is chosen."""
    groups = {name: options for name, options in _groups(seating, href).items() if len(options) > 1}
    return {"summary": summary(seating), "groups": groups}


def choose() -> Seating:
    """Draw that choice by itself."""
    seating = from_url()
    surface.show("rally-seating", "rally/tools/seating.html", None, **choices(seating, url.href))
    return seating


def _groups(seating: Seating, href: Href) -> dict[str, list[Option]]:
    players, first = seating.head_count, seating.sides[0]
    fresh = dict.fromkeys(SEATING_KEYS)
    groups = {
        "Players": [
            Option(str(count), href(**fresh | {"players": count}), count == players)
            for count in dict.fromkeys(count for count, _ in wanderer_counts())
        ],
        "Mode": [
            Option(mode.label, href(**fresh | {"players": players, "mode": mode}), mode is seating.mode)
            for mode in modes_for(players)
        ],
    }
    for index, name in enumerate(("Wanderer", "Second Wanderer")[: len(seating.wanderers)]):
        groups[name] = [_wanderer_option(seating.wanderers, index, colour, href) for colour in Colour]
    if seating.is_paired:
        groups[f"On {first[0].label}'s side"] = [
            Option(colour.label, href(partner=colour), colour in first, colour) for colour in seating.owned[1:]
        ]
    return groups


def _wanderer_option(wanderers: tuple[Colour, ...], index: int, colour: Colour, href: Href) -> Option:
    """Return the option of this colour for one Wanderer. The other Wanderer's colour swaps the two."""
    changed = [wanderers[index] if each is colour else each for each in wanderers]
    changed[index] = colour
    return Option(colour.label, href(wanderers=changed, partner=None), colour is wanderers[index], colour)
