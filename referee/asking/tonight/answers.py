"""A reply from tonight's game, as the worked answer that Ask shows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import to_jsonable_python

from calculators.catalogue import calculators_of
from calculators.core.working import Alternative
from calculators.tonight.night import Night
from referee.asking.game_questions import Registry
from referee.asking.positions.said import MissingError
from referee.asking.positions.sentence import Position
from referee.asking.positions.solving import Solved
from referee.asking.tonight.asked import Reply
from referee.asking.tonight.topics import reply
from referee.asking.worked import OpenPoint, Worked, work_out
from referee.render import links
from rules_kb.loading import library


@dataclass(frozen=True)
class FromTonight(Worked):
    reply: Reply

    @property
    def heading(self) -> str:
        return "From your table's notes"

    @property
    def link(self) -> str | None:
        if self.op in (None, "rally.sheet"):
            return links.page("tonight", game=self.game)
        return "&".join(filter(None, (super().link, links.query(self.reply.players)))) or None

    @property
    def link_label(self) -> str | None:
        return "Open Tonight" if self.op in (None, "rally.sheet") else "Open in the calculator"

    @property
    def taps(self) -> dict[str, str]:
        return dict(self.reply.which)

    @property
    def open_points(self) -> list[OpenPoint]:
        """The disputes whose other readings change the calculator's result. A duel's would take too long to find."""
        if (outcome := self.reply.outcome) is None or self.op == "claydonia.duel":
            return []
        calculator = next(each for each in calculators_of(self.game) if each.op == self.op)
        scenario = calculator.scenario.model_validate(self.input)

        def matters(other: Alternative) -> bool:
            if (gist := self.reply.gist) is None:
                return True
            readings = {**scenario.readings, other.dispute: other.reading}
            return gist(calculator.run(scenario.model_copy(update={"readings": readings}))) != gist(outcome)

        others = {each.dispute: each.headline for each in calculator.alternatives(scenario, outcome) if matters(each)}
        return [
            OpenPoint(dispute, outcome.readings[dispute], dispute in self.readings, headline)
            for dispute, headline in others.items()
        ]


def answer(
    question: str, game: str, registry: Registry, night: Night | None, note: Any, readings: Mapping[str, str]
) -> Worked | None:
    """None unless the game on the table, or the table's note on its components, settles the question."""
    try:
        found = reply(question, registry[game]() if game in registry else None, night, note, readings)
    except ValueError:
        return None  # A calculator cannot take this position, so the rule is the best answer.
    if found is None:
        return None
    if found.instead:
        worked = work_out(found.instead, game, registry, readings=readings)
        return worked and replace(worked, solved=replace(worked.solved, question=question))
    rules = tuple(rule for rule in found.rules if rule in library().entries)
    position = Position(found.op, to_jsonable_python(found.inputs), lambda _: found.answer, rules)
    read = (found.read,) if found.read else ()
    if found.which:
        solved = Solved(game, question, (), (), found.answer, missing=MissingError(found.answer, found.which))
    else:
        solved = Solved(game, question, read, (), found.answer, position, found.outcome)
    return FromTonight(solved, readings, found)
