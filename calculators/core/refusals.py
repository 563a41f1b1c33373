"""Why input was refused: in players' words, and as data for programs.

A check that spans several fields starts its message with the path of the one at fault, as in `to_horizon: must be…`.
That path becomes the fault's `field`, and players see the field's label in its place.
"""

import re
from collections.abc import Sequence

from pydantic import BaseModel, ValidationError

from calculators.core.fields import describe
from calculators.core.wording import isolated
from rules_kb.models import Frozen

_FAULTS_SHOWN = 5
_MOST_FAULTS = 50
_A_DICTIONARY = re.compile(r"a valid dictionary( or instance of \w+)?")
_LED_BY_A_PATH = re.compile(r"([a-z][a-z0-9_.]*): (.*)", re.DOTALL)
_SENTENCE_ENDS = (".", "?", "!", "”")
_LED_BY_A_VERB = re.compile(r"(?:is|are|has|have|must|may|cannot|needs) ")
MISSING = "is missing"
_PLAIN_WORDS = {
    "Input should be": "must be",
    "String should have": "must have",
    "Field required": MISSING,
    "a valid tuple": "a list",
    "a valid boolean": "true or false",
    "a valid string": "text",
    "a valid integer": "a whole number",
    "greater than or equal to": "at least",
    "less than or equal to": "at most",
}


class Fault(Frozen):
    """`field` is a path such as `first.hp`. It and `label` are empty when no one field is to blame."""

    field: str
    label: str
    message: str

    def __str__(self) -> str:
        return f"{self.label}: {self.message}" if self.label else self.message


class RefusedError(ValueError):
    """A scenario that cannot be worked out. Its text is for players."""

    def __init__(self, found: Sequence[Fault], count: int | None = None) -> None:
        self.faults = tuple(found)
        more = (count or len(found)) - _FAULTS_SHOWN
        shown = [str(fault) for fault in found[:_FAULTS_SHOWN]]
        if more > 0:
            shown.append(f"and {more:,} more")
        super().__init__("; ".join(shown))

    @classmethod
    def of(cls, error: ValueError, model: type[BaseModel] | None = None) -> "RefusedError":
        if isinstance(error, RefusedError):
            return error
        return cls(faults(error, model), error.error_count() if isinstance(error, ValidationError) else None)


def _label(model: type[BaseModel], path: str) -> str | None:
    try:
        return describe(model, path).full_label
    except KeyError:
        return None


def _fault(path: str, message: str, model: type[BaseModel] | None) -> Fault:
    if model is None:
        return Fault(field=path, label=path, message=isolated(message))
    if named := _LED_BY_A_PATH.match(message):
        longer = f"{path}.{named[1]}".lstrip(".")
        path, message = (longer, named[2]) if _label(model, longer) else (path, message)
    return Fault(field=path, label=isolated(_label(model, path) or path), message=isolated(message))


def _plain(message: str, given: object) -> str:
    """Return one of pydantic's messages, without its talk of Python's types."""
    message = message.removeprefix("Value error, ")
    for theirs, ours in _PLAIN_WORDS.items():
        message = message.replace(theirs, ours)
    if message.endswith("true or false") and given in ("true", "false"):
        message += ", without the quotes"
    return _A_DICTIONARY.sub("an object", message)


def faults(error: ValueError, model: type[BaseModel] | None = None) -> tuple[Fault, ...]:
    """Return each field at fault, up to 50. `model` is the one that refused; without it a field's label is its path."""
    if isinstance(error, RefusedError):
        return error.faults
    if not isinstance(error, ValidationError):
        return (_fault("", str(error), model),)
    return tuple(
        _fault(
            ".".join(str(part)[:40] for part in found["loc"] if part != "[key]"),
            _plain(found["msg"], found["input"]),
            model,
        )
        for found in error.errors(include_url=False)[:_MOST_FAULTS]
    )


def explain(error: ValueError, model: type[BaseModel] | None = None) -> str:
    """Return a refusal as one line, for a program's author: each field at fault, and what it allows."""
    return str(RefusedError.of(error, model))


def _in_words(path: str) -> str:
    """Return a path such as `rulings.1.text` as "the text of ruling 2"."""
    named: list[str] = []
    for part in path.split("."):
        if part.isdecimal() and named:
            named[-1] = f"{named[-1].removeprefix('the ').removesuffix('s')} {int(part) + 1}"
        else:
            named.append(f"the {part.replace('_', ' ')}")
    return " of ".join(reversed(named))


def _as_a_sentence(fault: Fault) -> str:
    subject, message = fault.label, fault.message
    if not subject and (named := _LED_BY_A_PATH.match(message)):
        subject, message = _in_words(named[1]), named[2]
    elif subject and subject == isolated(fault.field):
        subject = _in_words(fault.field)
    if subject:
        message = f"{subject} {message}" if _LED_BY_A_VERB.match(message) else f"{subject}: {message}"
    return message[:1].upper() + message[1:] + ("" if message.endswith(_SENTENCE_ENDS) else ".")


def tell(error: ValueError, model: type[BaseModel] | None = None) -> str:
    """Return a refusal in whole sentences, for a player: "The question is empty." It has no keys or paths."""
    return " ".join(map(_as_a_sentence, faults(error, model)[:_FAULTS_SHOWN]))
