"""Rendered HTML on a page: cards, results and pictures whose links and buttons work without a page load.

In a template, `<a href>` to one of the app's pages navigates; with `data-stay` it keeps the scroll position and adds
no history step. `<button data-act="name" data-x="…">` and `<form data-act="name">` call the action of that name
with their data attributes and fields.
"""

import time
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from calculators.inputs import explain
from referee.rendering import render
from referee.table.database import StoreError
from referee.views import phone

Fields = Mapping[str, str]
Action = Callable[[Fields], str]
"""Does what a button asks and returns a message for the player, or raises `ValueError` or `StoreError`."""

_SCRIPT = "".join(
    (Path(__file__).parent / f"{name}.js").read_text(encoding="utf-8")
    for name in ("navigation", "connection", "surface")
)


@cache
def _component(runtime: object) -> Any:
    """Components are registered with a runtime, and each test of the app has a new one."""
    return st.components.v2.component("surface", html='<div class="tr"></div>', js=_SCRIPT, isolate_styles=False)


def _act(key: str, actions: Mapping[str, Action]) -> None:
    sent = st.session_state[key].get("act")
    if not isinstance(sent, dict) or (action := actions.get(str(sent.get("act")))) is None:
        return
    try:
        text, failed = action({name: str(value) for name, value in sent.items()}), False
    except StoreError as error:
        text, failed = str(error), True
    except ValueError as error:
        text, failed = f"Nothing was saved. {explain(error)}", True
    if text:
        st.session_state["notice"] = (text, failed, time.monotonic())  # For a dict, Streamlit would import pandas.


def html(key: str, markup: str, actions: Mapping[str, Action] | None = None, **extras: str) -> None:
    """Draw markup that is already escaped. `key` is unique on the page."""
    name = f"surface-{key}"
    _component(st.runtime.get_instance().bidi_component_registry)(
        key=name,
        data={"html": markup, "notice": st.session_state.pop("notice", None), **extras},
        on_act_change=lambda: _act(name, actions or {}),
    )


def show(key: str, template: str, actions: Mapping[str, Action] | None = None, /, **values: object) -> None:
    html(key, render(template, phone.library(), **values), actions)


def notice(key: str, text: str, *, good: bool = False) -> None:
    """A message that may quote a player's text or a URL, which `st.warning` would read as Markdown."""
    show(f"notice-{key}", "notice.html", text=text, good=good)
