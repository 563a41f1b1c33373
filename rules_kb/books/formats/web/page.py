"""From a page's HTML to its blocks, with a level for each heading."""

from collections import Counter
from itertools import groupby

from selectolax.lexbor import LexborHTMLParser

from rules_kb.books.formats.notation import STRUCK_OUT
from rules_kb.books.formats.plain import read_plain
from rules_kb.books.formats.web.paragraphs import Paragraph, Walk
from rules_kb.books.models import Block, Document
from rules_kb.books.prose import could_head, ends_sentence

_LONGEST_HEADING = 200
_LARGER = 1.18
_DEEPEST = 7


def _usual_size(paragraphs: list[Paragraph]) -> float:
    sizes: Counter[float] = Counter()
    for each in paragraphs:
        if each.size:
            sizes[each.size] += len(each.block.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def _with_levels(paragraphs: list[Paragraph]) -> list[Block]:
    """Make headings of the lines that are only bold or large. They rank by size, under the page's true headings."""
    usual = _usual_size(paragraphs)

    def stands_out(each: Paragraph) -> bool:
        text = each.block.text
        return (each.bold or each.size >= _LARGER * usual > 0) and could_head(text) and not ends_sentence(text)

    deepest = max((each.block.level for each in paragraphs), default=0)
    sizes = sorted({each.size for each in paragraphs if stands_out(each)}, reverse=True)
    blocks = []
    for each in paragraphs:
        if len(each.block.text) > _LONGEST_HEADING:
            blocks.append(each.block._replace(level=0))
        elif stands_out(each):
            blocks.append(each.block._replace(level=min(deepest + 1 + sizes.index(each.size), _DEEPEST)))
        else:
            blocks.append(each.block)
    return blocks


def _with_headings_guessed(blocks: list[Block]) -> list[Block]:
    """Read a page that has no headings as plain text would be, but leave its tables as they are."""
    guessed: list[Block] = []
    for is_table, run in groupby(blocks, key=lambda block: bool(block.cells)):
        same = list(run)
        guessed += same if is_table else read_plain("\n\n".join(block.text for block in same))
    return guessed


def read_html(html: str) -> Document:
    walk = Walk(LexborHTMLParser(html))
    blocks = _with_levels([each for each in walk.paragraphs if any(map(str.isalnum, each.block.text))])
    if not any(block.level for block in blocks):
        blocks = _with_headings_guessed(blocks)
    return Document(blocks, notes=[STRUCK_OUT] if walk.struck_out else [])
