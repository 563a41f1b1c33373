"""Numbers, lists and names as players read them."""

import re
from collections.abc import Iterable
from fractions import Fraction

_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]+"
_RIGHT_TO_LEFT_NAME = re.compile(f"{_RIGHT_TO_LEFT}(?:[-'’\". \u200c\u200d]{_RIGHT_TO_LEFT})*")


def without_direction_marks(text: str) -> str:
    return _DIRECTION_MARKS.sub("", text)


def isolated(sentence: str) -> str:
    """Return a sentence that no name in it can reorder. Doing it twice changes nothing.

    Each Hebrew or Arabic name goes between Unicode's isolates, and marks that force a direction are dropped.
    """
    return _RIGHT_TO_LEFT_NAME.sub("\u2068\\g<0>\u2069", without_direction_marks(sentence))


def percent(chance: float | Fraction) -> str:
    """Return a chance to one decimal place, which never rounds to certainty either way."""
    if chance <= 0 or chance >= 1:
        return "0%" if chance <= 0 else "100%"
    if chance > 0.999:
        return ">99.9%"
    if chance < 0.001:
        return "<0.1%"
    return f"{float(chance):.1%}".replace(".0%", "%")


def share(part: int, whole: int) -> float:
    """Return an exact chance as a float that is 0 or 1 only if the chance is."""
    return min(max(part / whole, 5e-324), 1 - 2**-53) if 0 < part < whole else part / whole


def as_float(chance: Fraction) -> float:
    return share(chance.numerator, chance.denominator)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and", empty: str = "nobody") -> str:
    *first, final = [str(item) for item in items] or [empty]
    return f"{', '.join(first)} {last} {final}" if first else final
