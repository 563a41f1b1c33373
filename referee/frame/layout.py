"""Two columns on a desktop, and one above the other on a phone."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator


def columns() -> tuple[DeltaGenerator, DeltaGenerator]:
    """Return the left and right columns, which on a phone are top and bottom. Call it once on a page."""
    both = st.container(key="split")
    return both.container(), both.container()


def beside_result() -> tuple[DeltaGenerator, DeltaGenerator, DeltaGenerator]:
    """Return places for the result, the inputs and the working. A desktop has the inputs on the left.

    The result stays in view while the page scrolls. Once on a page.
    """
    whole = st.container(key="bench")
    return whole.container(key="result"), whole.container(key="inputs"), whole.container(key="working")
