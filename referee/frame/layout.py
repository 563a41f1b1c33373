"""Two columns on a desktop, and one above the other on a phone."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator


def columns() -> tuple[DeltaGenerator, DeltaGenerator]:
    """Left and right; on a phone, top and bottom. Once on a page."""
    both = st.container(key="split")
    return both.container(), both.container()


def beside_result() -> tuple[DeltaGenerator, DeltaGenerator, DeltaGenerator]:
    """The result, the inputs and the working: in that order on a phone, and with the inputs on the left on a desktop.

    The result stays in view while the page scrolls. Once on a page.
    """
    whole = st.container(key="bench")
    return whole.container(key="result"), whole.container(key="inputs"), whole.container(key="working")
