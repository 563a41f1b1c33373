"""What a page's own CSS says of each element, as far as that changes what a reader sees. No sheet is fetched."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

Style = dict[str, str]

_PROPERTIES = {
    **{name: name for name in ("display", "visibility", "font-weight", "font-size", "vertical-align", "mso-hide")},
    **dict.fromkeys(["text-decoration", "text-decoration-line"], "text-decoration"),
    **dict.fromkeys(["list-style", "list-style-type"], "list-style"),
}
_BY_TAG: dict[str, Style] = {
    **{tag: {"text-decoration": "line-through"} for tag in ("s", "del", "strike")},
    **{tag: {"font-weight": "bold"} for tag in ("b", "strong", "th")},
    "sup": {"vertical-align": "super"},
    "sub": {"vertical-align": "sub"},
    "big": {"font-size": "120%"},
}
_FONT_SIZES = {"1": "8pt", "2": "10pt", "3": "12pt", "4": "14pt", "5": "18pt", "6": "24pt", "7": "36pt"}
_ONLY_PRINT = r"^(?!.*\b(?:screen|all)\b).*\b(?:print|speech)\b"
_NOT_A_WIDE_SCREEN = re.compile(rf"{_ONLY_PRINT}|max-|prefers-|portrait|\bnot\b|<", re.IGNORECASE)
_SIZE = re.compile(r"(\d+(?:\.\d+)?|\.\d+)(pt|px|rem|em|%)")
_OPENERS = {"aria-controls": "", "data-target": "#", "data-bs-target": "#"}
USUAL_SIZE = 12.0
_INLINE = (1_000, 0, 0)


class _Declared(NamedTuple):
    """Of two that set one property, the greater wins."""

    important: bool
    specificity: tuple[int, int, int]
    order: int
    name: str
    value: str


@lru_cache(maxsize=4096)
def _declarations(css: str) -> list[tuple[str, str, bool]]:
    """Return the name and value of each declaration that matters here, and whether it is `!important`."""
    return [
        (_PROPERTIES[each.lower_name], tinycss2.serialize(each.value).strip().lower(), each.important)
        for each in tinycss2.parse_blocks_contents(css, skip_comments=True)
        if each.type == "declaration" and each.lower_name in _PROPERTIES
    ]


def _rules(css: Any) -> Iterator[Any]:
    """Yield the rules that hold on a wide screen."""
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True):
        if rule.type == "qualified-rule":
            yield rule
        is_group = rule.type == "at-rule" and rule.content and rule.lower_at_keyword in ("media", "layer", "supports")
        if is_group and not _NOT_A_WIDE_SCREEN.search(tinycss2.serialize(rule.prelude)):
            yield from _rules(rule.content)


def _selectors(prelude: Sequence[Any]) -> Iterator[tuple[str, tuple[int, int, int]]]:
    """Yield each selector of a rule, with its count of ids, of classes and the like, and of tags."""
    selectors: list[list[Any]] = [[]]
    for token in prelude:
        if token == ",":
            selectors.append([])
        else:
            selectors[-1].append(token)
    for tokens in selectors:
        kinds = [token.value if token.type == "literal" else token.type for token in tokens]
        named = kinds.count(".") + kinds.count(":")
        tags = kinds.count("ident") + kinds.count("function") - named
        yield tinycss2.serialize(tokens).strip(), (kinds.count("hash"), named + kinds.count("[] block"), tags)


class Styles:
    def __init__(self, page: LexborHTMLParser) -> None:
        self._declared: dict[int, list[_Declared]] = defaultdict(list)
        sheets = [each for each in page.css("style") if not _NOT_A_WIDE_SCREEN.search(each.attrs.get("media") or "")]
        for order, rule in enumerate(rule for sheet in sheets for rule in _rules(sheet.text())):
            if declarations := _declarations(tinycss2.serialize(rule.content)):
                for selector, specificity in _selectors(rule.prelude):
                    ranked = [_Declared(important, specificity, order, *said) for *said, important in declarations]
                    with suppress(SelectolaxError):  # A browser skips a selector that it does not know, too.
                        for node in page.css(selector):
                            self._declared[node.mem_id] += ranked
        self._opened_by_a_tap = {
            name.removeprefix(prefix)
            for attribute, prefix in _OPENERS.items()
            for control in page.css(f"[{attribute}]")
            for name in (control.attrs.get(attribute) or "").split()
        }

    def of(self, node: LexborNode) -> Style:
        """Return the properties that are set on this element itself."""
        attributes = node.attributes
        style = dict(_BY_TAG.get(node.tag or "", {}))
        if "hidden" in attributes and attributes["hidden"] != "until-found":
            style["display"] = "none"
        if node.tag == "font" and (size := _FONT_SIZES.get(attributes.get("size") or "")):
            style["font-size"] = size
        declared = list(self._declared.get(node.mem_id, ()))
        if inline := attributes.get("style"):
            declared += [_Declared(important, _INLINE, 0, *said) for *said, important in _declarations(inline)]
        style.update((each.name, each.value) for each in sorted(declared, key=lambda each: each[:3]))
        # A closed tab, or an answer that is folded under its question, is still part of the book.
        if attributes.get("role") == "tabpanel" or attributes.get("id") in self._opened_by_a_tap:
            style.pop("visibility", None)
            style["display"] = "block"
        return style


def is_bold(style: Style, *, inherited: bool) -> bool:
    weight = style.get("font-weight", "inherit")
    return inherited if weight == "inherit" else weight in ("bold", "bolder", "600", "700", "800", "900")


def size_of(style: Style, inherited: float) -> float:
    """Return the size of an element's type, in points."""
    if not (size := _SIZE.fullmatch(style.get("font-size", ""))):
        return inherited
    return float(size[1]) * {"pt": 1, "px": 0.75, "rem": USUAL_SIZE, "em": inherited, "%": inherited / 100}[size[2]]
