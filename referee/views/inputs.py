"""Streamlit's widgets with their values in the URL, by id. Each reads its `key` and returns the value.

`clears` names URL keys that a change makes meaningless, such as a chosen seat when the circle shrinks.
"""

import re
from collections.abc import Callable, Collection, Mapping, Sequence

import streamlit as st

from referee.views import url

_WORD_JOINER = "\u2060"


def literal(text: str) -> str:
    """Users' text for a label, where Markdown is live. A backslash alone lets arrows and auto-links through."""
    return re.sub(r"[!-/:-@\[-`{-~]", lambda mark: f"{_WORD_JOINER}\\{mark[0]}{_WORD_JOINER}", text)


def _bind(key: str, value: object, clears: Collection[str]) -> tuple[str, Callable[[], None]]:
    name = f"input-{url.text('tool')}-{key}"
    if name not in st.session_state or st.session_state[name] != value:
        st.session_state[name] = value
    return name, lambda: url.put(**{key: st.session_state[name]}, **dict.fromkeys(clears))


def number(label: str, key: str, default: int, least: int, most: int, *, clears: Collection[str] = ()) -> int:
    value = url.number(key, default, least, most)
    name, write = _bind(key, value, clears)
    st.number_input(label, least, most, step=1, key=name, on_change=write)
    return value


def toggle(label: str, key: str, default: bool = False, *, clears: Collection[str] = ()) -> bool:
    value = url.flag(key, default)
    name, write = _bind(key, value, clears)
    st.toggle(label, key=name, on_change=write)
    return value


def choice(
    label: str, key: str, options: Mapping[str, str], default: str | None = None, *, clears: Collection[str] = ()
) -> str:
    """One tap among a few. `options` maps ids to labels, and the first is the default unless told."""
    value = url.choice(key, options, default or next(iter(options)))
    name, write = _bind(key, value, clears)
    st.pills(label, list(options), format_func=options.__getitem__, required=True, wrap=True, key=name, on_change=write)
    return value


def number_choice(label: str, key: str, options: Sequence[int], default: int, *, clears: Collection[str] = ()) -> int:
    """One tap for a small number, such as a die's face."""
    return int(choice(label, key, {str(option): str(option) for option in options}, str(default), clears=clears))


def choices(
    label: str, key: str, options: Mapping[str, str], default: Collection[str] = (), *, clears: Collection[str] = ()
) -> list[str]:
    """Any number among a few."""
    value = list(dict.fromkeys(url.choices(key, options, default)))
    name, write = _bind(key, value, clears)
    st.pills(
        label,
        list(options),
        selection_mode="multi",
        format_func=options.__getitem__,
        wrap=True,
        key=name,
        on_change=write,
    )
    return value


def select(
    label: str, key: str, options: Mapping[str, str], default: str | None = None, *, clears: Collection[str] = ()
) -> str:
    """One among many, in a list that drops down. Its labels are plain text."""
    value = url.choice(key, options, default or next(iter(options)))
    name, write = _bind(key, value, clears)
    searchable = len(options) > 15  # Searching brings up a phone's keyboard, which hides a short list.
    st.selectbox(
        label,
        list(options),
        format_func=options.__getitem__,
        filter_mode="fuzzy" if searchable else None,
        key=name,
        on_change=write,
    )
    return value


def text(
    label: str, key: str, default: str = "", *, placeholder: str = "", lines: bool = False, clears: Collection[str] = ()
) -> str:
    """Typed text, which the caller checks."""
    value = url.text(key, default)
    name, write = _bind(key, value, clears)
    widget = st.text_area if lines else st.text_input
    widget(label, placeholder=placeholder, key=name, on_change=write)
    return value
