"""A position that was only guessed, and the chips by which a player corrects it."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import to_jsonable_python

from calculators.core.fields import Described
from referee.asking.positions.position import Position, UnreadableError
from referee.asking.worked import Needs, Worked, run
from referee.render.addresses.parts import Fields, labelled

CANNOT_BE = "That position cannot be worked out here."
_NEARBY = 6  # A number's chip offers this many values on either side of it.
_WHOLE_NUMBER = re.compile(r"(?<![\w.:])\d+(?![\w:]|\.\d)")


@dataclass(frozen=True)
class Choice:
    """One value of a chip. Choosing it makes these `corrections`, or else asks this `question` in place of the old."""

    label: str
    is_chosen: bool
    corrections: str | None = None
    question: str | None = None


@dataclass(frozen=True)
class Chip:
    """One thing that was read, with the values that a tap can give it."""

    label: str
    value: str
    choices: tuple[Choice, ...]


@dataclass(frozen=True)
class Guess:
    """The result of a position that was not wholly read. It is shown as a question, and never as the Answer."""

    worked: Worked
    unread: tuple[str, ...]
    """The words that could change the result, and were not read."""
    is_what_was_asked: bool
    """Whether the position has figures, and the question itself asks for just this result."""
    either: Needs | None = None
    """The one thing in doubt with both its outcomes, if it has just two values. `worked` is the first of them."""
    corrections: tuple[tuple[str, str], ...] = ()
    """The changes that the player has made, each as an input's path and its value."""

    def corrected(self, corrections: str) -> "Guess":
        """Return the guess with changes such as `roll:4,piece:own`. One that cannot be made is passed over."""
        guess = self
        for correction in corrections.split(",")[: len(self._labels)]:
            path, _, text = correction.partition(":")
            guess = guess._with(path, text) or guess
        return guess

    @property
    def chips(self) -> list[Chip]:
        """A chip for each of the calculator's inputs or, for a sum that has no calculator, for each typed number."""
        if self.worked.page is None:
            return list(self._number_chips())
        return [self._chip(path, label) for path, label in self._labels.items()]

    @property
    def _fields(self) -> Fields:
        assert self.worked.page is not None
        given = to_jsonable_python(self.worked.position.input)
        return Fields(self.worked.page.calculator.scenario, deepcopy(given))

    @property
    def _labels(self) -> Mapping[str, str]:
        if self.worked.page is None:
            return {}
        if self.worked.position.chips is not None:
            return self.worked.position.chips
        fields = self._fields
        described = {path: fields.about(path) for path in _paths(fields.given)}
        return {path: about.full_label for path, about in described.items() if _values(about, fields, path)}

    def _chip(self, path: str, label: str) -> Chip:
        fields = self._fields
        values = _values(fields.about(path), fields, path)
        choices = []
        for value, text in values.items():
            if value == fields[path] or self._position_with(path, value):
                corrections = dict(self.corrections) | {path: _written(value)}
                written = ",".join(f"{each}:{text}" for each, text in corrections.items())
                choices.append(Choice(text, value == fields[path], corrections=written))
        return Chip(label, values.get(fields[path], str(fields[path])), tuple(choices))

    def _number_chips(self) -> Iterator[Chip]:
        question = self.worked.question
        for found in _WHOLE_NUMBER.finditer(question):
            number = int(found[0])
            read = next((each for each in self.worked.read if found[0] in _WHOLE_NUMBER.findall(each)), None)
            if read is None:
                continue
            choices = tuple(
                Choice(
                    str(each), each == number, question=f"{question[: found.start()]}{each}{question[found.end() :]}"
                )
                for each in range(max(number - _NEARBY, 0), number + _NEARBY + 1)
            )
            yield Chip("", read, choices)

    def _position_with(self, path: str, value: object) -> Position | None:
        """Return the position with one input changed, unless the calculator would refuse that input."""
        fields, position = self._fields, self.worked.position
        *parents, name = path.split(".")
        holder: Any = fields.given
        for part in parents:
            holder = holder[int(part)] if isinstance(holder, list) else holder.setdefault(part, {})
        holder[int(name) if isinstance(holder, list) else name] = value
        if position.again:
            changed = position.again(fields.given)
        else:
            changed = replace(position, input=fields.given, say=lambda outcome: str(outcome.headline))
        try:
            fields.model.model_validate(changed.input)
        except ValueError:
            return None
        return changed

    def _with(self, path: str, text: str) -> "Guess | None":
        if path not in self._labels:
            return None
        fields = self._fields
        about = fields.about(path)
        values = about.span if about.kind is int and about.least is not None else _values(about, fields, path)
        value = next((each for each in values if _written(each) == text), None)
        if value is None or (position := self._position_with(path, value)) is None:
            return None
        try:
            outcome, answer = run(position, self.worked.page, self.worked.readings)
        except (UnreadableError, ValueError):
            outcome, answer = None, CANNOT_BE
        worked = replace(self.worked, position=position, outcome=outcome, answer=answer, read=(), assumed=())
        return replace(self, worked=worked, either=None, corrections=(*self.corrections, (path, text)))


Result = Worked | Guess | Needs
"""What working out gives for a question that has a position."""


def _paths(given: Any, within: str = "") -> Iterator[str]:
    """Yield the path of each single value in a calculator's input."""
    for key, value in given.items() if isinstance(given, dict) else enumerate(given):
        if isinstance(value, dict | list):
            yield from _paths(value, f"{within}{key}.")
        else:
            yield f"{within}{key}"


def _values(about: Described, fields: Fields, path: str) -> dict[Any, str]:
    """Return the values to offer for an input, each with its label. Free text has none."""
    if about.kind is bool:
        return {True: "yes", False: "no"}
    if about.options:
        return dict(labelled(about.options))
    if about.kind in (int, float) and about.least is not None:
        now = int(fields[path] or 0)
        return {each: str(each) for each in range(now - _NEARBY, now + _NEARBY + 1) if each in about.span}
    return {}


def _written(value: object) -> str:
    return str(int(value) if isinstance(value, bool) else value)
