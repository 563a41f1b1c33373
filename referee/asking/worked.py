"""What working out gives: a `Worked` result, or what it still `Needs`. Typed positions and Tonight both give these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic_core import to_jsonable_python

from calculators.core.wording import isolated
from calculators.core.working import Outcome
from referee.asking.calculator_pages import CalculatorPage
from referee.asking.positions.position import Position, UnreadableError
from referee.render import links
from rules_kb.loading import library
from rules_kb.models import Standing
from rules_kb.text.hearing import Heard


@dataclass(frozen=True)
class Needs:
    """A request for the one input that a position lacks."""

    game: str
    prompt: str
    taps: Mapping[str, str]
    """Each choice's label, with the whole question that choosing it asks."""
    read: tuple[str, ...] = ()
    from_tonight: bool = False
    outcomes: Mapping[str, str] = field(default_factory=dict)
    """Each choice's label with the result that it gives, where there are just two."""


@dataclass(frozen=True)
class OpenPoint:
    """A dispute that a result rests on. `otherwise` is the result under another reading, where that is known."""

    dispute: str
    reading: str
    is_ruled: bool
    otherwise: str | None = None


def run(position: Position, page: CalculatorPage | None, readings: Mapping[str, str]) -> tuple[Outcome | None, str]:
    """Run a position's calculator, if it has one, and return the outcome with its sentence.

    Raises `ValueError` for a position that cannot happen, and `UnreadableError` for an outcome that it cannot word.
    """
    outcome = page.calculator.work(position.input, dict(readings)).outcome if page else None
    return outcome, isolated(position.say(outcome))


@dataclass(frozen=True)
class Worked:
    """A position's result under a table's `readings`: the `outcome` and `answer` that `run` gave for it."""

    game: str
    question: str
    """The question as it was read, with the one before it written in if it `follows`."""
    position: Position
    page: CalculatorPage | None
    readings: Mapping[str, str]
    outcome: Outcome | None
    answer: str
    read: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()
    follows: bool = False
    from_tonight: bool = False
    heard: tuple[Heard, ...] = ()
    """The dictated words that were taken for numbers."""

    @property
    def op(self) -> str | None:
        return self.position.op

    @property
    def rules(self) -> tuple[str, ...]:
        """The entries that the result rests on, the most decisive first."""
        return self.position.rules

    @property
    def input(self) -> dict[str, Any]:
        """The fields that, with `op`, make a batch request for the same result."""
        if self.outcome is None:
            return {}
        fields: dict[str, Any] = to_jsonable_python(self.position.input)
        ruled = {dispute: reading for dispute, reading in self.readings.items() if dispute in self.outcome.readings}
        return {**fields, "readings": ruled} if ruled else fields

    @property
    def _leads_to_tonight(self) -> bool:
        return self.from_tonight and (self.page is None or self.position.is_shown_on_tonight)

    @property
    def link(self) -> str | None:
        """The link to Tonight, to the calculator on this input or, for a row of a table, to its entry."""
        if self._leads_to_tonight:
            return links.page("tonight", game=self.game)
        if self.page is None:
            return links.entry(self.rules[0]) if self.rules else None
        link = self.page.link(self.input)
        return f"{link}&{links.query(dict(self.position.players))}" if self.position.players else link

    @property
    def link_label(self) -> str | None:
        """The words on the link's button. A link to an entry has no button, as the entry is shown already."""
        if self._leads_to_tonight:
            return "Open Tonight"
        return self.page.label if self.page else None

    @cached_property
    def open_points(self) -> list[OpenPoint]:
        """The disputes whose reading decides this sentence. A mere house variant counts only once it is adopted."""
        points = self._points_cited() if self.outcome is None else self._points_met(self.outcome)
        return [each for each in points if each.is_ruled or library()[each.dispute].standing is not Standing.RULEBOOK]

    def _points_cited(self) -> list[OpenPoint]:
        """Return the disputes that a fact cites. One from tonight's game says for itself whose reading it took."""
        if self.from_tonight:
            return []
        disputes = [library()[rule] for rule in self.rules if library()[rule].readings]
        return [OpenPoint(each.id, each.readings[0].id, each.id in self.readings) for each in disputes]

    def _points_met(self, outcome: Outcome) -> list[OpenPoint]:
        """Return the disputes that the calculator met, and under whose other readings the sentence would differ."""
        points = []
        for dispute, in_force in outcome.readings.items():
            if otherwise := self._answer_otherwise(dispute, in_force):
                points.append(OpenPoint(dispute, in_force, dispute in self.readings, otherwise))
        return points

    def _answer_otherwise(self, dispute: str, in_force: str) -> str | None:
        for reading in library()[dispute].readings:
            if reading.id == in_force:
                continue
            try:
                _, answer = run(self.position, self.page, {**self.readings, dispute: reading.id})
            except (UnreadableError, ValueError):
                continue
            if answer != self.answer:
                return answer
        return None
