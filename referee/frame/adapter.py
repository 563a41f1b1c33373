"""All that our Python knows of Streamlit's internals.

`adapter.js` and `css/adapter.css` are its other halves, and `tests/browser/test_adapter.py` says which part an
upgrade broke.
"""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit import config
from streamlit.components.v2.bidi_component import main as bidi
from streamlit.components.v2.presentation import make_bidi_component_presenter
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session
from streamlit.runtime.state import SessionState
from streamlit.runtime.state.common import WidgetValuePresenter

_write_theme = app_session._populate_theme_msg

HIDDEN_SETTINGS = ("runner.postScriptGC", "logger.hideWelcomeMessage")
"""Set in `.streamlit/config.toml`, and in none of Streamlit's documentation."""


@cache
def _registered(name: str, html: str, js: str, registry: object) -> Any:
    return st.components.v2.component(name, html=html, js=js, isolate_styles=False)


def component(name: str, html: str, js: str) -> Any:
    """Components are registered with a runtime, and each test of the app has a new one.

    A dict nested in its `data` would make Streamlit import pandas.
    """
    return _registered(name, html, js, st.runtime.get_instance().bidi_component_registry)


@cache
def _theme(section: str) -> CustomThemeConfig:
    _write_theme(theme := CustomThemeConfig(), section)
    return theme


def _copy_theme(msg: CustomThemeConfig, section: str = "theme") -> None:
    if (theme := _theme(section)).ListFields():
        msg.MergeFrom(theme)


def read_theme_once() -> None:
    """Streamlit searches all its settings six times for each tap, on the thread that serves every phone.

    After this, a change to the theme takes a restart.
    """
    app_session._populate_theme_msg = _copy_theme


def _presenter(triggers: str, component_id: str | None = None, keys: set[str] | None = None) -> WidgetValuePresenter:
    with_triggers = make_bidi_component_presenter(triggers, component_id, keys)

    def present(value: object, session: SessionState) -> object:
        return with_triggers(value, session) if session._new_widget_state.get(triggers) else value

    return present


def leave_idle_components_plain() -> None:
    """Streamlit defines a class at each look at a component's state, and collecting those stalls every phone.

    After this it does so only for a component that has sent something. Nothing here writes to a component's state.
    """
    vars(bidi)["make_bidi_component_presenter"] = _presenter


def take_allowed_hosts() -> list[str]:
    """The names in `server.allowedHosts`, which Streamlit is then told not to check, as we check every request.

    It would refuse its socket to all that is not listed, and leave a blank page at the server's own address.
    """
    listed = " ".join(st.get_option("server.allowedHosts"))
    config.set_option("server.allowedHosts", [])
    return listed.replace(",", " ").split()


def page_html() -> str:
    """The page that Streamlit would serve."""
    return (Path(st.__file__).parent / "static" / "index.html").read_text(encoding="utf-8")
