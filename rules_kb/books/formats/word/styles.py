"""How a paragraph or a run is set, whether that is said on it or by a style."""

import re
from collections.abc import Iterator

from rules_kb.books.formats.word.elements import Element, W, number, value

_HEADING = re.compile(r"heading ?([1-9])", re.IGNORECASE)
_BODY_TEXT = 9


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else root.findall(f"{W}style")
        self._by_id = {style.get(f"{W}styleId"): style for style in styles}
        self._defaults = None if root is None else root.find(f"{W}docDefaults/{W}rPrDefault")
        usual = (each for each in styles if each.get(f"{W}default") == "1" and each.get(f"{W}type") == "paragraph")
        self._usual = next((each.get(f"{W}styleId") for each in usual), None)

    def _line_of(self, style_id: str | None) -> Iterator[Element]:
        """Yield a style, and then those that it is based on."""
        seen = set()
        while style_id in self._by_id and style_id not in seen:
            seen.add(style_id)
            yield self._by_id[style_id]
            style_id = value(self._by_id[style_id], "basedOn")

    def id_of(self, paragraph: Element) -> str | None:
        return value(paragraph, "pPr", "pStyle") or self._usual

    def of_style(self, style_id: str | None, *path: str) -> str | None:
        said = (value(style, "pPr", *path) for style in self._line_of(style_id))
        return next((each for each in said if each is not None), None)

    def of_paragraph(self, paragraph: Element, *path: str) -> str | None:
        own = value(paragraph, "pPr", *path)
        return self.of_style(self.id_of(paragraph), *path) if own is None else own

    def of_run(self, run: Element | None, paragraph: Element) -> dict[str, str]:
        """Return each of a run's settings by name. That of "rFonts" is the name of the font."""
        nearest_first = [run, *self._line_of(value(run, "rPr", "rStyle")), *self._line_of(self.id_of(paragraph))]
        settings = {}
        for holder in (self._defaults, *reversed(nearest_first)):
            for each in () if holder is None else holder.iterfind(f"{W}rPr/{W}*"):
                settings[str(each.tag).removeprefix(W)] = each.get(f"{W}val") or each.get(f"{W}ascii", "")
        return settings

    def _names(self, paragraph: Element) -> list[str]:
        style_id = self.id_of(paragraph)
        return [style_id or "", *(value(style, "name") or "" for style in self._line_of(style_id))]

    def is_title(self, paragraph: Element) -> bool:
        return "title" in (name.lower() for name in self._names(paragraph)[:2])

    def level(self, paragraph: Element) -> int:
        """Return a paragraph's level in the file's outline, from 1 up, or 0 if it is no heading."""
        if (outline := self.of_paragraph(paragraph, "outlineLvl")) is not None:
            level = number(outline, _BODY_TEXT)
            return level + 1 if 0 <= level < _BODY_TEXT else 0
        return next((int(named[1]) for name in self._names(paragraph) if (named := _HEADING.fullmatch(name))), 0)
