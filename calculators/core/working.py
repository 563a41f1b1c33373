"""The shape that every calculator shares: a scenario in, and an outcome with its working out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, Generic, TypeVar

from pydantic import field_validator

from calculators.core.fields import Described, about, describe
from calculators.core.inputs import Input, quoted, sized
from calculators.core.refusals import RefusedError, explain
from calculators.core.wording import isolated
from rules_kb.loading import library
from rules_kb.models import Frozen


class Scenario(Input):
    """A calculator's input. A dispute left out of `readings` takes its suggested reading."""

    readings: Annotated[
        dict[str, str], sized(0, 2000), about("Readings", "Each open point's id, with the id of the reading to use.")
    ] = {}

    @field_validator("readings")
    @classmethod
    def _known_readings(cls, readings: dict[str, str]) -> dict[str, str]:
        for dispute, reading in readings.items():
            entry = library().entries.get(dispute)
            if entry is None or not entry.readings:
                raise ValueError(f"{quoted(dispute)} is not a dispute with readings; the `entries` op lists them")
            if entry.reading(reading) is None:
                allowed = ", ".join(known.id for known in entry.readings)
                raise ValueError(f"{dispute} has no reading {quoted(reading)}; its readings are {allowed}")
        return readings


class Step(Frozen):
    """One line of working. `ours` marks a choice that we made because the rulebook is silent."""

    text: str
    rules: tuple[str, ...]
    ours: bool = False


class Outcome(Frozen):
    """A calculator's output. Subclasses add the figures; `headline` gives the result as a sentence."""

    headline: str
    steps: tuple[Step, ...]
    readings: dict[str, str]
    assumed: tuple[str, ...]

    def result(self) -> dict[str, Any]:
        """The result without its wording, to tell whether another reading changes it."""
        return self.model_dump(mode="json", exclude=set(Outcome.model_fields))


In = TypeVar("In", bound=Scenario)
Out = TypeVar("Out", bound=Outcome)
Choice = TypeVar("Choice", bound=StrEnum)


class Working:
    """Notes the steps, and the disputes that they meet, in the same pass that finds the result."""

    def __init__(self, scenario: Scenario) -> None:
        self._chosen = scenario.readings
        self._steps: list[Step] = []
        self._switched: dict[str, str] = {}
        self._assumed: dict[str, None] = {}

    def step(self, text: str, rule: str, *more_rules: str, ours: bool = False) -> None:
        self._steps.append(Step(text=isolated(text), rules=(rule, *more_rules), ours=ours))

    def reading(self, dispute: str, readings: type[Choice]) -> Choice:
        """The reading in force of a dispute that this calculator obeys. `readings` lists its reading ids."""
        self._switched[dispute] = self._chosen.get(dispute) or library()[dispute].readings[0].id
        return readings(self._switched[dispute])

    def follow(self, dispute: str, readings: type[Choice]) -> Choice:
        """Like `reading`, and notes that reading's ruling as a step, the first time."""
        chosen, entry = self.reading(dispute, readings), library()[dispute]
        ruling = next(reading.ruling for reading in entry.readings if reading.id == chosen)
        is_the_rule = not entry.is_open and chosen == entry.readings[0].id
        lead = "" if is_the_rule else "Open point, read this way: " if entry.is_open else "House variant: "
        if (step := Step(text=lead + ruling, rules=(dispute,))) not in self._steps:
            self._steps.append(step)
        return chosen

    def assume(self, dispute: str) -> None:
        """Say that the result rests on a dispute's suggested reading, whatever the table has ruled."""
        if dispute not in self._assumed and (chosen := self._chosen.get(dispute)):
            entry = library()[dispute]
            if chosen != entry.readings[0].id:
                self.step(
                    f"{entry.title}: this calculator cannot follow the reading you chose, "
                    f"and uses “{entry.readings[0].name}”.",
                    dispute,
                )
        self._assumed[dispute] = None

    def outcome(self, model: type[Out], headline: str, **figures: Any) -> Out:
        assumed = tuple(dispute for dispute in self._assumed if dispute not in self._switched)
        steps = tuple(self._steps)
        return model(headline=isolated(headline), steps=steps, readings=self._switched, assumed=assumed, **figures)


class Alternative(Frozen):
    """What the result would be under another reading."""

    dispute: str
    reading: str
    headline: str


@dataclass(frozen=True)
class Calculator(Generic[In, Out]):
    """A calculator as the batch op, the Tools page and search know it.

    `label` fits a button. `serves` are the entries that link to it, `asks` the ways players ask for it, and
    `example` the input on which its page opens. `sketch` is a quicker `run` with the same headline, for the other
    readings.
    """

    op: str
    label: str
    title: str
    scenario: type[In]
    run: Callable[[In], Out]
    serves: tuple[str, ...]
    asks: tuple[str, ...]
    example: Mapping[str, Any]
    sketch: Callable[[In], Out] | None = None

    @property
    def game(self) -> str:
        return self.op.partition(".")[0]

    @property
    def tool(self) -> str:
        return self.op.partition(".")[2]

    def field(self, path: str) -> Described:
        """The label and bounds of an input, such as `first.hp`."""
        return describe(self.scenario, path)

    def work(self, fields: Mapping[str, Any], readings: Mapping[str, str] | None = None) -> "Calculation[In, Out]":
        """Check the input and work it out, or raise `RefusedError`. `readings`, if given, replace any in `fields`."""
        try:
            scenario = self.scenario.model_validate({**fields, **({} if readings is None else {"readings": readings})})
            return Calculation(self, scenario, self.run(scenario))
        except ValueError as error:
            raise RefusedError.of(error, self.scenario) from error

    def alternatives(self, scenario: In, outcome: Out) -> list[Alternative]:
        """The readings that would change this outcome, one dispute at a time."""
        found, figures = [], outcome.result()
        for dispute, in_force in outcome.readings.items():
            for reading in library()[dispute].readings:
                if reading.id == in_force:
                    continue
                try:
                    other = (self.sketch or self.run)(
                        scenario.model_copy(update={"readings": {**scenario.readings, dispute: reading.id}})
                    )
                except ValueError as error:
                    headline = f"This could not happen: {explain(error, self.scenario)}"
                else:
                    if other.result() == figures:
                        continue
                    headline = other.headline
                found.append(Alternative(dispute=dispute, reading=reading.id, headline=headline))
        return found


AnyCalculator = Calculator[Any, Any]


@dataclass(frozen=True)
class Calculation(Generic[In, Out]):
    """A scenario and its outcome. The other readings cost a run each, so they wait until they are wanted."""

    calculator: Calculator[In, Out]
    scenario: In
    outcome: Out

    @cached_property
    def alternatives(self) -> list[Alternative]:
        return self.calculator.alternatives(self.scenario, self.outcome)

    def as_json(self) -> dict[str, Any]:
        """The reply of batch, the API and `--json`."""
        others = [other.model_dump() for other in self.alternatives]
        return {**self.outcome.model_dump(mode="json"), "alternatives": others}
