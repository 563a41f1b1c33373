"""Taking the footnotes from the foot of a page, so that each can follow the sentence that refers to it."""

import re
from itertools import pairwise

from rules_kb.books.formats import notation
from rules_kb.books.formats.footnotes import reference_to
from rules_kb.books.models import Line, Sheet
from rules_kb.books.prose import joined

_OPENING = re.compile(r"(\d{1,2}(?!\d)|[†‡])([.)]?)\s*(.*)")
_FOOT = 0.92  # Of the page's height. Below that are its number and running foot.


def _is_under(above: Line, line: Line) -> bool:
    """Say whether a line is just under another, or beside it as a footnote's words are beside its number."""
    drop, size = line.box.bottom - above.box.bottom, max(line.size, above.size)
    return -0.5 * size < drop < 1.7 * size and line.box.left < above.box.right + 3 * size


def _opens_a_footnote(line: Line, mark: str, page: Sheet) -> bool:
    """Say whether a line is the footnote for a mark that the page has raised after a word.

    It must be in smaller type than that word, with no larger text under it. Or else it is unlike a list's item, with
    no stop after its number, and all the paragraphs under it are footnotes.
    """
    reference = reference_to(mark)
    if not (sizes := [each.size for each in page.lines if reference.search(each.text)]):
        return False
    below = [each for each in page.lines if line.box.bottom < each.box.bottom and each.box.top < _FOOT * page.height]
    below = [each for each in below if each.box.left < line.box.right and each.box.right > line.box.left]
    if line.size < 0.95 * max(sizes):
        return not any(each.size >= 0.95 * max(sizes) and len(each.text) > 20 for each in below)
    opening = _OPENING.fullmatch(line.text)
    is_like_an_item = not opening or opening[2] or not opening[3][:1].isupper()
    goes_on = (_is_under(above, each) or _OPENING.match(each.text) for above, each in pairwise([line, *below]))
    return not is_like_an_item and all(goes_on)


def parted(lines: list[Line], page: Sheet) -> tuple[list[Line], dict[str, list[Line]]]:
    """Return those of a page's lines that are no footnote, and each footnote's lines by its mark."""
    marks = {}
    for at, line in enumerate(lines):
        opening = _OPENING.fullmatch(line.text)
        has_words = opening and (opening[3] or any(_is_under(line, each) for each in lines[at + 1 : at + 2]))
        if opening and has_words:
            marks[notation.raised(opening[1])] = at  # Of several lines with one number, the last counts.
    opened_at = {at: mark for mark, at in marks.items() if _opens_a_footnote(lines[at], mark, page)}
    body: list[Line] = []
    footnotes: dict[str, list[Line]] = {}
    current: list[Line] = []
    for at, line in enumerate(lines):
        if at in opened_at:
            footnotes[opened_at[at]] = current = [line]
        elif current and _is_under(current[-1], line):
            current.append(line)
        else:
            body.append(line)
            current = []
    return body, footnotes


def text_of(footnote: list[Line]) -> str:
    """Return a footnote's words, without its number."""
    return _OPENING.sub(r"\3", joined([line.text for line in footnote]), count=1)
