"""Lines of Arabic or Hebrew, read by where their letters stand. PDFium gives many of their words backwards."""

import re
import unicodedata
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise

from rules_kb.books.formats.pdf.letters import Letter, Letters
from rules_kb.books.models import Box, Line
from rules_kb.books.prose import tidy

_SCRIPTS = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_LETTER = re.compile(f"[{_SCRIPTS}]")
_LATIN = "A-Za-z\u00c0-\u024f"
# Words in Latin letters run the other way, and so does each number by itself.
_LEFT_TO_RIGHT = re.compile(rf"\d*[{_LATIN}](?:[^{_SCRIPTS}()\[\]]*[{_LATIN}])?\d*|%?\d+(?:[.,:/+-]\d+)*")
_OPENING_BRACKET, _CLOSING_BRACKET = re.compile(r"(?<!\S)[()] ?(?=\w)"), re.compile(r"(?<=[\w.!?])\((?!\w)")
_LAM = "\u0644"
_SPACE, _COLUMN_GAP = 0.12, 1.8  # Of the type's size.


def is_most_of(text: str) -> bool:
    return 2 * len(_LETTER.findall(text)) > sum(map(str.isalpha, text))


def _runs(letters: Letters, row: list[Letter]) -> Iterator[list[Letter]]:
    """Yield the letters that stand side by side, from the right. Of the two in one glyph, lam comes first."""
    spelt = (each for each in row if unicodedata.category(letters.printed[each.at]) != "Mn")
    run: list[Letter] = []
    for letter in sorted(spelt, key=lambda each: (-each.left - each.right, letters.printed[each.at] != _LAM, -each.at)):
        if run and run[-1].left - letter.right > _COLUMN_GAP * letter.size:
            yield run
            run = []
        run.append(letter)
    if run:
        yield run


def _text(letters: Letters, run: list[Letter]) -> str:
    text = letters.words([run[0].at])
    for before, letter in pairwise(run):
        # Joined letters may have narrow boxes, so a gap between them counts only if PDFium has something there too.
        is_joined = abs(letter.at - before.at) == 1 and all(
            letters.printed[each.at].isalpha() for each in (before, letter)
        )
        is_spaced = not is_joined and before.left - letter.right > _SPACE * letter.size
        gap = " " if is_spaced else ""
        text += gap + letters.words([letter.at])
    text = _LEFT_TO_RIGHT.sub(lambda words: words[0][::-1], text)
    return tidy(_CLOSING_BRACKET.sub(")", _OPENING_BRACKET.sub("(", text)))


def take_lines(letters: Letters) -> list[tuple[range, Line]]:
    """Return the lines that run from right to left, each with its span of indexes, and take out their letters."""
    if not _LETTER.search(letters.printed):
        return []
    lines, taken = [], []
    for row in letters.rows.values():
        for run in _runs(letters, row):
            if is_most_of("".join(letters.printed[each.at] for each in run)) and (text := _text(letters, run)):
                places = [each.at for each in run]
                size, font = letters.type_at(places[len(places) // 2])
                box = reduce(Box.around, map(letters.box, places))
                lines.append((range(min(places), max(places) + 1), Line(text, box, max(size, 1), font)))
                taken += places
    letters.take_out(taken)
    return lines


def mirrored(line: Line, width: float) -> Line:
    """Return a line as if seen through the page, so that the layout takes the right-hand column first."""
    return line._replace(box=line.box._replace(left=width - line.box.right, right=width - line.box.left))
