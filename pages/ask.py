"""Ask: a question in, and its answer out, as the player types."""

import time

import streamlit as st

from referee.asking.conversation import Conversation
from referee.frame import phone, url
from referee.server import warm_up
from referee.table.limits import QUESTION_LENGTH
from referee.views import ask_start, header
from rules_kb.models import Game


def in_url() -> tuple[str, str]:
    return url.text("q"), url.text("after")


def take_from_url(game_id: str | None, now: float) -> None:
    """Put a link's question in the box, and start the conversation with the question before it."""
    question, before = st.session_state["question-in-url"] = in_url()
    st.session_state["question"] = question
    st.session_state["conversation"] = Conversation(game_id, before or None, question, None, now)


def write_to_url(question: str, after: str | None) -> None:
    """Write the question, and the one before if the answer rests on it, so that a reload or a link shows the same."""
    url.put(q=question if 0 < len(question) <= QUESTION_LENGTH else None, after=after, set=None)
    st.session_state["question-in-url"] = in_url()


def show_answer(question: str, game: Game | None, corrections: str) -> str | None:
    """Draw the answer, and return the question before if this one was read with it."""
    # Late, so that the first page does not wait for NumPy.
    from referee.api.shared_referee import shared_referee
    from referee.views import answer as view

    conversation: Conversation = st.session_state["conversation"]
    answer = view.show(shared_referee(), question, game, conversation.before, corrections)
    if answer is None:
        return None
    st.session_state["conversation"] = conversation.answered(question, answer.subject)
    return answer.after


@st.fragment
def ask() -> None:
    header.body()
    game, was_typed = phone.game(), st.session_state.pop("typed", False)
    game_id, now = game.id if game else None, time.monotonic()
    if "question" not in st.session_state or (not was_typed and in_url() != st.session_state.get("question-in-url")):
        take_from_url(game_id, now)
        default = ""
    else:  # A slow phone may draw the box only after a second run, and by then has missed a link's question.
        default = st.session_state["question"]
    question = st.text_input(
        "Your question",
        default,
        key="question",
        type="search",
        live=True,  # Streamlit would import pandas, 80 MB of it, to read a duration such as "200ms".
        autocomplete="off",
        placeholder=ask_start.placeholder(game),
        label_visibility="collapsed",
        on_change=lambda: st.session_state.update(typed=True),
    )
    question, after = question or "", None
    if was_typed or st.session_state["conversation"].game != game_id:
        st.session_state["conversation"] = st.session_state["conversation"].typed(question, game_id, now)
    # The run in which it was typed is cut short if the model finishes loading just then.
    is_new = was_typed or question != url.text("q")
    if question.strip():
        after = show_answer(question, game, "" if is_new else url.text("set"))
    else:
        ask_start.show(game)
        warm_up.search(game_id)
    if is_new or (after and not url.text("after")):  # The LLM may say only later that a question follows on.
        write_to_url(question, after)


ask()
