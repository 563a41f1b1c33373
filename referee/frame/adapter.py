"""All that our Python knows of Streamlit's internals.

`scripts/adapter.js` and `adapter.css` do the same for the browser, and `tests/browser/test_adapter.py` says which part
an upgrade broke.
"""

import re
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit import config

_FRONT_END = Path(st.__file__).parent / "static"
_HASHED_TEXT = re.compile(r".+\.[\w-]{8}\.(?:js|css)")
_IMPORTED = re.compile(r'(?:from|import)"\./([\w.-]+\.js)"')
_FIRST_WIDGETS = ("BidiComponent", "TextInput")  # A surface, and Ask's box.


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
    return (_FRONT_END / "index.html").read_text(encoding="utf-8")


def hashed_files() -> dict[str, Path]:
    """Return Streamlit's scripts and stylesheets by their addresses, each of which holds a hash of the content."""
    paths = [path for path in _FRONT_END.glob("static/*/*") if _HASHED_TEXT.fullmatch(path.name)]
    return {f"/{path.relative_to(_FRONT_END).as_posix()}": path for path in paths}


def late_scripts() -> list[str]:
    """Return the addresses of the scripts that Streamlit would fetch only once it has a page of ours to draw."""
    folder, page = _FRONT_END / "static" / "js", page_html()
    names = [path.name for widget in _FIRST_WIDGETS for path in folder.glob(f"{widget}.*.js")]
    for name in names:  # The list grows with what each imports.
        imported = dict.fromkeys(_IMPORTED.findall((folder / name).read_text(encoding="utf-8")))
        names += [each for each in imported if each not in names and each not in page]
    return [f"/static/js/{name}" for name in names]
