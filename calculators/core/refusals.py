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
MISSING = "is missing"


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
    message = message.removeprefix("Value error, ").replace("Input should be", "must be")
    message = message.replace("Field required", MISSING).replace("a valid tuple", "a list")
    message = message.replace("a valid boolean", "true or false").replace("a valid string", "text")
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
    """Return a refusal as one line: each field at fault, and what it allows."""
    return str(RefusedError.of(error, model))
