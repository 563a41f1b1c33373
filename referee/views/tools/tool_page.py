"""The frame around a calculator: its result on top, then its inputs, figures, other readings and working."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import streamlit as st
from markupsafe import Markup

from calculators.core.fields import in_a_sentence
from calculators.core.refusals import MISSING, RefusedError, tell
from calculators.core.wording import listed
from calculators.core.working import Calculation, Calculator, In, Out
from referee.frame import layout, phone, surface, url
from referee.render import links
from referee.render.addresses.address import SPARE, Address, as_text
from referee.views.ruling_actions import RULING_ACTIONS
from referee.views.shared_readings import SharedReadings
from referee.views.tools import tool_following, tool_secrets, tool_start
from referee.views.tools.tool_form import Form
from referee.views.tools.tool_start import FromTheTable, Origin


@lru_cache(maxsize=1024)
def _encoded(key: str, value: str) -> str:
    return links.query({key: value})


class ToolPage:
    """A view calls `run` once, lays out `form`, and adds any figures. The frame does the rest.

    `fields` is the input that the URL holds, and `actions` are what the form's buttons do. A view sets `is_private`
    for a result that its link would not show.
    """

    def __init__(self, address: Address, table: FromTheTable, change: str) -> None:
        self._address, self._table, self._change = address, table, change
        self._calculator = address.calculator
        self._readings = SharedReadings(self._calculator.game)
        result, self.inputs, self.below = layout.beside_result()
        self._result = result.empty()
        # Each container costs the phone time on every tap. Only a view that draws its own surfaces needs a place kept.
        self.top = self.inputs.container() if address.stored else self.inputs
        self.calculation: Calculation[Any, Any] | None = None
        self._figures: list[Markup] = []
        self.is_private = False
        self._share = ""
        self.actions: dict[str, surface.Action] = {}
        self._open()

    def _open(self) -> None:
        params = tool_secrets.restored(in_url := st.query_params.to_dict())
        self._is_secret_lost = tool_secrets.KEY in in_url and tool_secrets.KEY not in params
        self._start = tool_start.begin(self._address, params, self._table)
        url.put(**{**dict.fromkeys(in_url), **tool_secrets.concealed(self._address, self._start.params)})
        self._params = st.query_params.to_dict()
        self.fields, self.form = self._start.opened.fields, Form(self._start.opened.query)

    @property
    def readings(self) -> dict[str, str]:
        """Return the reading of each dispute that the table or the link has decided."""
        return self._readings.in_force

    @property
    def scenario(self) -> Mapping[str, str]:
        """Return the keys of the URL that hold the input."""
        return self._start.scenario

    @property
    def is_example(self) -> bool:
        return self._start.origin is Origin.EXAMPLE

    @property
    def is_tonight(self) -> bool:
        """Say whether the calculator can open on a game in progress, whatever it shows now."""
        return self._table.is_tonight

    @property
    def shows_the_table(self) -> bool:
        """Say whether the inputs are the table's, untouched."""
        return self._start.origin is Origin.TABLE

    @property
    def was_moved(self) -> bool:
        """Say whether the game, and not the player, made the last change to the inputs."""
        return self._start.was_moved

    @property
    def has_secret(self) -> bool:
        """Say whether the screen may show a secret that its link leaves out."""
        return tool_secrets.KEY in self._params

    def put(self, /, **changes: object) -> None:
        """Change the URL and read it again, before anything is drawn."""
        url.put(**changes)
        self._open()

    def href(self, /, **changes: object) -> str:
        """Return this screen's link with some keys changed. It is a quicker `url.href`, for pages with dozens."""
        params = self._params | dict.fromkeys([tool_start.MARK, *changes]) | as_text(changes)
        if params.get(tool_secrets.KEY):  # A hidden key that was only left out would come back.
            params |= {key: "" for key in changes if params[key] is None and key in self._hidden_keys()}
        return "?" + "&".join(_encoded(key, value) for key, value in params.items() if value is not None)

    def _hidden_keys(self) -> set[str]:
        return self._start.params.keys() - self._params.keys()

    def view_href(self, /, **changes: object) -> str:
        """Return a link that changes a key that is no input, such as a chart's mode. An example stays one."""
        return self.href(**{tool_start.MARK: self._params.get(tool_start.MARK), **changes})

    def choice_with_keys(self, key: str, brings: Mapping[Any, Mapping[str, object]], lead: str = "") -> None:
        """Lay out a choice in which each option also sets the keys that `brings` has for it."""
        control = self.form.query.controls[key]
        hrefs = {value: self.href(**{key: value, **brings.get(value, {})}) for value in control.options}
        self.form.add("tonight/offers/choice.html", key, control=control, hrefs=hrefs, lead=lead)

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
                self.refuse(tell(error))
            return None
        self.calculation, outcome = calculation, calculation.outcome
        if self._address.stored:
            used = {dispute: reading for dispute, reading in self.readings.items() if dispute in outcome.readings}
            self._share = f"{self._address.link(fields or self.fields, used)}&rt=link"
        # The other readings take several times as long, so the result goes first, with the note that it had last time.
        note = "" if self.is_example else st.session_state.get(f"note-{calculator.op}", "")
        self._draw_result(outcome.headline, note)
        disputes = [*outcome.readings, *outcome.assumed]
        if self.has_secret:  # Those that were used would hint at the secret.
            disputes = [*self.readings, *(each for each in calculator.serves if phone.library()[each].readings)]
        self._readings.publish(disputes)
        self._params = st.query_params.to_dict()
        return outcome

    def refuse(self, message: str) -> None:
        """Say why the input cannot be worked out. A view calls it in place of `run`."""
        self._draw_result(message, "refused")

    def wait(self, message: str) -> None:
        """Say what the player has still to enter. A view calls it in place of `run`."""
        self._draw_result(message, "waiting")

    def figure(self, template: str, /, **values: object) -> None:
        """Add a picture of the result, which goes beside the inputs on a desktop."""
        self._figures.append(self.form.render(template, **values))

    def _origin_label(self) -> str | None:
        """Return the tag on the result that says where its inputs came from."""
        if self.is_private:
            return "Only you see this"
        if self.is_example:
            return "Example"
        if self.shows_the_table:
            return "Tonight's game" if self.is_tonight else "Your table"
        return "Differs from tonight's game" if self._start.step.differs else None

    def _draw_result(self, text: str, state: str) -> None:
        markup = self.form.render(
            "result.html",
            text=text,
            state=state,
            origin=self._origin_label(),
            title=None if self.is_private else self._calculator.title,
            href=self._share,
            without=self._unshared(),
        )
        self._result.html(markup)  # Plain HTML reaches the screen sooner than a component does.

    def _unshared(self) -> list[str]:
        """Return the keys that Share leaves out. A secret is in the URL only until the server answers a tap."""
        keys = [tool_start.MARK, tool_following.KEY, tool_secrets.KEY]
        if self._address.is_private or self.has_secret:
            keys += [key for key in self.form.query.controls if self._address.reveals(key, "")]
        return keys

    def _fresh_start(self) -> tuple[str, str] | None:
        """Return the label and link of the way to start again."""
        cleared: dict[str, object] = dict.fromkeys(self._params.keys() - {"game", "tool", "r", "rt"})
        if self._table.inputs and self._start.origin is Origin.OWN:
            label = "Reset to tonight" if self.is_tonight else "Use our players"
            return label, self.href(**cleared | {tool_start.MARK: tool_start.TABLE})
        if self._address.stored or (self.scenario == self._address.empty and not self.is_example):
            return None
        if self._address.is_private:
            cleared.pop("who", None)  # It is still being built for that player.
        return "Start empty", self.href(**{**cleared, **self._address.empty})

    def draw_inputs(self) -> None:
        """Draw the controls that the view has laid out in `form`."""
        self.form.controls(*(key for key in self.form.undrawn() if key.startswith(SPARE)))
        with self.top:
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
        now = "decided" if decided else ""
        if is_open:
            now = "disputed"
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

    def draw_figures(self) -> None:
        """Draw the view's figures, and under them the other readings and the working."""
        if self.calculation:
            self._figures.append(self._working(self.calculation))
        if self._figures:
            with self.below:
                surface.html("working", Markup().join(self._figures), RULING_ACTIONS)
