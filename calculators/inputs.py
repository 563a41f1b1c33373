"""Checked input: models, limits that name themselves, and refusals in plain words."""

import re
import unicodedata
from collections.abc import Iterable, Sized
from typing import Annotated, Any

from pydantic import BeforeValidator, ValidationError, model_validator

from rules_kb.models import Frozen

LONGEST_NAME = 40
_FAULTS_SHOWN = 5


class ImpossibleError(ValueError):
    """The input cannot happen in the game. The message names the field and what is allowed."""


def quoted(value: object) -> str:
    """Someone's input, cut short enough to repeat in a message."""
    if isinstance(value, dict | list | tuple):
        return "an object" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**20:
        return "a number that large"
    shown = repr(value[:41] if isinstance(value, str) else value)
    return shown if len(shown) <= 42 else f"{shown[:40]}…"


class Input(Frozen):
    """A frozen model whose refusal of an unknown key lists the known ones."""

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, raw: Any) -> Any:
        if isinstance(raw, dict) and (unknown := [key for key in raw if key not in cls.model_fields]):
            raise ValueError(f"unknown key {quoted(unknown[0])}; the keys are {', '.join(cls.model_fields)}")
        return raw


def between(least: int, most: int) -> BeforeValidator:
    """For `Annotated[int, between(1, 24)]`. Refuses true, 2.5 and "2"."""

    def check(value: object) -> object:
        whole = type(value) is int or (type(value) is float and value.is_integer())
        if not (whole and least <= value <= most):  # type: ignore[operator]
            raise ValueError(f"must be a whole number from {least:,} to {most:,}, not {quoted(value)}")
        return value

    return BeforeValidator(check)


def sized(least: int, most: int) -> BeforeValidator:
    """For a tuple or dict field. The size is checked first, so that a huge one is refused at once."""

    def check(value: object) -> object:
        if isinstance(value, Sized) and not isinstance(value, str) and not least <= len(value) <= most:
            wanted = f"exactly {most}" if least == most else f"{least} to {most}"
            raise ValueError(f"must have {wanted} items, not {len(value):,}")
        return value

    return BeforeValidator(check)


def _tidy_name(value: object) -> object:
    if not isinstance(value, str):
        raise ValueError(f"a name must be text, not {quoted(value)}")
    name = unicodedata.normalize("NFC", " ".join(value.split()))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise ValueError(f"a name must have 1 to {LONGEST_NAME} characters, not {len(name):,}")
    return name


Name = Annotated[str, BeforeValidator(_tidy_name)]


def distinct(names: Iterable[str], field: str, advice: str = "each name must differ, so add an initial") -> None:
    """Refuse a repeated name. Letter case does not tell two people apart; an accent does."""
    seen: set[str] = set()
    for name in names:
        if name.casefold() in seen:
            raise ValueError(f"{field}: {quoted(name)} is there twice; {advice}")
        seen.add(name.casefold())


def split_names(typed: str) -> list[str]:
    """Names as people type or paste them: parted by commas, semicolons, tabs or lines, perhaps as a list."""
    parts = re.split(r"[,;\t\r\n，、\u2028]", typed.replace("\ufeff", "").replace("\u200b", ""))
    names = (re.sub(r"^(?:[-*•]|\d{1,2}[.)])\s+", "", part.strip()) for part in parts)
    return [unicodedata.normalize("NFC", " ".join(name.split())) for name in names if name]


def explain(error: ValueError) -> str:
    """A refusal as one line: each field at fault, and what it allows."""
    if not isinstance(error, ValidationError):
        return str(error)
    faults = []
    for fault in error.errors(include_url=False, include_input=False)[:_FAULTS_SHOWN]:
        field = ".".join(str(part)[:40] for part in fault["loc"] if part != "[key]")
        message = fault["msg"].removeprefix("Value error, ").replace("Input should be", "must be")
        message = message.replace("Field required", "is missing").replace("a valid tuple", "a list")
        message = re.sub(r"a valid dictionary( or instance of \w+)?", "an object", message)
        faults.append(f"{field}: {message}" if field else message)
    if (more := error.error_count() - _FAULTS_SHOWN) > 0:
        faults.append(f"and {more:,} more")
    return "; ".join(faults)
