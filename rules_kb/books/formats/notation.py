"""Writing on one line of text what a page shows by position or by a picture."""

import re

_RAISED = dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True))
_LOWERED = dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))
_SAME_WHEN_RAISED = re.compile(r"st|nd|rd|th|e|er|re|ème|[oa]\.?|TM|\[.*\]|\W*")
_ONE_TERM = re.compile(r"\d+(?:[.,]\d+)?|[^\W\d_]+|\([^()]*\)")
_NO_DESCRIPTION = re.compile(
    r"\S+\.(?:png|jpe?g|gif|svg|webp|bmp|emf|wmf)|(?:image|picture|img)\W*\d*"
    r"|.*(?:description automatically generated|ai-generated content may be incorrect).*",  # Word's own guesses.
    re.IGNORECASE,
)
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9}
_ROMAN |= {"v": 5, "iv": 4, "i": 1}
_LARGEST_ROMAN = 3999

UNNAMED_PICTURE = "[picture]"
STRUCK_OUT = "Words that are struck out in the file were left out."


def grouped(text: str) -> str:
    """Return a part of a formula, in brackets unless it is a single term."""
    text = text.strip()
    return text if _ONE_TERM.fullmatch(text) or len(text) < 2 else f"({text})"


def _shifted(text: str, forms: dict[str, str], sign: str) -> str:
    inner = text.strip()
    if all(mark in forms for mark in inner):
        return text.replace(inner, "".join(forms[mark] for mark in inner))
    return text.replace(inner, sign + grouped(inner))


def raised(text: str) -> str:
    """Return a superscript as "²", or as "^x" if Unicode has no such form. The "nd" of "2nd" stays as it is."""
    if _SAME_WHEN_RAISED.fullmatch(text.strip()):
        return text
    return _shifted(text, _RAISED, "^")


def lowered(text: str) -> str:
    """Return a subscript as "₂", or as "_x" if Unicode has no such form."""
    return _shifted(text, _LOWERED, "_")


def picture(description: str | None) -> str:
    """Return what stands for an icon or a picture, such as "[wood]". A file's name describes nothing."""
    words = " ".join((description or "").split())
    if not words or _NO_DESCRIPTION.fullmatch(words):
        return UNNAMED_PICTURE
    return f"[{words.strip('[]')}]"


def comment(text: str) -> str:
    """Return what somebody typed in the margin, marked so that it does not pass for the book's own words."""
    return f"[Comment: {' '.join(text.split())}]"


def numeral(number: int, style: str) -> str:
    """Return an item's number in the style of a list that starts with "1", "a", "A", "i" or "I"."""
    written = str(number)
    if style in ("a", "A") and 0 < number <= 26 * 4:
        laps, letter = divmod(number - 1, 26)
        written = chr(ord("a") + letter) * (laps + 1)
    elif style in ("i", "I") and 0 < number <= _LARGEST_ROMAN:
        written = ""
        for letters, value in _ROMAN.items():
            times, number = divmod(number, value)
            written += letters * times
    return written.upper() if style.isupper() else written
