"""Rendered HTML on a page: cards, results and pictures whose links and buttons work without a page load.

In a template, `<a href>` to one of the app's pages navigates; with `data-stay` it keeps the scroll position and adds
no history step (`data-top` scrolls up all the same).
`<button data-act="name" data-x="…">` and `<form data-act="name">` call the action of that name
with their data attributes and fields, and with `event`, an id that the phone made and repeats if it has to try again.

Taps are sent one at a time, and a double tap counts once unless the control has `data-repeat`. A redraw keeps
typing, focus and open folds. `data-keep="name"` tells an element from its like siblings, and keeps a fold open after
an action in it.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl

import streamlit as st

from calculators.core.refusals import tell
from referee.frame import adapter, phone, visit
from referee.render.environment import render
from referee.table.database import StoreError

Fields = Mapping[str, str]
Action = Callable[[Fields], str]
"""Does what a button asks and returns a message for the player, or raises `ValueError` or `StoreError`."""

_SCRIPT = "export default (surface) => window.referee.drawSurface(surface)\n"  # See `scripts/main.js`.
_SCREEN_KEYS = ("entry", "view", "tool", "file", "section", "page")


class _Receipt(NamedTuple):
    """How the last action ended. Every surface carries it, since any one of them may go undrawn."""

    event: str
    text: str
    failed: bool
    next: str | None


def go(href: str) -> None:
    """Take this phone to another screen, once the action that calls this has succeeded."""
    st.session_state["next-screen"] = href


def _take_query(query: str) -> None:
    """Take the query that a tap brings when it runs only the body. Streamlit keeps its `embed` keys to itself."""
    pairs = parse_qsl(query, keep_blank_values=True, max_num_fields=1000)
    st.query_params.from_dict({key: value for key, value in pairs if not key.lower().startswith("embed")})


def _act(key: str, actions: Mapping[str, Action]) -> None:
    """Do what the phone sent from this surface, and keep a receipt for it."""
    sent = st.session_state.get(key, {}).get("act")  # The surface has no state if its page was left meanwhile.
    if not isinstance(sent, dict):
        return
    if sent.get("act") == "redraw" and "query" in sent:
        _take_query(str(sent["query"]))
    action = actions.get(str(sent.get("act")))
    if action is None:
        return
    fields = {"event": ""} | {name: str(value) for name, value in sent.items()}
    last = st.session_state.get("receipt")
    if last and fields["event"] and last.event == fields["event"]:
        return
    try:
        text, failed = action(fields), False
    except StoreError as error:
        text, failed = str(error), True
    except ValueError as error:
        text, failed = f"Nothing was saved. {tell(error)}", True
    onward = st.session_state.pop("next-screen", None)
    st.session_state["receipt"] = _Receipt(fields["event"], text, failed, None if failed else onward)


def _screen() -> str:
    """Return the name of this screen, under which the phone keeps its folds and half-typed text."""
    query = st.query_params.to_dict()
    # The URL's game comes first, as it stays when another phone removes that game.
    where = [st.session_state.get("page", ""), query.get("game", "")[:100] or st.session_state.get("game", "")]
    return " ".join([*where, *(query.get(key, "")[:100] for key in _SCREEN_KEYS)])


def html(key: str, markup: str, actions: Mapping[str, Action] | None = None, **extras: str) -> None:
    """Draw markup that is already escaped. `key` is unique on the page."""
    if first := visit.first():
        first.surfaces.append({"key": key, "html": markup, **extras})
        return
    name = f"surface-{key}"
    receipt = st.session_state.get("receipt")
    data = {"key": key, "html": markup, "receipt": tuple(receipt) if receipt else None, **extras}
    if "screen" not in data:
        data["screen"] = _screen()
    adapter.component("surface", '<div class="tr"></div>', _SCRIPT)(
        key=name,
        data=data,
        on_act_change=lambda: _act(name, actions or {}),
    )


def rendered(template: str, /, **values: object) -> str:
    return render(template, phone.library(), visit.state().get("copies", ()), **values)


def show(key: str, template: str, actions: Mapping[str, Action] | None = None, /, **values: object) -> None:
    html(key, rendered(template, **values), actions)


def notice(key: str, text: str, *, good: bool = False) -> None:
    """Show a message that may quote a player's text or a URL, which `st.warning` would read as Markdown."""
    show(f"notice-{key}", "notice.html", text=text, good=good)
