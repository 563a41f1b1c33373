"""The frame around a calculator: its result on top, then its inputs, figures, other readings and working."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import streamlit as st
from markupsafe import Markup

from calculators.core.fields import in_a_sentence
from calculators.core.refusals import MISSING, RefusedError
from calculators.core.wording import listed
from calculators.core.working import Calculation, Calculator, In, Out
from referee.frame import layout, phone, surface, url
from referee.render import links
from referee.render.addresses import address_of, link
from referee.render.addresses.address import SPARE, as_text
from referee.views import header
from referee.views.ruling_actions import RULING_ACTIONS
from referee.views.shared_readings import SharedReadings
from referee.views.tools import tool_following, tool_secrets, tool_start
from referee.views.tools.tool_form import Form
from referee.views.tools.tool_start import Origin

# What a calculator can take from the table's players, before their game has started.
_FROM_PEOPLE: dict[str, Callable[[tuple[str, ...]], dict[str, Any]]] = {
    "clockdown.adjacency": lambda names: {"circle": names, "player": names[0]},
    "clockdown.throw": lambda names: {"circle": names, "thrower": names[0]},
    "clockdown.break": lambda names: {"circle": names, "thrower": names[0]},
    "redoubt.deck": lambda names: {"players": len(names)},
    "singularity.score": lambda names: {"collected": dict.fromkeys(names, 0)},
}


@lru_cache(maxsize=1024)
def _encoded(key: str, value: str) -> str:
    return links.query({key: value})


class ToolPage:
    """A view calls `run` once, lays out `form`, and adds any figures. The frame does the rest.

    `fields` is the input that the URL holds, and `actions` are what the form's buttons do. A view sets `is_private`
    for a result that its link would not show.
    """

    def __init__(self, op: str) -> None:
        # Late, as Tonight draws with parts of the tools' pages.
        from referee.views.tonight.tools import in_play, opening, whose

        self._change, self._address = header.body(), address_of(op)
        self._calculator = self._address.calculator
        self._readings = SharedReadings(self._calculator.game)
        self.is_tonight = (known := opening(op)) is not None
        if not known and op in _FROM_PEOPLE and (names := phone.people(self._calculator.game)):
            known = _FROM_PEOPLE[op](names)
        self._known, self._whose = known, whose(op) if self.is_tonight else {}
        self._night = in_play(self._calculator.game)
        result, self.inputs, self._below = layout.beside_result()
        # Each container costs the phone time on every tap. Only a view that draws its own surfaces needs a place kept.
        self._result, self._top = result.empty(), self.inputs.container() if self._address.stored else self.inputs
        self._calculation: Calculation[Any, Any] | None = None
        self._figures: list[Markup] = []
        self.is_private = False
        self._share = ""
        self.actions: dict[str, surface.Action] = {}
        self._open()

    def _open(self) -> None:
        params = tool_secrets.restored(in_url := st.query_params.to_dict())
        self._is_secret_lost = tool_secrets.KEY in in_url and tool_secrets.KEY not in params
        self._start = tool_start.begin(self._address, params, self._known, self._whose, self._night)
        url.put(**{**dict.fromkeys(in_url), **tool_secrets.concealed(self._address, self._start.params)})
        self._params = st.query_params.to_dict()
        self.fields, self.form = self._start.opened.fields, Form(self._start.opened.query)

    @property
    def readings(self) -> dict[str, str]:
        """Dispute id → reading id, for those that the table or the link has decided."""
        return self._readings.in_force

    @property
    def scenario(self) -> Mapping[str, str]:
        """The keys of the URL that hold the input."""
        return self._start.scenario

    @property
    def is_example(self) -> bool:
        return self._start.origin is Origin.EXAMPLE

    @property
    def has_secret(self) -> bool:
        """Whether the screen may show a power that its link leaves out."""
        return tool_secrets.KEY in self._params

    def put(self, /, **changes: object) -> None:
        """Change the URL and read it again, before anything is drawn."""
        url.put(**changes)
        self._open()

    def href(self, /, **changes: object) -> str:
        """This screen with some keys changed, as `url.href` gives it, but quick enough for every hour of a dial."""
        params = self._params | dict.fromkeys([tool_start.MARK, *changes]) | as_text(changes)
        if params.get(tool_secrets.KEY):  # A hidden key that was only left out would come back.
            params |= {key: "" for key in changes if params[key] is None and key in self._hidden_keys()}
        return "?" + "&".join(_encoded(key, value) for key, value in params.items() if value is not None)

    def _hidden_keys(self) -> set[str]:
        return self._start.params.keys() - self._params.keys()

    def view_href(self, /, **changes: object) -> str:
        """For a key that is no input, such as a chart's mode: an example stays one."""
        return self.href(**{tool_start.MARK: self._params.get(tool_start.MARK), **changes})

    def run(self, calculator: Calculator[In, Out], /, **fields: Any) -> Out | None:
        """Work out `fields`, or else the URL's. None means that they were refused, and the page says why."""
        if self._start.step.gone:
            self.wait(self._start.step.gone)
            return None
        try:
            calculation = calculator.work(fields or self.fields, self.readings)
        except RefusedError as error:
            missing = [in_a_sentence(fault.label) for fault in error.faults if fault.message.startswith(MISSING)]
            if missing:
                self.wait(f"Still needed: {listed(missing)}.")
            else:
                self.refuse(f"{error}.")
            return None
        self._calculation, outcome = calculation, calculation.outcome
        if self._address.stored:
            used = {dispute: reading for dispute, reading in self.readings.items() if dispute in outcome.readings}
            self._share = f"{link(calculator.op, fields or self.fields, used)}&rt=link"
        # The other readings take several times as long, so the result goes first, with the note that it had last time.
        note = "" if self.is_example else st.session_state.get(f"note-{calculator.op}", "")
        self._draw_result(outcome.headline, note)
        disputes = [*outcome.readings, *outcome.assumed]
        if self.has_secret:  # Those that were used would hint at the power.
            disputes = [*self.readings, *(each for each in calculator.serves if phone.library()[each].readings)]
        self._readings.publish(disputes)
        self._params = st.query_params.to_dict()
        return outcome

    def refuse(self, message: str) -> None:
        """In place of `run`, when the input cannot be worked out."""
        self._draw_result(message, "refused")

    def wait(self, message: str) -> None:
        """In place of `run`, when the player has more to enter."""
        self._draw_result(message, "waiting")

    def figure(self, template: str, /, **values: object) -> None:
        """A picture of the result, which goes beside the inputs on a desktop."""
        self._figures.append(self.form.render(template, **values))

    def _draw_result(self, text: str, state: str) -> None:
        origins = {Origin.EXAMPLE: "Example", Origin.TABLE: "Tonight's game" if self.is_tonight else "Your table"}
        values = {"origin": origins.get(self._start.origin), "title": self._calculator.title, "href": self._share}
        if self._start.step.differs and self._start.origin is Origin.OWN:
            values["origin"] = "Differs from tonight's game"
        values |= {"origin": "Only you see this", "title": None} if self.is_private else {}
        # Plain HTML reaches the screen sooner than a component does.
        self._result.html(self.form.render("result.html", text=text, state=state, without=self._unshared(), **values))

    def _unshared(self) -> list[str]:
        """The keys that Share leaves out. A power is in the address only between a tap and the server's answer."""
        keys = [tool_start.MARK, tool_following.KEY, tool_secrets.KEY]
        if self._address.is_private or self.has_secret:
            keys += [key for key in self.form.query.controls if self._address.reveals(key, "")]
        return keys

    def _fresh_start(self) -> tuple[str, str] | None:
        """The label and link of the way to start again."""
        cleared: dict[str, object] = dict.fromkeys(self._params.keys() - {"game", "tool", "r", "rt"})
        if self._known and self._start.origin is Origin.OWN:
            label = "Reset to tonight" if self.is_tonight else "Use our players"
            return label, self.href(**cleared | {tool_start.MARK: tool_start.TABLE})
        if self._address.stored or (self.scenario == self._address.empty and not self.is_example):
            return None
        if self._address.is_private:
            cleared.pop("who", None)  # It is still being built for that player.
        return "Start empty", self.href(**{**cleared, **self._address.empty})

    def _draw_inputs(self) -> None:
        self.form.controls(*(key for key in self.form.undrawn() if key.startswith(SPARE)))
        with self._top:
            markup = surface.rendered(
                "tools/inputs.html",
                title=self._calculator.title,
                fresh_start=self._fresh_start(),
                complaints=self.form.query.complaints.values(),
                is_secret=self._address.is_private or self.has_secret,
                is_secret_lost=self._is_secret_lost,
                inner=self.form.markup,
            )
            surface.html("tool-inputs", markup, self.actions, body=self._change)

    def _working(self, calculation: Calculation[Any, Any]) -> Markup:
        library, note = phone.library(), f"note-{self._calculator.op}"
        others = calculation.alternatives
        changing = {other.dispute for other in others}
        decided = changing & set(self.readings)
        is_open = not self.is_example and any(library[dispute].is_open for dispute in changing - decided)
        now = "disputed" if is_open else "decided" if decided else ""
        if now != ("" if self.is_example else st.session_state.get(note, "")):
            self._draw_result(calculation.outcome.headline, now)
        st.session_state[note] = now
        return self.form.render(
            "working.html",
            outcome=calculation.outcome,
            alternatives=others,
            rulings=phone.rulings(),
            in_force=self.readings,
            is_example=self.is_example,
        )

    def finish(self) -> None:
        from referee.views.tonight.tools import chooser, mark_in_step, offer

        if self._start.origin is Origin.TABLE:
            mark_in_step(self._calculator.game)
        with self._top:
            chooser(self._calculator.op, self.fields)
        self._draw_inputs()
        with self._below:
            if calculation := self._calculation:
                offer(self._calculator.op, calculation.scenario, calculation.outcome, self._start.was_moved)
                self._figures.append(self._working(calculation))
            if self._figures:
                surface.html("working", Markup().join(self._figures), RULING_ACTIONS)


@st.fragment
def show(op: str, view: Callable[[ToolPage], None]) -> None:
    """A fragment, so that a tap reruns the calculator and not the header."""
    page = ToolPage(op)
    with page.inputs:
        view(page)
    page.finish()
