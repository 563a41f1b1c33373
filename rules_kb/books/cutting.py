"""Blocks to whole sentences under their headings."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby

from rules_kb.books.limits import PASSAGE
from rules_kb.books.models import Block, Section, Sentence, Text
from rules_kb.books.prose import could_head, ends_sentence, joined, runs_on

_STOP = re.compile(r"""[.!?…]+["'”’»)\]]*\s+|[。！？]""")
_SHORTENED = re.compile(
    r"(?:\b(?:e\.g|i\.e|vs|cf|pp?|pg|no|fig|ex|approx|incl|max|min|mr|mrs|dr|st|стр|см|рис)|^\W*\w{1,2}|\b[^\W\d])\.\s+$",
    re.IGNORECASE,
)
_RUN_IN = re.compile(r"([^a-z:.!?]{4,40})[:.]+\s+\S.{40}")
_ASIDES = re.compile(r"note|example|important|tip|hint|remember|exception|warning|caution|reminder|attention", re.I)
_RUN_IN_LEVEL = 8
_LONG_SECTION = 100
_LEAST_UNDER_A_HEADING = 25


def sentences_in(paragraph: str) -> Iterator[str]:
    """One that is too long for a passage is broken between words."""
    start = 0
    for stop in [*_STOP.finditer(paragraph), None]:
        end = stop.end() if stop else len(paragraph)
        if stop and (paragraph[end : end + 1].islower() or _SHORTENED.search(paragraph[max(start, end - 12) : end])):
            continue
        sentence, start = paragraph[start:end].strip(), end
        if len(sentence) > PASSAGE:
            yield from textwrap.wrap(sentence, PASSAGE // 2, break_on_hyphens=False)
        elif sentence:
            yield sentence


def _without_labels(blocks: list[Block]) -> list[Block]:
    """A line in large type with nothing under it is a label on a picture, and stays as text."""
    kept: list[Block] = []
    under, next_level = 0, 0
    for block in reversed(blocks):
        if not block.level:
            under += len(block.text) * (len(block.text) > 12)
        elif _ASIDES.fullmatch(block.text.rstrip(":!s")):
            block = block._replace(level=0)
        elif under >= _LEAST_UNDER_A_HEADING or next_level > block.level or (under and ends_sentence(kept[-1].text)):
            under, next_level = 0, block.level
        else:
            block = block._replace(level=0)
        kept.append(block)
    return kept[::-1]


def _in_parts(section: Section, sentences: list[Sentence]) -> Iterator[Section]:
    """A section that is too long for one screen is continued under the same heading, from a paragraph if it has one."""
    while section.stop - section.start > 2 * _LONG_SECTION:
        places = range(section.start + _LONG_SECTION, section.start + 2 * _LONG_SECTION)
        end = next((at for at in places if sentences[at].opens_paragraph), places[0])
        yield section._replace(stop=end)
        section = section._replace(start=end, page=sentences[end].page)
    yield section


def cut(blocks: list[Block]) -> Text:
    headings: list[tuple[str, int, int | None, int]] = []
    sentences: list[Sentence] = []
    once = (next(same) for _, same in groupby(blocks, key=lambda block: block.text))
    for block in _without_labels([each for each in once if not each.decoration]):
        if block.level:
            headings.append((block.text.rstrip(":"), block.level, block.page, len(sentences)))
            continue
        if (
            (lead := _RUN_IN.match(block.text))
            and lead[1].isupper()
            and could_head(lead[1])
            and not _ASIDES.search(lead[1])
        ):
            headings.append((lead[1], _RUN_IN_LEVEL, block.page, len(sentences)))
        elif not headings:
            headings.append(("", 1, block.page, 0))
        text, page, opens = block.text, block.page, True
        # A sentence may run on into the next column or page.
        if headings[-1][-1] < len(sentences) and len(sentences[-1].text) > 20 and runs_on(sentences[-1].text, text):
            begun, page, opens = sentences.pop()
            text = joined([begun, text])
        for sentence in sentences_in(text):
            sentences.append(Sentence(sentence, page, opens))
            page, opens = block.page, False
    stops = [*(start for *_, start in headings[1:]), len(sentences)]
    sections = (Section(*heading, stop) for heading, stop in zip(headings, stops, strict=False))
    return Text([part for section in sections for part in _in_parts(section, sentences)], sentences)
