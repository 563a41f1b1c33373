"""The frame around a calculator: its result on top, and its other readings and working below."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from calculators.inputs import explain
from calculators.working import Alternative, Calculator, In, Out, Outcome
from referee.rendering import render
from referee.views import phone, surface
from referee.views.ruling_actions import RULING_ACTIONS
from referee.views.shared_readings import SharedReadings


class ToolPage:
    """A view draws its controls, calls `run` once, and draws any figures. The frame does the rest."""

    def __init__(self, game: str) -> None:
        self._readings = SharedReadings(game)
        self._result = st.container(key="result").empty()
        self._linked = st.container(key="linked")
        self._outcome: Outcome | None = None
        self._alternatives: list[Alternative] = []

    @property
    def readings(self) -> dict[str, str]:
        """Dispute id → reading id, for those that the table or the link has decided."""
        return self._readings.in_force

    def run(self, calculator: Calculator[In, Out], /, **fields: Any) -> Out | None:
        """Work the scenario out under the readings in force. None means that it was refused, and the page says why."""
        try:
            scenario = calculator.scenario.model_validate({**fields, "readings": self.readings})
            outcome = calculator.run(scenario)
        except ValueError as error:
            self.refuse(explain(error))
            return None
        # The other readings take several times as long, so the result goes first, with the note that it had last time.
        note = f"note-{calculator.op}"
        self._draw_result(outcome.headline, st.session_state.get(note, ""))
        self._outcome, self._alternatives = outcome, calculator.alternatives(scenario, outcome)
        disputes = {other.dispute for other in self._alternatives}
        now = "" if not disputes else "decided" if disputes <= set(self.readings) else "disputed"
        if now != st.session_state.get(note, ""):
            self._draw_result(outcome.headline, now)
        st.session_state[note] = now
        return outcome

    def refuse(self, message: str) -> None:
        """In place of `run`, when the controls do not yet make a scenario."""
        self._draw_result(message, "refused")

    def _draw_result(self, text: str, state: str) -> None:
        # It has no links, and plain HTML reaches the screen sooner than a component does.
        self._result.html(render("result.html", text=text, state=state))

    def finish(self) -> None:
        if self._outcome is None:
            return
        with self._linked:
            self._readings.publish([*self._outcome.readings, *self._outcome.assumed])
        surface.show(
            "working",
            "working.html",
            RULING_ACTIONS,
            outcome=self._outcome,
            alternatives=self._alternatives,
            rulings=phone.rulings(),
            in_force=self.readings,
        )


@st.fragment
def show(game: str, view: Callable[[ToolPage], None]) -> None:
    """A fragment, so that a change to a control reruns the calculator and not the header."""
    page = ToolPage(game)
    view(page)
    page.finish()
