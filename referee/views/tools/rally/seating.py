"""Who is playing, read from the URL, and what carries over from one of Rally's tools to the next."""

from typing import Any, NamedTuple

import streamlit as st

from calculators.rally.modes import Colour, Mode, modes_for, wanderer_counts
from calculators.rally.seating import Seating, side_name
from calculators.wording import counted, listed
from referee import links
from referee.views import surface, url

_SEATING_KEYS = ("players", "mode", "wanderers", "partner")
_CARRIED_KEYS = (*_SEATING_KEYS, "at")
_CARRIED = "rally-carried"
_USUAL_PLAYERS = 4
COLOURS = [colour.value for colour in Colour]


class Option(NamedTuple):
    label: str
    href: str
    chosen: bool
    colour: Colour | None = None


def carry_over(saved: Seating | None = None) -> None:
    """A tab's link has no state, so put back the last dial. Failing that, seat the players as on the score sheet."""
    if not any(key in st.query_params for key in _CARRIED_KEYS):
        url.put(**st.session_state.get(_CARRIED) or (in_url(saved) if saved else {}))
    st.session_state[_CARRIED] = {key: url.text(key) for key in _CARRIED_KEYS if key in st.query_params}


def in_url(seating: Seating) -> dict[str, str | None]:
    return {
        "players": str(seating.head_count),
        "mode": seating.mode,
        "wanderers": ",".join(seating.wanderers) or None,
        "partner": seating.sides[0][1] if seating.is_paired else None,
    }


def link_to(op: str, **changes: object) -> str:
    """Another of Rally's tools, with this screen's players, dial and readings."""
    kept = {key: url.text(key) for key in (*_CARRIED_KEYS, "r") if key in st.query_params}
    return links.tool(op, **kept | changes)


def fields(seating: Seating) -> dict[str, Any]:
    return {"mode": seating.mode, "wanderers": seating.wanderers, "team": seating.team}


def from_url() -> Seating:
    counts = [players for players, _ in wanderer_counts()]
    players = url.number("players", _USUAL_PLAYERS, min(counts), max(counts))
    mode = Mode(url.choice("mode", modes_for(players), modes_for(players)[0]))
    seating = Seating(mode=mode, wanderers=_wanderers(wanderer_counts()[players, mode]))
    if not seating.is_paired:
        return seating
    first, *others = seating.owned
    partner = Colour(url.choice("partner", others, others[0]))
    return Seating(mode=mode, wanderers=seating.wanderers, team=(first, partner))


def _wanderers(count: int) -> tuple[Colour, ...]:
    usual = COLOURS[len(COLOURS) - count :]
    named = [name for name in url.text("wanderers", ",".join(usual)).split(",") if name]
    if len(named) != count or len(set(named) & set(COLOURS)) != count:
        url.complain("wanderers", f"{counted(count, 'different colour')} for this number of players")
        named = usual
    return tuple(Colour(name) for name in named)


def summary(seating: Seating) -> tuple[str, str]:
    """The players and mode, and then the sides and Wanderers."""
    sides = [" against ".join(map(side_name, seating.sides))] if seating.is_paired else []
    wanderers = listed((colour.label for colour in seating.wanderers), empty="none")
    noun = "Wanderers" if len(seating.wanderers) > 1 else "Wanderer"
    return f"{seating.head_count} players · {seating.mode.label}", ". ".join([*sides, f"{noun}: {wanderers}"])


def choose() -> Seating:
    """Draw the choice of players, folded away under a line that says what is chosen."""
    seating = from_url()
    groups = {name: options for name, options in _groups(seating).items() if len(options) > 1}
    surface.show("rally-seating", "tools/rally/seating.html", summary=summary(seating), groups=groups)
    return seating


def _groups(seating: Seating) -> dict[str, list[Option]]:
    players, first = seating.head_count, seating.sides[0]
    fresh = dict.fromkeys(_SEATING_KEYS)
    groups = {
        "Players": [
            Option(str(count), url.href(**fresh | {"players": count}), count == players)
            for count in dict.fromkeys(count for count, _ in wanderer_counts())
        ],
        "Mode": [
            Option(mode.label, url.href(**fresh | {"players": players, "mode": mode}), mode is seating.mode)
            for mode in modes_for(players)
        ],
    }
    for index, name in enumerate(("Wanderer", "Second Wanderer")[: len(seating.wanderers)]):
        groups[name] = [_wanderer_option(seating.wanderers, index, colour) for colour in Colour]
    if seating.is_paired:
        groups[f"On {first[0].label}'s side"] = [
            Option(colour.label, url.href(partner=colour), colour in first, colour) for colour in seating.owned[1:]
        ]
    return groups


def _wanderer_option(wanderers: tuple[Colour, ...], index: int, colour: Colour) -> Option:
    """Choosing the other Wanderer's colour swaps the two."""
    changed = [wanderers[index] if each is colour else each for each in wanderers]
    changed[index] = colour
    return Option(colour.label, url.href(wanderers=changed, partner=None), colour is wanderers[index], colour)
