"""What a tagged PDF says of its own page: which text is a heading, a table's cell, or an icon's description."""

import ctypes
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rules_kb.books.formats import notation
from rules_kb.books.formats.pdf.drawn import Drawn, string
from rules_kb.books.formats.pdf.letters import Letters
from rules_kb.books.formats.tables import Row, Written, is_mostly_prose, is_regular

_HEADING = re.compile(r"H([1-6])")
_DEEPEST = 40
_LARGEST_ICON = 36


class Tag(NamedTuple):
    """`contents` are the ids of what it marks on the page. A child with nothing on this page has no `name`."""

    name: str = ""
    description: str = ""
    across: int = 1
    down: int = 1
    contents: tuple[int, ...] = ()
    children: tuple["Tag", ...] = ()

    def descendants(self) -> Iterator["Tag"]:
        for child in self.children:
            yield child
            yield from child.descendants()

    def all_contents(self) -> list[int]:
        return [content for each in (self, *self.descendants()) for content in each.contents]


def _span(element: Any, name: bytes) -> int:
    for at in range(raw.FPDF_StructElement_GetAttributeCount(element)):
        value = raw.FPDF_StructElement_Attr_GetValue(raw.FPDF_StructElement_GetAttributeAtIndex(element, at), name)
        if value and raw.FPDF_StructElement_Attr_GetNumberValue(value, span := ctypes.c_float()):
            return max(1, int(span.value))
    return 1


def _tag(element: Any, depth: int = 0) -> Tag:
    if not element or depth > _DEEPEST:
        return Tag()
    name, contents, children = string(raw.FPDF_StructElement_GetType, element), [], []
    for at in range(raw.FPDF_StructElement_CountChildren(element)):
        if (content := raw.FPDF_StructElement_GetChildMarkedContentID(element, at)) >= 0:
            contents.append(content)
        else:
            children.append(_tag(raw.FPDF_StructElement_GetChildAtIndex(element, at), depth + 1))
    description = string(raw.FPDF_StructElement_GetAltText, element) if name == "Figure" else ""
    across, down = (_span(element, each) if name in ("TD", "TH") else 1 for each in (b"ColSpan", b"RowSpan"))
    return Tag(name, description, across, down, tuple(contents), tuple(children))


class Tags:
    def __init__(self, page: pdfium.PdfPage, letters: Letters) -> None:
        self._letters = letters
        tree = raw.FPDF_StructTree_GetForPage(page)
        roots = (raw.FPDF_StructTree_GetChildAtIndex(tree, at) for at in range(raw.FPDF_StructTree_CountChildren(tree)))
        self._tags = list(Tag(children=tuple(map(_tag, roots))).descendants())
        raw.FPDF_StructTree_Close(tree)

    @cached_property
    def _places_of(self) -> dict[int, list[int]]:
        places = defaultdict(list)
        for at in self._letters.places():
            places[raw.FPDFPageObj_GetMarkedContentID(raw.FPDFText_GetTextObject(self._letters.text, at))].append(at)
        return places

    def _places(self, tag: Tag) -> list[int]:
        own = (at for content in tag.all_contents() for at in self._places_of.get(content, ()))
        return self._letters.with_spaces(sorted(own))

    def write_icons(self, drawn: list[Drawn]) -> None:
        """Put the description of each small picture into the line that it stands in."""
        icons = {content: tag.description for tag in self._tags if tag.description for content in tag.all_contents()}
        for each in drawn if icons else ():
            if description := icons.pop(raw.FPDFPageObj_GetMarkedContentID(each.handle), None):
                box, icon = each.box(self._letters.placer), notation.picture(description)
                if box.bottom - box.top <= _LARGEST_ICON and icon != notation.UNNAMED_PICTURE:
                    self._letters.insert(box, icon)

    def headings(self) -> list[tuple[str, int]]:
        """Return the text and level of each heading."""
        levels = ((tag, _HEADING.fullmatch(tag.name)) for tag in self._tags)
        return [(self._letters.words(self._places(tag)), int(level[1])) for tag, level in levels if level]

    def _cell(self, cell: Tag) -> Written:
        text = self._letters.words(self._places(cell))
        icons = [notation.picture(each.description) for each in cell.descendants() if each.description]
        return Written(text or " ".join(icons), cell.name == "TH", cell.across, cell.down)

    def _with_gaps_filled(self, rows: list[Tag]) -> list[list[Tag]]:
        """Return each row's cells. Some programs tag no empty cell, so a short row's are placed by where they stand."""
        cells = [list(row.children) for row in rows]
        if any(cell.across > 1 or cell.down > 1 for row in cells for cell in row):
            return cells
        columns = [
            self._edges(column)
            for column in zip(*(row for row in cells if len(row) == max(map(len, cells))), strict=True)
        ]
        for row in (row for row in cells if len(row) < len(columns)):
            placed = {}
            for cell in (cell for cell in row if self._places(cell)):
                middle = sum(self._edges([cell])) / 2
                distances = [max(left - middle, middle - right) for left, right in columns]
                placed[distances.index(min(distances))] = cell
            if len(placed) == sum(bool(self._places(cell)) for cell in row):
                row[:] = [placed.get(column, Tag()) for column in range(len(columns))]
        return cells

    def _edges(self, cells: Sequence[Tag]) -> tuple[float, float]:
        boxes = [
            self._letters.box(at)
            for cell in cells
            for at in self._places(cell)
            if not self._letters.printed[at].isspace()
        ]
        return min((box.left for box in boxes), default=0), max((box.right for box in boxes), default=0)

    def tables(self) -> Iterator[tuple[list[int], list[Row]]]:
        """Yield each table of data with its characters' indexes. One whose tags do not add up is left to the layout."""
        for table in (tag for tag in self._tags if tag.name == "Table"):
            inside = list(table.descendants())
            if any(each.name == "Table" or _HEADING.fullmatch(each.name) for each in inside):
                continue
            tagged = [row for row in inside if row.name == "TR"]
            rows = [list(map(self._cell, row)) for row in self._with_gaps_filled(tagged)]
            if is_regular(rows) and not is_mostly_prose(rows):
                yield sorted(at for row in tagged for at in self._places(row)), rows
