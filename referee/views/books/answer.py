"""A book's answer on the Ask page."""

import streamlit as st

from referee.asking.books import passages
from referee.frame import phone, surface
from referee.shelf import catalogue
from referee.views.ruling_actions import RULING_ACTIONS
from rules_kb.models import Game


def show_answer(question: str, game: Game) -> str | None:
    """Returns the question before, if this one was read with it."""
    conversation, rulings = st.session_state["conversation"], phone.rulings().values()
    if not catalogue.files(phone.table_id(), game.id):
        own = [ruling for ruling in rulings if ruling.game == game.id]
        surface.show("answer", "books/no_rulebook.html", RULING_ACTIONS, game=game, rulings=own)
        return None
    try:
        answer = passages.ask(question, game, phone.table_id(), after=conversation.before, rulings=rulings, wait=False)
    except ValueError as error:
        surface.show("answer", "notice.html", text=str(error))
        return None
    surface.show("answer", "books/answer.html", RULING_ACTIONS, answer=answer, game=game, question=question)
    st.session_state["conversation"] = conversation.answered(
        question, answer.parts[-1].after or answer.parts[-1].question
    )
    return answer.parts[0].after
