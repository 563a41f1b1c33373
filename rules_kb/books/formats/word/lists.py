"""The numbers that Word puts before paragraphs, which the file does not hold as text."""

import re
from collections import defaultdict

from rules_kb.books.formats.notation import numeral
from rules_kb.books.formats.word.elements import Element, W, is_on, number, value
from rules_kb.books.formats.word.styles import Styles

BULLET = "•"
_NUMERALS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_PLACE = re.compile(r"%([1-9])")
_LEVELS = range(9)


def _at_level(holder: Element | None, name: str, level: int) -> Element | None:
    return None if holder is None else holder.find(f"{W}{name}[@{W}ilvl='{level}']")


class Lists:
    """Counts through a file's lists. Those that share a definition share their count, unless one restarts it."""

    def __init__(self, root: Element | None, styles: Styles) -> None:
        self._styles = styles
        parts = [] if root is None else list(root)
        self._lists = {each.get(f"{W}numId"): each for each in parts if each.tag == f"{W}num"}
        self._definitions = {each.get(f"{W}abstractNumId"): each for each in parts if each.tag == f"{W}abstractNum"}
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str | None, int]] = set()

    def _definition_id(self, list_id: str | None) -> str | None:
        own = value(self._lists.get(list_id), "abstractNumId")
        if style_id := value(self._definitions.get(own), "numStyleLink"):
            return value(self._lists.get(self._styles.of_style(style_id, "numPr", "numId")), "abstractNumId")
        return own

    def _format(self, list_id: str | None, level: int) -> Element | None:
        own = _at_level(_at_level(self._lists.get(list_id), "lvlOverride", level), "lvl", level)
        return _at_level(self._definitions.get(self._definition_id(list_id)), "lvl", level) if own is None else own

    def _level_of(self, paragraph: Element, list_id: str | None) -> int:
        if (said := self._styles.of_paragraph(paragraph, "numPr", "ilvl")) is not None:
            return number(said, 0)
        style_id = self._styles.id_of(paragraph)
        by_style = {value(self._format(list_id, level), "pStyle"): level for level in _LEVELS}
        return by_style.get(style_id or "", 0)

    def _count(self, list_id: str | None, level: int) -> dict[int, int]:
        """Count one more item, and return the number that each level has reached."""
        counts = self._counts[self._definition_id(list_id)]
        restart = value(_at_level(self._lists.get(list_id), "lvlOverride", level), "startOverride")
        if restart is not None and (list_id, level) not in self._begun:
            counts[level] = number(restart, 1)
        elif level in counts:
            counts[level] += 1
        self._begun.add((list_id, level))
        for each in range(level + 1):
            counts.setdefault(each, number(value(self._format(list_id, each), "start"), 1))
        for deeper in [each for each in counts if each > level]:
            if level < number(value(self._format(list_id, deeper), "lvlRestart"), deeper):
                del counts[deeper]
        return counts

    def next_label(self, paragraph: Element) -> str:
        """Return what stands before this paragraph, such as "3." or "2.1" or "•". Call it once for each, in order."""
        list_id = self._styles.of_paragraph(paragraph, "numPr", "numId")
        if list_id not in self._lists:
            return ""
        level = self._level_of(paragraph, list_id)
        if (own := self._format(list_id, level)) is None:
            return ""
        counts = self._count(list_id, level)
        if value(own, "numFmt") == "bullet":
            return BULLET

        def written(place: re.Match[str]) -> str:
            of_level = int(place[1]) - 1
            name = value(self._format(list_id, of_level), "numFmt") or ""
            numerals = "1" if is_on(value(own, "isLgl")) else _NUMERALS.get(name, "1")
            return "" if name == "none" else numeral(counts.get(of_level, 1), numerals)

        pattern = value(own, "lvlText")
        return _PLACE.sub(written, f"%{level + 1}." if pattern is None else pattern)
