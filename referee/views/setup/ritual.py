"""A script in large type, one call at a time. The phone can speak it, as the caller's eyes are shut too."""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from calculators.setup.checklist import Setup
from referee.views import surface, url
from referee.views.setup.ticks import Ticks

_SPEECH = (Path(__file__).parent / "speech.js").read_text(encoding="utf-8")


@cache
def _speaker(runtime: object) -> Any:
    return st.components.v2.component("speaker", html="<span></span>", js=_SPEECH)


def is_open(setup: Setup) -> bool:
    return bool(setup.ritual) and url.number("ritual", -1, 0, len(setup.ritual)) >= 0


def show(setup: Setup, ticks: Ticks) -> None:
    """Step 0 comes before anyone shuts their eyes."""
    surface.show(
        "ritual",
        "setup/ritual.html",
        setup=setup,
        step=url.number("ritual", 0, 0, len(setup.ritual)),
        aloud=url.flag("aloud"),
        href=url.href,
        done=ticks.including("ritual"),
    )
    _speaker(st.runtime.get_instance().bidi_component_registry)(key="speaker")
