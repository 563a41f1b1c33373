"""All that our Python knows of Streamlit's internals.

`adapter.js` and `css/adapter.css` are its other halves, and `tests/browser/test_adapter.py` says which part an
upgrade broke.
"""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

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


def page_html() -> str:
    """The page that Streamlit would serve."""
    return (Path(st.__file__).parent / "static" / "index.html").read_text(encoding="utf-8")
