"""An equation on one line, such as "(n+1)/2". The web writes them in MathML, and Word in a dialect of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_kb.books.formats.notation import grouped, lowered, raised

_UNSHOWN = frozenset(["annotation", "annotation-xml", "mphantom", "phant"])
_INVISIBLE_SIGNS = dict.fromkeys(range(0x2061, 0x2065), " ")


class Part(NamedTuple):
    """An element of an equation: its name, its settings, and either its own text or its parts."""

    name: str
    settings: dict[str, str]
    text: str
    parts: Sequence["Part"]


def _fraction(above: str, below: str, *, has_bar: bool) -> str:
    """Return a fraction, with a space on each side so that 1½ does not become 11/2."""
    return f" {grouped(above)}/{grouped(below)} " if has_bar else f" {above} choose {below} "


def _scripted(base: str, below: str, above: str) -> str:
    is_one_term = not (above and any(sign in base.strip()[1:] for sign in "+-−/×· ")) or base.strip()[-1] in ")]"
    return (base.strip() if is_one_term else grouped(base)) + lowered(below.strip()) + raised(above.strip())


def _root(under: str, degree: str) -> str:
    return f" {raised(degree)}√{grouped(under)} "


def from_mathml(part: Part) -> str:
    """Return a MathML element as text."""
    if part.name in _UNSHOWN:
        return ""
    inner = [from_mathml(each) for each in part.parts]
    first, second, third = [*inner, "", "", ""][:3]
    match part.name:
        case "mfrac":
            return _fraction(first, second, has_bar=part.settings.get("linethickness") not in ("0", "0px", "0pt"))
        case "msup" | "mover":
            return _scripted(first, "", second)
        case "msub" | "munder":
            return _scripted(first, second, "")
        case "msubsup" | "munderover":
            return _scripted(first, second, third) + " "
        case "msqrt":
            return _root("".join(inner), "")
        case "mroot":
            return _root(first, second)
        case "mfenced":
            return part.settings.get("open", "(") + ", ".join(inner) + part.settings.get("close", ")")
        case "mtable":
            return "; ".join(inner)
        case "mtr" | "mspace":
            return " ".join(inner) or " "
    return part.text.translate(_INVISIBLE_SIGNS) + "".join(inner)


def from_word(part: Part) -> str:
    """Return an element of one of Word's equations as text."""
    if part.name in _UNSHOWN:
        return ""
    inner = [from_word(each) for each in part.parts]
    named = {each.name: text for each, text in zip(part.parts, inner, strict=True)}
    base, below, above = named.get("e", ""), named.get("sub", ""), named.get("sup", "")
    match part.name:
        case "f":
            return _fraction(named.get("num", ""), named.get("den", ""), has_bar=part.settings.get("type") != "noBar")
        case "sSup" | "sSub" | "sSubSup":
            return _scripted(base, below, above)
        case "sPre":
            return _scripted("", below, above) + base
        case "limLow":
            return _scripted(base, named.get("lim", ""), "")
        case "limUpp":
            return _scripted(base, "", named.get("lim", ""))
        case "rad":
            return _root(base, named.get("deg", ""))
        case "nary":
            return f"{_scripted(part.settings.get('chr', '∫'), below, above)} {base}"
        case "d":
            between = part.settings.get("sepChr", "|").join(inner)
            return part.settings.get("begChr", "(") + between + part.settings.get("endChr", ")")
        case "m" | "eqArr" | "oMathPara":
            return "; ".join(inner)
        case "mr" | "func":
            return " ".join(inner)
    return part.text + "".join(inner)
