"""A question's worked answer: the result as a sentence, what was read and assumed, and the way to its calculator."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from calculators.core.wording import isolated
from referee.asking.game_questions import Registry
from referee.asking.positions.said import UnreadableError
from referee.asking.positions.solving import Solved, run, solve
from referee.render import addresses, links
from rules_kb.loading import library
from rules_kb.models import Standing


@dataclass(frozen=True)
class OpenPoint:
    """A dispute that the result rests on. `otherwise` is the result under another reading, where that is known."""

    dispute: str
    reading: str
    is_ruled: bool
    otherwise: str | None = None


@dataclass(frozen=True)
class Worked:
    """A result or, if `missing`, a request for the one input that it lacks."""

    solved: Solved
    readings: Mapping[str, str]

    @property
    def game(self) -> str:
        return self.solved.game

    @property
    def answer(self) -> str:
        return isolated(self.solved.answer)

    @property
    def question(self) -> str:
        """The question as it was read, with the one before it written in if it `follows`."""
        return self.solved.question

    @property
    def follows(self) -> bool:
        return self.solved.follows

    @property
    def missing(self) -> bool:
        return self.solved.missing is not None

    @property
    def op(self) -> str | None:
        return self.solved.position.op if self.solved.position else None

    @property
    def rules(self) -> tuple[str, ...]:
        """The entries that the result rests on, the most decisive first."""
        return self.solved.position.rules if self.solved.position else ()

    @property
    def input(self) -> dict[str, Any]:
        """With `op`, a batch request that gives the same result."""
        position, outcome = self.solved.position, self.solved.outcome
        if position is None or outcome is None:
            return {}
        ruled = {dispute: reading for dispute, reading in self.readings.items() if dispute in outcome.readings}
        return {**position.input, **({"readings": ruled} if ruled else {})}

    @property
    def link(self) -> str | None:
        """The calculator with these inputs or, for a row of a table, its entry."""
        if self.op is None:
            return links.entry(self.rules[0]) if self.rules else None
        if self.op == "setup":
            return links.page("setup", **{key: value for key, value in self.input.items() if key != "readings"})
        return addresses.link(self.op, self.input)

    @property
    def heading(self) -> str:
        return "To work it out" if self.missing else "Worked out"

    @property
    def link_label(self) -> str | None:
        """None if there is no calculator to open."""
        return self.op and ("Open Setup" if self.op == "setup" else "Open in the calculator")

    @property
    def taps(self) -> dict[str, str]:
        """For a missing input, each choice's label and the question that it makes."""
        choices = self.solved.missing.taps if self.solved.missing else {}
        stop = "" if self.question.endswith(("?", ".", "!")) else "."
        return {label: f"{self.question}{stop} {words}" for label, words in choices.items()}

    @cached_property
    def open_points(self) -> list[OpenPoint]:
        """The disputes whose reading decides this sentence. A mere house variant counts only once it is adopted."""
        return [
            point
            for point in self._deciding()
            if point.is_ruled or library()[point.dispute].standing is not Standing.RULEBOOK
        ]

    def _deciding(self) -> list[OpenPoint]:
        position, outcome = self.solved.position, self.solved.outcome
        if position is None:
            return []
        if outcome is None:
            cited = (library()[rule] for rule in position.rules)
            return [
                OpenPoint(each.id, each.readings[0].id, each.id in self.readings) for each in cited if each.readings
            ]
        found = []
        for dispute, in_force in outcome.readings.items() if position.op != "claydonia.duel" else ():
            others = (self._under(dispute, each.id) for each in library()[dispute].readings if each.id != in_force)
            if other := next((answer for answer in others if answer not in (None, self.answer)), None):
                found.append(OpenPoint(dispute, in_force, dispute in self.readings, other))
        return found

    def _under(self, dispute: str, reading: str) -> str | None:
        assert self.solved.position is not None
        try:
            return self.solved.position.say(run(self.solved.position, {**self.readings, dispute: reading}))
        except (UnreadableError, ValueError):
            return None

    def as_json(self) -> dict[str, Any] | None:
        """None while an input is missing: see `needs`."""
        if self.missing:
            return None
        lists = {"read": self.solved.read, "assumed": self.solved.assumed, "rules": self.rules}
        shown = {"op": self.op, "input": self.input, "answer": self.answer, "link": self.link}
        return shown | {key: list(items) for key, items in lists.items()}

    def needs(self) -> dict[str, Any] | None:
        """The request for a missing input. Asking one of the `choices` as `q` supplies it."""
        choices = [{"label": label, "q": question} for label, question in self.taps.items()]
        return {"question": self.answer, "read": list(self.solved.read), "choices": choices} if self.missing else None

    def as_text(self) -> str:
        lines = [f"{self.answer} Add one of: {', '.join(self.taps)}." if self.missing else self.answer]
        for label, items in (("Read", self.solved.read), ("Assumed", self.solved.assumed)):
            lines += [f"{label}: {'; '.join(items)}."] if items else []
        for point in self.open_points:
            whose = "your table's ruling" if point.is_ruled else "our suggestion"
            lines.append(f"This follows {whose} on an open point: {library()[point.dispute].title}")
        return "\n".join(lines)


def work_out(
    question: str,
    game: str | None,
    registry: Registry,
    *,
    after: str | None = None,
    readings: Mapping[str, str] | None = None,
    story: str | None = None,
) -> Worked | None:
    """None unless the question holds a position, with every number in it accounted for.

    `after` is the question before, and `story` the whole message if `question` is one part of it. `readings` maps
    disputes to the table's readings. With no `game`, the position must fit exactly one.
    """
    entries = library().entries
    known = {
        dispute: reading
        for dispute, reading in (readings or {}).items()
        if dispute in entries and reading and entries[dispute].reading(reading)
    }
    try:
        found = [
            each
            for name in ([game] if game else registry)
            if name in registry and (each := solve(question, registry[name](), known, after, story))
        ]
    except Exception:  # A fault in one sentence's reader must not cost the player the rule that search found.
        logging.getLogger(__name__).exception("A question could not be read")
        return None
    found = [each for each in found if not each.missing] or found
    return Worked(found[0], known) if len(found) == 1 else None
