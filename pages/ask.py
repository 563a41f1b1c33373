"""Ask: a question in, and its answer out, as the player types."""

import time

import streamlit as st

from referee.asking.conversation import Conversation
from referee.frame import phone, surface, url
from referee.server import warm_up
from referee.table.limits import QUESTION_LENGTH
from referee.views import header


def in_url() -> tuple[str, str]:
    return url.text("q"), url.text("after")


def write_to_url(typed: str, after: str | None) -> None:
    """The question before is written too if the answer rests on it, so that a reload or a link shows the same."""
    url.put(q=typed if 0 < len(typed) <= QUESTION_LENGTH else None, after=after)
    st.session_state["question-in-url"] = in_url()


@st.fragment
def ask() -> None:
    header.body()
    game, typed = phone.game(), st.session_state.pop("typed", False)
    game_id, now = game.id if game else None, time.monotonic()
    if "question" not in st.session_state or (not typed and in_url() != st.session_state.get("question-in-url")):
        st.session_state["question"], before = st.session_state["question-in-url"] = in_url()
        st.session_state["conversation"] = Conversation(game_id, before or None, url.text("q"), None, now)
    question = st.text_input(
        "Your question",
        key="question",
        type="search",
        live=True,  # Streamlit would import pandas, 80 MB of it, to read a duration such as "200ms".
        autocomplete="off",
        placeholder=f"Ask about {game.name if game else 'any of the games'}",
        label_visibility="collapsed",
        on_change=lambda: st.session_state.update(typed=True),
    )
    question, after = question or "", None
    if typed or st.session_state["conversation"].game != game_id:
        st.session_state["conversation"] = st.session_state["conversation"].typed(question, game_id, now)
    if question.strip():
        # Late, so that the first page does not wait for NumPy.
        from referee.api.shared_referee import shared_referee
        from referee.views import answer

        after = answer.show(shared_referee(), question, game)
    else:
        surface.show("answer", "ask_start.html", game=game)
        warm_up.search(game_id)
    if typed:
        write_to_url(question, after)


ask()
