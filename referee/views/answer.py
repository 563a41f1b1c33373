"""A question's answer on the Ask page."""

import streamlit as st

from referee.asking.answers import Answer
from referee.asking.conversation import Conversation
from referee.asking.referee import Referee
from referee.frame import phone, surface
from referee.views.ruling_actions import RULING_ACTIONS
from referee.views.tonight import answers as tonight
from rules_kb.models import Game


@st.fragment(run_every=0.5)
def _redraw_once_loaded(referee: Referee, game: str | None) -> None:
    if not referee.is_loading(game):
        st.rerun()


def _subject(answer: Answer) -> str | None:
    """What a follow-up to this answer would be read with."""
    last = answer.parts[-1]
    if last.result and last.result.follows:
        return last.result.question
    return last.after or (last.question if last.covered or last.unsure else None)


def _show_in_book(referee: Referee, question: str, game: Game) -> str | None:
    from referee.views.books.answer import show_answer

    if worked := tonight.answerer(referee.registry)(question, game.id):
        surface.show("answer", "answer_of_tonight.html", worked=worked)
        return None
    return show_answer(question, game)


def show(referee: Referee, question: str, game: Game | None) -> str | None:
    """Returns the question before, if this one was read with it."""
    if game and game.book:
        return _show_in_book(referee, question, game)
    return _show_checked(referee, question, game)


def _show_checked(referee: Referee, question: str, game: Game | None) -> str | None:
    game_id, rulings = game.id if game else None, phone.rulings()
    conversation: Conversation = st.session_state["conversation"]
    referee.load_in_background(game_id)
    try:
        finish = referee.prepare(
            question,
            game_id,
            rulings.values(),
            after=conversation.before,
            people=tonight.names(),
            tonight=tonight.answerer(referee.registry),
        )
    except ValueError as error:
        surface.show("answer", "notice.html", text=str(error))
        return None
    answer = finish()
    surface.show("answer", "answer.html", RULING_ACTIONS, answer=answer, question=question, game=game, rulings=rulings)
    st.session_state["conversation"] = conversation.answered(question, _subject(answer))
    if any(part.provisional for part in answer.parts):
        _redraw_once_loaded(referee, answer.game.id if answer.game else None)
    return answer.after
