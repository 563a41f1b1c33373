"""Which player holds this phone. Only the phone knows, by a cookie, so that "my monster" can be answered."""

from urllib.parse import unquote

import streamlit as st

from calculators.tonight.match import AnyMatch
from referee.frame.surface import Fields

_COOKIE = "referee_me"


def name() -> str:
    return str(st.session_state.get(_COOKIE, unquote(st.context.cookies.get(_COOKIE, ""))))


def seat_in(match: AnyMatch) -> int | None:
    own = name().casefold()
    return next((seat for seat, each in enumerate(match.names) if each.casefold() == own), None)


def choose(fields: Fields) -> str:
    st.session_state[_COOKIE] = fields.get("name", "")[:100]
    return ""
