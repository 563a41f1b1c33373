"""From an op that the LLM chose to a `Worked` result in our own words. Bad input raises `ValueError`."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from calculators.core.fields import in_a_sentence
from calculators.core.wording import percent
from calculators.core.working import AnyCalculator, Outcome
from calculators.registry import calculators_of
from referee.asking.game_questions import GameQuestions
from referee.asking.llm.choices import Choice
from referee.asking.llm.signatures import NOT_THE_LLMS_TO_SET
from referee.asking.positions.position import Position, fact
from referee.asking.worked import Worked, run
from rules_kb.loading import library
from rules_kb.search.index import Hit

_OPERATIONS: dict[str, tuple[str, Callable[[int, int], int]]] = {
    "+": ("{} + {}", operator.add),
    "-": ("{} − {}", operator.sub),
    "*": ("{} × {}", operator.mul),
    "/": ("{} ÷ {}", operator.floordiv),
    "at most": ("{}, but at most {}", min),
    "at least": ("{}, but at least {}", max),
}
_MOST_TERMS, _LARGEST_TERM = 15, 9999
_UNIT = re.compile(r"[A-Za-z]+(?:[- ][A-Za-z]+){0,2}")
_STAND_IN_FOR_A_NAME = re.compile(r"You|(?:Player |P)\d{1,2}")
_AN_AVERAGE = ("mean", "expected")


@dataclass(frozen=True)
class Workbench:
    """Works out the ops chosen for one message. `typed` has that and the question before it."""

    typed: str
    readings: Mapping[str, str]

    def summed(self, choice: Choice, rule: Hit) -> Worked:
        """Work out a small sum, and lead the `rule` that it applies with the result."""
        if any(self._overrules(dispute, rule) for dispute in self.readings):
            raise ValueError("a sum cannot follow the table's ruling")
        total, written = _sum(choice.input.get("terms"))
        entry = rule.entry
        ours = " ".join([entry.title, entry.answer, entry.text, *(each.answer for each in entry.facts)])
        unit = choice.input.get("unit")
        counted = _as_written_in(ours, unit) if isinstance(unit, str) and _UNIT.fullmatch(unit) else None
        answer = f"That makes {total} {counted}." if counted else f"That makes {total}."
        position = fact(f"{answer} {rule.answer}", entry.id)
        return Worked(entry.game, self.typed, position, None, self.readings, None, position.say(None), (written,))

    def _overrules(self, dispute_id: str, rule: Hit) -> bool:
        """Say whether the table has ruled against our suggestion on a point of this rule."""
        dispute = library()[dispute_id]
        bears_on_it = dispute is rule.entry or not set(dispute.rests_on).isdisjoint(rule.entry.rests_on)
        return bears_on_it and self.readings[dispute_id] != dispute.readings[0].id

    def calculated(self, choice: Choice, rule: Hit | None, questions: GameQuestions[Any, Any]) -> Worked:
        """Run one of the game's calculators, and word the figure that was asked for."""
        calculator = next((each for each in calculators_of(questions.game) if each.op == choice.op), None)
        if calculator is None:
            raise ValueError("no such op")
        given = {key: value for key, value in choice.input.items() if key not in NOT_THE_LLMS_TO_SET}
        fields = self._checked(given, _own_words(calculator))
        rules = (rule.entry.id,) if rule else calculator.serves[:1]
        position = Position(calculator.op, fields, lambda outcome: _sentence(outcome, choice.figure), rules)
        page = questions.page_of(position)
        outcome, answer = run(position, page, self.readings)
        read: list[str] = []
        assumed: list[str] = []
        for path, note in _notes(calculator, fields):
            is_assumed = any(f"{path}.".startswith(f"{each}.") for each in choice.assumed)
            (assumed if is_assumed else read).append(note)
        notes = tuple(read), tuple(assumed)
        return Worked(questions.game, self.typed, position, page, self.readings, outcome, answer, *notes)

    def _checked(self, given: Any, own_words: frozenset[str]) -> Any:
        """Return an input whose every text is the calculator's own, or a name as the player typed it."""
        if isinstance(given, dict):
            return {
                self._checked(key, own_words): self._checked(value, own_words)
                for key, value in given.items()
                if value is not None
            }
        if isinstance(given, list):
            return [self._checked(each, own_words) for each in given]
        if not isinstance(given, str) or given in own_words or _STAND_IN_FOR_A_NAME.fullmatch(given):
            return given
        if name := _as_written_in(self.typed, given):
            return name[0].upper() + name[1:]
        raise ValueError("a name that the player did not type")


def _as_written_in(text: str, words: str) -> str | None:
    """Return some whole words as a text has them, in any case, or None if it does not."""
    whole = rf"(?<!\w){re.escape(words)}(?!\w)"
    found = re.search(whole, text) or re.search(whole, text, re.IGNORECASE)
    return found[0] if found else None


def _sum(terms: object) -> tuple[int, str]:
    """Return what a list such as `[20, "-", 2]` comes to, from left to right, and how it is written."""
    if not isinstance(terms, list) or len(terms) not in range(3, _MOST_TERMS + 1, 2):
        raise ValueError("not a sum")
    numbers, signs = terms[::2], [str(each) for each in terms[1::2]]
    if not all(type(each) is int and 0 <= each <= _LARGEST_TERM for each in numbers) or set(signs) - set(_OPERATIONS):
        raise ValueError("not a sum")
    total, written, last_sign = numbers[0], str(numbers[0]), "*"
    for sign, number in zip(signs, numbers[1:], strict=True):
        pattern, operation = _OPERATIONS[sign]
        if sign == "/" and number == 0:
            raise ValueError("not a sum")
        if "," in written or (sign in ("*", "/") and last_sign in ("+", "-")):
            written = f"({written})"
        written = pattern.format(written, number)
        if sign == "/" and total % number:
            written += ", rounded down"
        total, last_sign = operation(total, number), sign
    return total, written


def _own_words(calculator: AnyCalculator) -> frozenset[str]:
    """Return the names of a calculator's fields, and the values of its choices."""
    return frozenset(_words_of(calculator.scenario.model_json_schema()))


def _words_of(schema: object) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from map(str, [*schema.get("properties", ()), *schema.get("enum", ())])
        schema = list(schema.values())
    for each in schema if isinstance(schema, list) else ():
        yield from _words_of(each)


def _sentence(outcome: Outcome, figure: str) -> str:
    """Return the calculator's headline, after the figure that was asked for unless it opens with that anyway."""
    name, _, key = figure.partition(".")
    value = outcome.model_dump(mode="json", include={name}).get(name)
    if key and isinstance(value, dict):
        key, value = next((each for each in value.items() if each[0].casefold() == key.casefold()), ("", None))
    else:
        key = ""
    if figure and value is None:
        raise ValueError("no such figure")
    if type(value) not in (int, float) or getattr(outcome, "allowed", True) is False:
        return outcome.headline
    if isinstance(value, float):
        value = f"{value:.1f}" if name.startswith(_AN_AVERAGE) else percent(value)
    if not key and outcome.headline.startswith(f"{value} "):
        return outcome.headline
    label = name.replace("_", " ").capitalize().replace("hp", "HP").replace("Hp", "HP")
    if key:
        label += f", {_shown(key)}"
    return f"{label}: {value}. {outcome.headline}"


def _notes(calculator: AnyCalculator, given: Mapping[str, Any], within: str = "") -> Iterator[tuple[str, str]]:
    """Yield each input's path, with its label and value as a player would read them."""
    for key, value in given.items():
        path = f"{within}{key}"
        if isinstance(value, list) and any(isinstance(each, dict) for each in value):
            value = dict(enumerate(value))
        if isinstance(value, dict):
            yield from _notes(calculator, value, f"{path}.")
            continue
        try:
            yield path, f"{in_a_sentence(calculator.field(path).full_label)}: {_shown(value)}"
        except KeyError:
            raise ValueError("an input under a name that is not its usual one") from None


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return (
            ", ".join(" ".join(map(_shown, each)) if isinstance(each, list) else _shown(each) for each in value)
            or "none"
        )
    entry = library().entries.get(str(value))
    return entry.title if entry else str(value)
