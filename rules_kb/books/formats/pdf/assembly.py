"""From the pages that were read to the book's blocks: the layout's paragraphs, and what the file itself tells."""

from collections import Counter, defaultdict

from rules_kb.books.formats.footnotes import attach
from rules_kb.books.formats.layout import blocks_of
from rules_kb.books.formats.pdf import footnotes
from rules_kb.books.formats.pdf.page import Insert, Page
from rules_kb.books.models import Block, Line
from rules_kb.books.prose import letters

_DEEPEST = 7


def _place_of(insert: Insert, blocks: list[Block], lines: list[Line]) -> int:
    """Return where among a page's blocks an insert goes: after the one that has its line."""
    if insert.after is None:
        return 0
    wanted = letters(insert.after.text)
    ending = [at for at, block in enumerate(blocks) if letters(block.text).endswith(wanted)]
    holding = ending or [at for at, block in enumerate(blocks) if wanted in letters(block.text)] or [len(blocks) - 1]
    alike = [line for line in lines if letters(line.text).endswith(wanted)]
    earlier = alike.index(insert.after) if insert.after in alike else 0
    return holding[min(earlier, len(holding) - 1)] + 1


def _with_inserts(blocks: list[Block], page: Page) -> list[Block]:
    inserted: dict[int, list[Block]] = defaultdict(list)
    for insert in page.inserts:
        inserted[_place_of(insert, blocks, page.flowing)] += insert.blocks
    return [*inserted[0], *(each for at, block in enumerate(blocks, 1) for each in (block, *inserted[at]))]


def _with_told_levels(blocks: list[Block], pages: list[Page]) -> list[Block]:
    """Give headings the levels that tags or bookmarks tell. Any other goes by those that are set in the same type."""
    levels = {(number, letters(text)): level for number, page in enumerate(pages, 1) for text, level in page.headings}
    if not levels:
        return blocks
    told = [
        None if each.decoration or each.cells else levels.get((each.page or 0, letters(each.text))) for each in blocks
    ]
    by_type: dict[int, Counter[int]] = defaultdict(Counter)
    for block, level in zip(blocks, told, strict=True):
        if level and block.level:
            by_type[block.level][level] += 1
    if len(set(filter(None, told))) < 2 and len(by_type) != 1:
        return blocks  # A flat list of bookmarks tells less than the type does.
    under_title = 1 if any(0 < block.level < min(by_type, default=0) for block in blocks) else 0

    def untold(guessed: int) -> int:
        if guessed in by_type:
            return by_type[guessed].most_common(1)[0][0] + under_title
        larger = [each for each in by_type if each < guessed]
        return max(by_type[max(larger)]) + under_title + guessed - max(larger) if larger else 1

    return [
        block._replace(level=min(level + under_title if level else untold(block.level), _DEEPEST))
        if level or block.level
        else block
        for block, level in zip(blocks, told, strict=True)
    ]


def blocks_of_pages(pages: list[Page]) -> list[Block]:
    sheets, notes = [], []
    for page in pages:
        body, own_notes = footnotes.parted(page.flowing, page.sheet)
        sheets.append(page.sheet._replace(lines=body))
        notes.append(own_notes)
    laid_out = defaultdict(list)
    for block in blocks_of(sheets):
        laid_out[block.page].append(block)
    blocks = []
    for number, (page, own_notes) in enumerate(zip(pages, notes, strict=True), 1):
        own = _with_inserts(laid_out[number], page)
        for mark, lines in own_notes.items():
            if not attach(own, range(len(own)), mark, text := footnotes.text_of(lines)):
                own.append(Block(f"{mark} {text}", number))
        blocks += own
    return _with_told_levels(blocks, pages)
