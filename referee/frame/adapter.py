"""All that our Python knows of Streamlit's internals.

`scripts/adapter.js` and `adapter.css` do the same for the browser, and `tests/browser/test_adapter.py` says which part
an upgrade broke.
"""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit import config


@cache
def _registered(name: str, html: str, js: str, registry: object) -> Any:
    return st.components.v2.component(name, html=html, js=js, isolate_styles=False)


def component(name: str, html: str, js: str) -> Any:
    """Return a component, registered once with the present runtime. Each test of the app has a new runtime.

    A dict nested in its `data` would make Streamlit import pandas.
    """
    return _registered(name, html, js, st.runtime.get_instance().bidi_component_registry)


def take_allowed_hosts() -> list[str]:
    """Return the names in `server.allowedHosts`, and tell Streamlit not to check them, as we check every request.

    It would refuse its socket to all that is not listed, and leave a blank page at the server's own address.
    """
    listed = " ".join(st.get_option("server.allowedHosts"))
    config.set_option("server.allowedHosts", [])
    return listed.replace(",", " ").split()


def page_html() -> str:
    """Return the page that Streamlit would serve."""
    return (Path(st.__file__).parent / "static" / "index.html").read_text(encoding="utf-8")
