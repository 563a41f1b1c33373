"""Numbers as players type them into Tonight's forms. `what` names the box, for the refusal."""

import re
import unicodedata

from calculators.core.inputs import quoted

_LONGEST_LIST = 2_000
_DIGITS = re.compile(r"[-+]?(?:\d{1,9}|\d{1,3}(?:,\d{3}){1,2})")
_MINUS = re.compile(r"^[−–]")
_RANGE_MARK = re.compile(r"\s*(?:[-–—]|to)\s*")
_LIST_ITEM = re.compile(r"[^\s,;+&]+")


def whole(text: str, what: str, least: int, most: int) -> int:
    """Return a typed whole number. Raises `ValueError` if it is none, or is out of bounds."""
    text = _MINUS.sub("-", unicodedata.normalize("NFKC", text).strip())
    if _DIGITS.fullmatch(text) and least <= (number := int(text.replace(",", ""))) <= most:
        return number
    raise ValueError(f"{what} must be a whole number from {least:,} to {most:,}, not {quoted(text)}.")


def whole_numbers(text: str, what: str, least: int, most: int) -> tuple[int, ...]:
    """Return the numbers in a typed list, such as "2, 5 and 7-9"."""
    numbers: list[int] = []
    tidy = _RANGE_MARK.sub("-", unicodedata.normalize("NFKC", text[:_LONGEST_LIST]).replace("and", " "))
    for item in _LIST_ITEM.findall(tidy):
        first, dash, last = item.partition("-")
        if dash and first:
            low, high = sorted([whole(first, what, least, most), whole(last, what, least, most)])
            numbers += range(low, high + 1)
        else:
            numbers.append(whole(item, what, least, most))
    return tuple(numbers)
