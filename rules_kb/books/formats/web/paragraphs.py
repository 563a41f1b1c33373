"""Walking a page's elements to gather its paragraphs and the rows of its tables."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from rules_kb.books.formats import equations, notation
from rules_kb.books.formats.footnotes import with_footnotes
from rules_kb.books.formats.plain import read_plain
from rules_kb.books.formats.tables import Written, blocks_of_table, is_mostly_prose
from rules_kb.books.formats.web.links_to_footnotes import Footnote, LinkedFootnotes
from rules_kb.books.formats.web.styles import USUAL_SIZE, Style, Styles, is_bold, size_of
from rules_kb.books.models import Block
from rules_kb.books.prose import tidy

_UNREAD = frozenset(["head", "title", "script", "style", "template", "nav", "noscript", "iframe", "rt", "rp"])
_LEVELS = {f"h{level}": level for level in range(1, 7)}
_PARTING = """
address article aside blockquote br caption center dd details div dl dt fieldset figcaption figure footer form header
hr legend li main ol p pre section summary table td th tr ul
"""
_BLOCKS = frozenset([*_PARTING.split(), *_LEVELS])
_SHOWN_AS_BLOCKS = ("block", "flex", "grid", "list-item", "table-row")
_NUMERALS = {"decimal": "1", "lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"}
_NUMERALS |= {"lower-roman": "i", "upper-roman": "I"}
_NUMBER = re.compile(r"\s*-?\d{1,6}\s*", re.ASCII)


class Look(NamedTuple):
    """How some text is set. `level` is that of the heading that it is in."""

    level: int = 0
    bold: bool = False
    size: float = USUAL_SIZE
    struck: bool = False
    visible: bool = True
    preformatted: bool = False


class Paragraph(NamedTuple):
    """A block, with whether all of it is bold and the smallest size of its type."""

    block: Block
    bold: bool = False
    size: float = 0


class _Run(NamedTuple):
    text: str
    look: Look
    is_footnote: bool = False


def _number(node: LexborNode, attribute: str, otherwise: int) -> int:
    value = node.attributes.get(attribute) or ""
    return int(value) if _NUMBER.fullmatch(value) else otherwise


def _look_of(node: LexborNode, style: Style, outer: Look) -> Look:
    level = _LEVELS.get(node.tag or "", outer.level)
    if node.attributes.get("role") == "heading":
        level = min(max(_number(node, "aria-level", level or 2), 1), len(_LEVELS))
    return Look(
        level,
        is_bold(style, inherited=outer.bold),
        size_of(style, outer.size),
        struck=outer.struck or "line-through" in style.get("text-decoration", ""),
        visible={"hidden": False, "collapse": False, "visible": True}.get(style.get("visibility", ""), outer.visible),
        preformatted=outer.preformatted or node.tag == "pre",
    )


def _equation(node: LexborNode) -> equations.Part:
    parts = [_equation(each) for each in node.iter() if each.is_element_node]
    settings = {name: value or "" for name, value in node.attributes.items()}
    return equations.Part(node.tag or "", settings, "" if parts else node.text(), parts)


def _stand_in(node: LexborNode, look: Look) -> str | None:
    """Return the text for an equation, an icon or a field. None means that the element is read by what it holds."""
    attributes = node.attributes
    label = attributes.get("alt") or attributes.get("aria-label") or attributes.get("title")
    if node.tag == "math":
        return equations.from_mathml(_equation(node))
    if node.tag == "input":
        is_shown = (attributes.get("type") or "text") in ("text", "number")
        return f" {attributes.get('value') or ''} " if is_shown else ""
    if node.tag == "select":
        chosen = node.css_first("option[selected]") or node.css_first("option")
        return f" {chosen.text()} " if chosen else ""
    if node.tag == "svg":
        label = label or " ".join(each.text() for each in node.css("title")[:1] or node.css("text"))
    elif node.tag != "img" and not (node.tag in ("i", "span") and label and not tidy(node.text()) and _is_leaf(node)):
        return None
    if not label and (node.tag == "svg" or "alt" in attributes):
        return " "  # Its author says that it is only decoration.
    icon = notation.picture(label)
    if look.level:
        return " " if icon == notation.UNNAMED_PICTURE else f" {icon[1:-1]} "
    return icon


def _is_leaf(node: LexborNode) -> bool:
    return not any(each.is_element_node for each in node.iter())


def _children(node: LexborNode, *tags: str) -> list[LexborNode]:
    return [each for each in node.iter() if each.tag in tags]


class Walk:
    """One pass over a page. `struck_out` says whether any words were left out for that."""

    def __init__(self, page: LexborHTMLParser) -> None:
        self._styles, self._footnotes = Styles(page), LinkedFootnotes(page)
        self._runs: list[_Run] = []
        self._marker = ""
        self._in_footnote = False
        self.paragraphs: list[Paragraph] = []
        self.struck_out = False
        if page.body:
            self._read_inside(page.body, _look_of(page.body, self._styles.of(page.body), Look())._replace(visible=True))
        self._end_paragraph()

    def _add(self, text: str, look: Look) -> None:
        if look.struck or not look.visible:
            self.struck_out |= look.struck and bool(text.strip())
            text = " " if text != text.strip() else ""
        self._runs.append(_Run(text, look))

    def _end_paragraph(self) -> None:
        runs, self._runs = self._runs, []
        text, footnotes = "", []
        for run in runs:
            if run.is_footnote:
                footnotes.append((len(text), run.text))
            else:
                text += run.text
        looks = [run.look for run in runs if run.text.strip() and not run.is_footnote]
        if not tidy(text.replace(notation.UNNAMED_PICTURE, "")) and not footnotes:
            return
        level = min((look.level for look in looks), default=0)
        if looks and looks[0].preformatted and not footnotes:
            self.paragraphs += [Paragraph(block._replace(level=0)) for block in read_plain(text)]
        elif level:
            self.paragraphs.append(Paragraph(Block(tidy(self._marker + text), level=level)))
            self.paragraphs += [Paragraph(Block(f"[{footnote}]")) for _, footnote in footnotes]
        else:
            text = tidy(self._marker + with_footnotes(text, footnotes)).removeprefix(f"{notation.UNNAMED_PICTURE} ")
            bold = bool(looks) and all(look.bold for look in looks) and not self._marker
            self.paragraphs.append(Paragraph(Block(text), bold, min((look.size for look in looks), default=0)))
        self._marker = ""

    def _apart(self, node: LexborNode, look: Look) -> list[Paragraph]:
        """Return the paragraphs inside a cell or a footnote, without adding them to the page's."""
        outer = self.paragraphs, self._runs, self._marker
        self.paragraphs, self._runs, self._marker = [], [], ""
        self._read_inside(node, look)
        self._end_paragraph()
        inner = self.paragraphs
        self.paragraphs, self._runs, self._marker = outer
        return inner

    def _shown(self, nodes: list[LexborNode], outer: Look) -> Iterator[tuple[LexborNode, Style, Look]]:
        """Yield those of some elements that take up room on the page, each with its style and look."""
        for node in nodes:
            style = self._styles.of(node)
            if style.get("display") != "none" and style.get("mso-hide") != "all":
                yield node, style, _look_of(node, style, outer)

    def _read_inside(self, node: LexborNode, look: Look) -> None:
        for child in node.iter(include_text=True):
            if child.is_text_node:
                self._add(child.text_content or "", look)
            elif child.is_element_node and not self._is_unread(child, look):
                for shown in self._shown([child], look):
                    self._read(*shown)

    def _is_unread(self, node: LexborNode, outer: Look) -> bool:
        if node.tag == "button":  # One that unfolds an answer holds its question.
            return not (outer.level or "aria-expanded" in node.attributes or "aria-controls" in node.attributes)
        is_drawn_equation = node.attributes.get("class") == "katex-html"  # Its MathML stands beside it.
        return node.tag in _UNREAD or is_drawn_equation or node.mem_id in self._footnotes.skipped

    def _read(self, node: LexborNode, style: Style, look: Look) -> None:
        if footnote := self._footnotes.referred_to.get(node.mem_id):
            self._read_footnote(footnote, look)
        elif (text := _stand_in(node, look)) is not None:
            self._add(text, look)
        elif node.tag == "br" and (look.level or look.preformatted):
            self._add("\n", look)
        elif node.tag in _BLOCKS or (style.get("display") in _SHOWN_AS_BLOCKS and not look.level):
            self._end_paragraph()
            if node.tag in ("ol", "ul"):
                self._read_list(node, style, look)
            elif not (node.tag == "table" and self._read_table(node, look)):
                self._read_inside(node, look)
            self._end_paragraph()
        elif style.get("vertical-align") in ("super", "sub"):
            self._read_shifted(node, look, is_raised=style["vertical-align"] == "super")
        else:
            self._read_inside(node, look)

    def _read_shifted(self, node: LexborNode, look: Look, *, is_raised: bool) -> None:
        start = len(self._runs)
        self._read_inside(node, look)
        inner = self._runs[start:]
        text = "".join(run.text for run in inner if not run.is_footnote)
        size = self._runs[start - 1].look.size if 0 < start <= len(self._runs) else look.size
        shifted = _Run(notation.raised(text) if is_raised else notation.lowered(text), look._replace(size=size))
        self._runs[start:] = [shifted, *(run for run in inner if run.is_footnote)]

    def _read_footnote(self, footnote: Footnote, look: Look) -> None:
        if look.struck or not look.visible or self._in_footnote:
            return
        self._in_footnote = True
        text = " ".join(each.block.text for each in self._apart(footnote.holder, Look()))
        self._in_footnote = False
        label = rf"[\[(]{re.escape(footnote.label)}[\])]|{re.escape(footnote.label)}[.):]\s"
        if text := re.sub(rf"^(?:{label}|{re.escape(notation.raised(footnote.label))}|\^)", "", text).strip():
            self._runs.append(_Run(text, look, is_footnote=True))

    def _read_list(self, node: LexborNode, style: Style, look: Look) -> None:
        named = (_NUMERALS[word] for word in style.get("list-style", "").split() if word in _NUMERALS)
        numerals = next(named, node.attributes.get("type") or "1")
        step = -1 if "reversed" in node.attributes else 1
        number = _number(node, "start", len(_children(node, "li")) if step < 0 else 1)
        for child in node.iter(include_text=True):
            if child.is_text_node:
                self._add(child.text_content or "", look)
            elif child.is_element_node and not self._is_unread(child, look):
                for item, item_style, item_look in self._shown([child], look):
                    if item.tag == "li":
                        number = _number(item, "value", number)
                        self._end_paragraph()
                        self._marker += f"{notation.numeral(number, numerals)}. " if node.tag == "ol" else "• "
                        number += step
                    self._read(item, item_style, item_look)
                    self._marker = ""

    def _read_table(self, table: LexborNode, look: Look) -> bool:
        """Read a table of data, or return False for one that only lays out the page."""
        groups = [group for tag in ("thead", "tbody", "tfoot") for group in _children(table, tag)]
        rows = [
            (list(self._shown(_children(row, "td", "th"), row_look)), group.tag == "thead")
            for group, _, group_look in self._shown(groups, look)
            for row, _, row_look in self._shown(_children(group, "tr"), group_look)
        ]
        cells = [cell for row, _ in rows for cell, _, _ in row]
        if all(len(row) < 2 for row, _ in rows) or any(cell.css_first("table") for cell in cells):
            return False
        if not any(cell.tag == "th" for cell in cells) and _is_layout([[each[0] for each in row] for row, _ in rows]):
            return False
        for caption in self._shown(_children(table, "caption"), look):
            self._read(*caption)
        written = [[self._cell(cell, look, in_head=in_head) for cell, _, look in row] for row, in_head in rows]
        self.paragraphs += map(Paragraph, blocks_of_table(written))
        return True

    def _cell(self, cell: LexborNode, look: Look, *, in_head: bool) -> Written:
        inner = self._apart(cell, look)
        text = " ".join(each.block.text for each in inner)
        if not text and cell.css_first("img") and not look.struck:
            text = notation.UNNAMED_PICTURE
        heads = in_head or cell.tag == "th" or all(each.bold or each.block.level for each in inner)
        return Written(text, heads, max(1, _number(cell, "colspan", 1)), max(1, _number(cell, "rowspan", 1)))


def _is_layout(rows: list[list[LexborNode]]) -> bool:
    """Say whether a table's cells hold sections of the book: headings over text, or mostly long rows."""
    has_section = any(cell.css_first(":is(h1, h2, h3, h4, h5, h6) ~ *") for row in rows for cell in row)
    return has_section or is_mostly_prose([[Written(tidy(cell.text())) for cell in row] for row in rows])
