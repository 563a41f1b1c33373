"""The Ask page's wait for the LLM. It happens on a thread, so the phone can go on typing and other phones go on."""

import threading
import time
from collections.abc import Hashable
from dataclasses import dataclass

import streamlit as st

from referee.asking.answer import Answer, Help
from referee.asking.referee import Referee
from referee.asking.table_state import TableState
from referee.frame import phone

_SETTLES_IN_SECONDS = 1.0  # The box answers as it is typed in, and half a question is not worth a call.
_LOOKS_EVERY_SECONDS = 0.4


@dataclass
class _Wait:
    """One phone's wait for one question, at a table that stood at this `change_number`."""

    question: Hashable
    change_number: str
    starts_at: float
    thread: threading.Thread | None = None
    answer: Answer | None = None


def answer_so_far(referee: Referee, offline: Answer, table: TableState) -> Answer:
    """Return the answer that the LLM chose, or the offline one if it failed, or else the closest rules."""
    message, number = offline.message, phone.change_number()
    question = (message.typed, message.picked.id if message.picked else None, message.after)
    wait: _Wait | None = st.session_state.get("llm-wait")
    if wait and wait.question == question and wait.answer:
        if wait.change_number == number:
            return wait.answer
        if wait.answer.llm is Help.FAILED:  # A change at the table is no reason for a second wait.
            return offline.helped(Help.FAILED, wait.answer.llm_note)
    if wait is None or wait.question != question or wait.answer:
        st.session_state["llm-wait"] = _Wait(question, number, time.monotonic() + _SETTLES_IN_SECONDS)
    return referee.with_the_llm(offline, table, wait=False)


@st.fragment(run_every=_LOOKS_EVERY_SECONDS)
def redraw_once_chosen(referee: Referee, offline: Answer, table: TableState) -> None:
    """Ask the LLM once the typing has stopped, and draw the page again when it has replied or failed."""
    wait: _Wait = st.session_state["llm-wait"]

    def ask() -> None:
        wait.answer = referee.with_the_llm(offline, table, wait=True)

    if wait.answer:
        st.rerun()
    if wait.thread is None and time.monotonic() >= wait.starts_at:
        wait.thread = threading.Thread(target=ask, name="llm-wait", daemon=True)
        wait.thread.start()
