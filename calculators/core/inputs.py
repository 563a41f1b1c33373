"""Checked input: models, names, and limits that name themselves when they refuse."""

import re
import unicodedata
from collections.abc import Iterable, Sized
from typing import Annotated, Any

from pydantic import BeforeValidator, model_validator

from calculators.core.fields import Bounds
from calculators.core.wording import without_direction_marks
from rules_kb.models import Frozen

LONGEST_NAME = 40
# A bullet or a number. With no space after it, a letter must follow: "1.Ann" is numbered, and "2.0" is a name.
_LIST_MARK = re.compile(r"^(?:[-*•–·]|\(?\d{1,2}[.):]|\d{1,2} ?-)(?: |(?=[^\W\d_])(?<!\*)|$)")
_BETWEEN_NAMES = re.compile(r"[,;\t\r\n，、\u2028]")
_NUMBER = re.compile(r" *-?[0-9]{1,20}(\.[0-9]+)? *")


class ImpossibleError(ValueError):
    """The input cannot happen in the game. The message names the field and what is allowed."""


def quoted(value: object) -> str:
    """Return someone's input, cut short enough to repeat in a message."""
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


def quotes_advice(value: object) -> str:
    """Return the end of a refusal, if the value is a number that was sent as text."""
    is_number = isinstance(value, str) and _NUMBER.fullmatch(value)
    return " (the quotes make it text, so leave them out)" if is_number else ""


def between(least: int, most: int) -> BeforeValidator:
    """Bound a whole number, as in `Annotated[int, between(1, 24)]`. It refuses true, 2.5 and "2"."""

    def check(value: object) -> object:
        whole = type(value) is int or (type(value) is float and value.is_integer())
        if not (whole and least <= value <= most):  # type: ignore[operator]
            allowed = f"a whole number from {least:,} to {most:,}"
            raise ValueError(f"must be {allowed}, not {quoted(value)}{quotes_advice(value)}")
        return value

    return Bounds(check, least=least, most=most)


def sized(least: int, most: int, noun: str = "items") -> BeforeValidator:
    """Bound the size of a tuple or dict. The size is checked first, so that a huge one is refused at once."""

    def check(value: object) -> object:
        if isinstance(value, Sized) and not isinstance(value, str) and not least <= len(value) <= most:
            wanted = f"exactly {most}" if least == most else f"{least} to {most}"
            raise ValueError(f"must have {wanted} {noun}, not {len(value):,}")
        return value

    return Bounds(check, least=least, most=most)


def _tidied(name: str) -> str:
    """Return a name with plain spacing and no marks of direction, which would turn the sentence around it."""
    return unicodedata.normalize("NFC", " ".join(without_direction_marks(name).split()))


def _tidy_name(value: object) -> object:
    if not isinstance(value, str):
        raise ValueError(f"a name must be text, not {quoted(value)}")
    name = _tidied(value)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise ValueError(f"a name must have 1 to {LONGEST_NAME} characters, not {len(name):,}")
    return name


Name = Annotated[str, Bounds(_tidy_name, least=1, most=LONGEST_NAME)]


def distinct(names: Iterable[str], field: str, advice: str = "each name must differ, so add an initial") -> None:
    """Refuse a repeated name. Letter case does not tell two people apart; an accent does."""
    seen: set[str] = set()
    for name in names:
        if name.casefold() in seen:
            raise ValueError(f"{field}: {quoted(name)} is there twice; {advice}")
        seen.add(name.casefold())


def split_names(typed: str) -> list[str]:
    """Return the names in typed or pasted text, parted by commas, semicolons, tabs or lines, perhaps as a list."""
    parts = _BETWEEN_NAMES.split(typed.replace("\ufeff", "").replace("\u200b", ""))
    names = (_LIST_MARK.sub("", _tidied(part)) for part in parts)
    return [name for name in names if name]
