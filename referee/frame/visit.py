"""What a screen is drawn for: a phone's cookies, its URL's query, and what is remembered between its runs.

That is Streamlit's session, except while the server draws a phone's first page, when there is no session yet. A screen
that goes through this module and draws only surfaces can be drawn either way.
"""

from collections.abc import Callable, Mapping, MutableMapping
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, NoReturn

import streamlit as st

Surface = Mapping[str, Any]
"""A surface's `key`, its `html`, and whatever else the browser gets with it."""


@dataclass
class FirstVisit:
    """One request for a page, and the surfaces that have been drawn for it."""

    cookies: Mapping[str, str]
    query: dict[str, str]
    state: dict[str | int, Any] = field(default_factory=dict)
    surfaces: list[Surface] = field(default_factory=list)

    def draw(self, screen: Callable[[], None]) -> None:
        token = _first.set(self)
        try:
            with suppress(_PageEndedError):
                screen()
        finally:
            _first.reset(token)


class _PageEndedError(Exception):
    """Nothing more is to be drawn on a first page."""


_first: ContextVar[FirstVisit | None] = ContextVar("first visit", default=None)


def first() -> FirstVisit | None:
    """Return the visit whose first page is being drawn, or None in a run of Streamlit's."""
    return _first.get()


def state() -> MutableMapping[str | int, Any]:
    return visit.state if (visit := first()) else st.session_state


def cookies() -> Mapping[str, str]:
    return visit.cookies if (visit := first()) else st.context.cookies


def query() -> Mapping[str, str]:
    return visit.query if (visit := first()) else st.query_params


def set_query(values: dict[str, str]) -> None:
    if visit := first():
        visit.query = values
    else:
        st.query_params.from_dict(values)


def end_page() -> NoReturn:
    if first():
        raise _PageEndedError
    st.stop()
