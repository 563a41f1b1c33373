"""The checklist that this phone last showed for each game, which a tab's link does not carry."""

from dataclasses import dataclass

import streamlit as st

from calculators.setup.checklist import Setup
from referee.views import url
from referee.views.setup.ticks import Ticks

_KEY = "recent-setups"


@dataclass(frozen=True)
class Recent:
    """`names` are in turn order, and empty if none were given."""

    players: int
    names: tuple[str, ...]
    done: int
    steps: int
    href: str


def remember(setup: Setup, ticks: Ticks, named: bool) -> None:
    names = tuple(seat.name for seat in setup.seats) if named else ()
    # The link leaves out the readings, as the table may rule again before it is followed.
    recent = Recent(setup.players, names, len(ticks.done), len(setup.steps), url.href(r=None))
    st.session_state.setdefault(_KEY, {})[setup.game] = recent


def recall(game_id: str) -> Recent | None:
    recents: dict[str, Recent] = st.session_state.get(_KEY, {})
    return recents.get(game_id)
