"""Cutting a book's blocks into whole sentences under their headings."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby

from rules_kb.books.limits import PASSAGE
from rules_kb.books.models import Block, Section, Sentence, Text
from rules_kb.books.prose import could_head, ends_sentence, joined, runs_on

_STOP = re.compile(r"""[.!?…]+["'”’»)\]]*\s+|[。！？]""")
_SHORTENED = re.compile(
    r"(?:\b(?:e\.g|i\.e|vs|cf|pp?|pg|no|fig|ex|approx|incl|max|min|mr|mrs|dr|st|стр|см|рис)"
    r"|^\W*\w{1,2}|\. |\b[^\W\d])\.\s+$",
    re.IGNORECASE,
)
_RUN_IN = re.compile(r"([^a-z:.!?]{4,40})[:.]+\s+\S.{40}")
_ASIDES = re.compile(r"note|example|important|tip|hint|remember|exception|warning|caution|reminder|attention", re.I)
_ASKED_IN_A_LIST = re.compile(r"Q(?:uestion)? ?\d*[:.] ")
_RUN_IN_LEVEL = 8
_LONG_SECTION = 100
_LONGEST_SCRAP = 12
_LEAST_UNDER_A_HEADING = 25


def sentences_in(paragraph: str) -> Iterator[str]:
    """Yield a paragraph's sentences. One that is too long for a passage is broken between words."""
    start = 0
    for stop in [*_STOP.finditer(paragraph), None]:
        end = stop.end() if stop else len(paragraph)
        goes_on = paragraph[end : end + 1].islower() or paragraph.startswith(".", end)
        if stop and (goes_on or _SHORTENED.search(paragraph[max(start, end - 12) : end])):
            continue
        sentence, start = paragraph[start:end].strip(), end
        if len(sentence) > PASSAGE:
            yield from textwrap.wrap(sentence, PASSAGE // 2, break_on_hyphens=False)
        elif sentence:
            yield sentence


def _without_labels(blocks: list[Block]) -> list[Block]:
    """Turn each heading with nothing under it back into text, as it is only a label on a picture.

    So too with "Note:", and with a "Q:" in a list of questions, which often leans on the one before it.
    """
    kept: list[Block] = []
    under, next_level = 0, 0
    for block in reversed(blocks):
        if not block.level:
            if len(block.text) > _LONGEST_SCRAP or block.cells:
                under += len(block.text)
        elif _ASIDES.fullmatch(block.text.rstrip(":!s")) or _ASKED_IN_A_LIST.match(block.text):
            block = block._replace(level=0)
        elif under >= _LEAST_UNDER_A_HEADING or next_level > block.level or (under and ends_sentence(kept[-1].text)):
            under, next_level = 0, block.level
        else:
            block = block._replace(level=0)
        kept.append(block)
    return kept[::-1]


def _in_parts(section: Section, sentences: list[Sentence]) -> Iterator[Section]:
    """Part a section that is too long for one screen, at a paragraph if it has one. Each part keeps the heading."""
    while section.stop - section.start > 2 * _LONG_SECTION:
        places = range(section.start + _LONG_SECTION, section.start + 2 * _LONG_SECTION)
        end = next((at for at in places if sentences[at].opens_paragraph), places[0])
        yield section._replace(stop=end)
        section = section._replace(start=end, page=sentences[end].page)
    yield section


def _run_in_heading(paragraph: str) -> str | None:
    """Return the heading in capitals that opens a paragraph, as in "SETUP: Deal seven cards…", if it has one."""
    lead = _RUN_IN.match(paragraph)
    if lead and lead[1].isupper() and could_head(lead[1]) and not _ASIDES.search(lead[1]):
        return lead[1]
    return None


def _row(block: Block) -> Sentence | None:
    """Return a table's row as one sentence, or None if the block is no row or is too long to be quoted whole."""
    columns = [cell.column for cell in block.cells]
    is_plain = not any("|" in cell.text or "|" in cell.column for cell in block.cells)
    header = " ".join(" | ".join(columns).split()) if any(columns) and is_plain else ""
    if not columns or len(header) + len(block.text) >= PASSAGE:
        return None
    return Sentence(block.text, block.page, True, header)


def cut(blocks: list[Block]) -> Text:
    """Cut a book's paragraphs into sentences, and group those into sections by its headings."""
    headings: list[tuple[str, int, int | None, int]] = []
    sentences: list[Sentence] = []
    row = None
    once = (next(same) for _, same in groupby(blocks, key=lambda block: block.text))
    for block in _without_labels([each for each in once if not each.decoration]):
        if block.level:
            headings.append((block.text.rstrip(":"), block.level, block.page, len(sentences)))
            continue
        is_after_a_row, row = row is not None, _row(block)
        if not row and (title := _run_in_heading(block.text)):
            headings.append((title, _RUN_IN_LEVEL, block.page, len(sentences)))
        elif not headings:
            headings.append(("", 1, block.page, 0))
        if row:
            sentences.append(row)
            continue
        text, page, opens = block.text, block.page, True
        # A sentence may run on into the next column or page.
        is_after_prose = headings[-1][-1] < len(sentences) and not is_after_a_row
        if is_after_prose and len(sentences[-1].text) > 20 and runs_on(sentences[-1].text, text):
            begun, page, opens, _ = sentences.pop()
            text = joined([begun, text])
        for sentence in sentences_in(text):
            sentences.append(Sentence(sentence, page, opens))
            page, opens = block.page, False
    stops = [*(start for *_, start in headings[1:]), len(sentences)]
    sections = (Section(*heading, stop) for heading, stop in zip(headings, stops, strict=False))
    return Text([part for section in sections for part in _in_parts(section, sentences)], sentences)
