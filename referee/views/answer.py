"""A message's answer on the Ask page."""

import streamlit as st

from referee.asking.answer import Answer, Help
from referee.asking.referee import Referee
from referee.asking.table_state import TableState
from referee.frame import phone, surface
from referee.views import llm_wait
from referee.views.books.keeping import KEEPING_ACTIONS
from referee.views.ruling_actions import RULING_ACTIONS
from referee.views.tonight.for_ask import tonight_in
from rules_kb.models import Game


def show(referee: Referee, typed: str, game: Game | None, after: str | None, corrections: str) -> Answer | None:
    """Ask the referee for this phone's table, and draw the answer. Bad input gets a notice, and None is returned.

    `corrections` are what the chips of a guess have changed.
    """
    referee.loader.start(game.id if game else None)
    rulings = phone.rulings()
    try:
        message = referee.read(typed, game, after, phone.table_id())
        table = TableState(phone.table_id(), [*rulings.values()], tonight_in(message.games))
        offline = referee.answer(message, table)
    except ValueError as error:
        surface.show("answer", "notice.html", text=str(error))
        return None
    is_provisional = any(part.provisional for part in offline.parts)
    answer = offline if is_provisional else llm_wait.answer_so_far(referee, offline, table)
    shown = {"answer": answer, "question": typed, "game": game, "rulings": rulings, "corrections": corrections}
    surface.show("answer", "answer.html", RULING_ACTIONS | KEEPING_ACTIONS, **shown)
    if answer.llm is Help.THINKING:
        llm_wait.redraw_once_chosen(referee, offline, table)
    if is_provisional:
        _redraw_once_loaded(referee, answer.game)
    return answer


@st.fragment(run_every=0.5)
def _redraw_once_loaded(referee: Referee, game: Game | None) -> None:
    """Show how far the model has read this game, or all of them, and ask again when it is done."""
    game_id = game.id if game else None
    if not referee.loader.is_loading(game_id):
        st.rerun()
    surface.show("search-progress", "search_progress.html", game=game, share=referee.loader.progress(game_id))
