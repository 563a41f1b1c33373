"""Putting a footnote, in square brackets, after the sentence that refers to it."""

import re
from collections.abc import Iterable, Sequence

from rules_kb.books.models import Block

_STOP = re.compile(r"""[.!?…]["'”’»)\]]*(?=\s+[^\sa-z]|\s*$)|[。！？]""")
_ENDS_AT_A_STOP = re.compile(r"""[.!?…。！？]["'”’»)\]]*\s*$""")
_RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_MARK = rf"[{_RAISED_DIGITS}]{{1,3}}|\[\^?\d{{1,3}}\]|[†‡]"
_FOOTNOTE = re.compile(rf"({_MARK})[:.]?\s*(\S.*)")
_NEAR = 2_000  # Blocks.


def with_footnotes(text: str, footnotes: Sequence[tuple[int, str]]) -> str:
    """Return a paragraph with its footnotes, each of which is given with the place in it that refers to it."""
    ends = []
    for place, footnote in footnotes:
        if _ENDS_AT_A_STOP.search(text, max(0, place - 8), place):
            ends.append((place, footnote))
        else:
            stop = _STOP.search(text, place)
            ends.append((stop.end() if stop else len(text), footnote))
    ends.sort(key=lambda each: each[0])
    for end, footnote in reversed(ends):
        text = f"{text[:end]} [{footnote}] {text[end:]}"
    return " ".join(text.split())


def reference_to(mark: str) -> re.Pattern[str]:
    """Return a pattern for a mark that follows a word or its punctuation. After a number or "n" it is a power."""
    if mark[0] in _RAISED_DIGITS:
        return re.compile(rf"""(?:(?<=[^\W\d{_RAISED_DIGITS}]{{2}})|(?<=[.,;:!?"”’»])){mark}(?![{_RAISED_DIGITS}])""")
    return re.compile(rf"(?<=\S){re.escape(mark)}")


def _given(text: str, reference: re.Pattern[str], footnote: str) -> str:
    if found := reference.search(text):
        return with_footnotes(text[: found.start()] + text[found.end() :], [(found.start(), footnote)])
    return text


def attach(blocks: list[Block], places: Iterable[int], mark: str, footnote: str) -> bool:
    """Give a footnote to each paragraph or row in `places` that has its mark, and say whether there was one."""
    reference = reference_to(mark)
    marked = [at for at in places if mark in blocks[at].text and reference.search(blocks[at].text)]
    marked = [at for at in marked if not (blocks[at].level or blocks[at].decoration)]
    for at in marked:
        cells = tuple(each._replace(text=_given(each.text, reference, footnote)) for each in blocks[at].cells)
        text = " | ".join(each.text for each in cells) or _given(blocks[at].text, reference, footnote)
        blocks[at] = blocks[at]._replace(text=text, cells=cells)
    return bool(marked)


def with_typed_footnotes(blocks: list[Block]) -> list[Block]:
    """Move each paragraph that opens with a mark, such as "¹" or "[1]", to where that mark is used before it."""
    kept: list[Block] = []
    for block in blocks:
        footnote = _FOOTNOTE.fullmatch(block.text)
        before = range(len(kept))[-_NEAR:]
        if not (footnote and not block.cells and attach(kept, before, footnote[1], footnote[2])):
            kept.append(block)
    return kept
