"""Ask: a question in, and one answer card out, as the player types."""

import time

import streamlit as st

from referee import warm_up
from referee.table.limits import QUESTION_LENGTH
from referee.views import phone, surface, url
from referee.views.ruling_actions import RULING_ACTIONS


def write_to_url(typed: str) -> None:
    st.session_state["question-in-url"] = typed if len(typed) <= QUESTION_LENGTH else ""
    url.put(q=st.session_state["question-in-url"] or None)


def show_answer(question: str) -> None:
    from referee.asking import referee  # Late, so that the first page does not wait for NumPy.

    game, rulings = phone.game(), phone.rulings()
    referee().load_in_background(game.id if game else None)
    try:
        answer = referee().ask(question, game.id if game else None, rulings.values())
    except ValueError as error:
        surface.show("answer", "notice.html", text=str(error))
    else:
        surface.show(
            "answer", "answer.html", RULING_ACTIONS, answer=answer, question=question, game=game, rulings=rulings
        )


@st.fragment
def ask() -> None:
    game = phone.game()
    followed_a_link = not st.session_state.get("typed") and url.text("q") != st.session_state.get("question-in-url")
    if followed_a_link or "question" not in st.session_state:
        st.session_state["question"] = st.session_state["question-in-url"] = url.text("q")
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
    if question and question.strip():
        show_answer(question)
    else:
        surface.show("answer", "ask_start.html", game=game)
        warm_up.search(game.id if game else None)
    if st.session_state.pop("typed", False):
        # A browser deals with a change of URL before it draws anything that came with it, so let the answer go first.
        time.sleep(0.02)
        write_to_url(question or "")


ask()
