"""Reading one page: its lines for the layout, and what is known of it besides."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rules_kb.books.formats.pdf import annotations, right_to_left, typography, unseen
from rules_kb.books.formats.pdf.drawn import Drawn, drawn_on, share_under_pictures, strokes_among
from rules_kb.books.formats.pdf.grids import ruled_tables
from rules_kb.books.formats.pdf.letters import Letters
from rules_kb.books.formats.pdf.lines import lines_of
from rules_kb.books.formats.pdf.tags import Tags
from rules_kb.books.formats.tables import blocks_of_table
from rules_kb.books.language import is_garbled
from rules_kb.books.models import Block, Box, Line, Sheet

_SAMPLES = 60
_FEWEST_TO_TURN_FOR = 40
_OUTLINES, _PLAIN_SHAPES = 300, 10  # Counts of paths. Text may have been turned into outlines.


class Insert(NamedTuple):
    """Blocks that need no layout, and the line that they follow. With none, they open the page."""

    after: Line | None
    blocks: list[Block]


@dataclass
class Page:
    """`sheet` is the page as printed. `flowing` are the lines that are left for the layout to make paragraphs of."""

    sheet: Sheet
    flowing: list[Line] = field(default_factory=list)
    inserts: list[Insert] = field(default_factory=list)
    headings: list[tuple[str, int]] = field(default_factory=list)
    has_struck_words: bool = False
    is_garbled: bool = False
    has_art: bool = False


def sheet_of(page: pdfium.PdfPage, lines: list[Line]) -> Sheet:
    return Sheet(page.get_width(), page.get_height(), lines, page.get_rotation())


def _turns(letters: Letters, own: int) -> list[int]:
    """Return each turn of the page that sets a fair amount of text upright, the main one first."""
    places = list(letters.places())
    step = max(1, len(places) // _SAMPLES)
    counts = Counter(map(letters.turn_at, places[::step])).most_common()
    fair = [turn for turn, count in counts if count * step >= _FEWEST_TO_TURN_FOR]
    return fair or [turn for turn, _ in counts[:1]] or [own]


def _line_before(box: Box, lines: list[Line]) -> Line | None:
    """Return the line that a note or a table is beside or under."""

    def distance(line: Line) -> float:
        return abs(box.top - line.box.top) + 10 * max(0, line.box.left - box.right, box.left - line.box.right)

    return min((line for line in lines if line.box.top < box.bottom), key=distance, default=None)


def _read_upright(page: pdfium.PdfPage, letters: Letters, drawn: list[Drawn], number: int, *, is_main: bool) -> Page:
    """Read the letters that are upright as the page is now turned. Notes go with the page's main text."""
    added, tags = annotations.annotations_on(page), Tags(page, letters)
    typography.write_powers(letters)
    strokes = strokes_among(drawn, letters.placer)
    struck = [typography.read_strokes(letters, strokes), annotations.strike_out(letters, added)]
    tags.write_icons(drawn)
    notes = annotations.write_in(letters, added) if is_main else []
    tables, headings = (
        list(tags.tables()) or list(ruled_tables(letters, [each.box for each in strokes])),
        tags.headings(),
    )
    if turned_lines := right_to_left.take_lines(letters):
        tables, headings = [], []  # Their text is in PDFium's order.
    lines = sorted([*turned_lines, *lines_of(letters, Box(0, 0, *page.get_size()))], key=lambda each: each[0].start)
    sheet = sheet_of(page, [line for _, line in lines])
    in_tables = {at for places, _ in tables for at in places}
    flowing = [line for span, line in lines if span.start not in in_tables]
    inserts = []
    for places, rows in tables:
        if places:
            box = reduce(Box.around, map(letters.box, places))
            inserts.append(Insert(_line_before(box._replace(bottom=box.top), flowing), blocks_of_table(rows, number)))
    for note in notes:
        inserts.append(Insert(_line_before(note.box, flowing), [Block(note.text, number)]))
        sheet.lines.append(Line(note.text, note.box, flowing[0].size if flowing else 10))
    if turned_lines and right_to_left.is_most_of(" ".join(line.text for line in flowing)):
        flowing = [right_to_left.mirrored(line, sheet.width) for line in flowing]
    return Page(sheet, flowing, inserts, headings, has_struck_words=any(struck))


def _add_turned(main: Page, other: Page) -> None:
    """Add the text that runs another way. For the layout it stands beside the page, as further columns."""
    beside = max([main.sheet.width, *(line.box.right for line in main.flowing)]) + main.sheet.width / 10
    for line in other.flowing:
        main.flowing.append(
            line._replace(box=line.box._replace(left=line.box.left + beside, right=line.box.right + beside))
        )
    main.sheet.lines.extend(other.sheet.turned_to(main.sheet.turn or 0).lines)
    main.inserts += other.inserts
    main.headings += other.headings
    main.has_struck_words |= other.has_struck_words


def read_page(page: pdfium.PdfPage, number: int) -> Page:
    """Read a page, turning it so that its text is upright, whichever way it is shown."""
    drawn, own = drawn_on(page), page.get_rotation()
    unseen.switch_off(page, drawn)
    with closing(page.get_textpage()) as text:
        letters = Letters(page, text)
        turns = _turns(letters, own)
        if is_garbled(letters.printed.encode("utf-16", "surrogatepass").decode("utf-16", "replace")):
            return Page(sheet_of(page, []), is_garbled=True)
        read = [_read_upright(page, letters, drawn, number, is_main=True)] if turns == [own] else []
    for turn in turns[len(read) :]:
        page.set_rotation(turn)
        with closing(page.get_textpage()) as text:
            letters = Letters(page, text)
            others = set(turns) - {turn} if turn == turns[0] else {0, 90, 180, 270} - {turn}
            letters.take_out([at for at in letters.places() if letters.turn_at(at) in others])
            read.append(_read_upright(page, letters, drawn, number, is_main=turn == turns[0]))
    main = read[0]
    for other in read[1:]:
        _add_turned(main, other)
    outlines = sum(each.kind == raw.FPDF_PAGEOBJ_PATH for each in drawn)
    main.has_art = (
        outlines > (_OUTLINES if main.sheet.lines else _PLAIN_SHAPES) or share_under_pictures(page, drawn) > 1 / 4
    )
    page.set_rotation(own)
    return main
