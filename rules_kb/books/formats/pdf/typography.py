"""What a page says by where it puts a letter or a stroke: powers, fractions, and words that are struck out."""

import re
from itertools import pairwise

import pypdfium2.raw as raw

from rules_kb.books.formats import notation
from rules_kb.books.formats.pdf.drawn import Stroke
from rules_kb.books.formats.pdf.letters import Letter, Letters
from rules_kb.books.models import Box

# A digit or what follows one, with the line break that PDFium may put where the baseline shifts.
_MAY_BE_SHIFTED = re.compile(r"(?<=\S)(?:\r\n| )?(?=[-−+(]?\d)|(?<=\d)(?:\r\n)?(?=[^\W\d])")
_WORD = re.compile(r"[^\W\d]{4}")
_PART_OF_THE_TYPE = re.compile(r"[-–—−=+]+|[^\W\d]")  # A line on a dash or a lone letter is how it is drawn.
_LINE_BREAK = "\r\n"
_LONGEST_SHIFTED = 6
_LARGEST_TYPE = 40
_LONGEST_TERM = 16
_SLACK = 0.33  # Of the type's size: a little more than a space.


def _shifted_run(letters: Letters, first: Letter) -> range:
    """Return the characters from this one on that share its size and baseline."""
    stop = first.at + 1
    while stop < len(letters.printed) and not letters.printed[stop].isspace() and stop - first.at <= _LONGEST_SHIFTED:
        following = letters.letter(stop)
        if abs(following.baseline - first.baseline) > 0.1 * first.size or following.size != first.size:
            break
        stop += 1
    return range(first.at, stop)


def _rejoin(letters: Letters, at: int, base: Letter) -> bool:
    """Take out a line break at this index if the base's line goes on after it, and say whether it does."""
    after = at + len(_LINE_BREAK) if letters.printed.startswith(_LINE_BREAK, at) else at
    following = next(
        (each for each in range(after, min(after + 3, len(letters.printed))) if letters.printed[each] != " "), None
    )
    if following is None or abs(letters.letter(following).baseline - base.baseline) > 0.1 * base.size:
        return False
    letters.take_out(range(at, after))
    if after > at and letters.box(following).left - letters.box(at - 1).right > 0.15 * base.size:
        letters.rewrite([at], " ")
    return True


def write_powers(letters: Letters) -> None:
    """Write small raised or lowered characters as "²" or "₂", so that 5² is not read as 52."""
    done = 0
    for gap in _MAY_BE_SHIFTED.finditer(letters.printed):
        if gap.start() <= done or letters.printed[gap.start() - 1].isspace():
            continue
        base, first = letters.letter(gap.start() - 1), letters.letter(gap.end())
        if not (0.45 * base.size < first.size < 0.87 * base.size and abs(first.left - base.right) < 0.2 * base.size):
            continue
        rise, run = (base.baseline - first.baseline) / base.size, _shifted_run(letters, first)
        if len(run) > _LONGEST_SHIFTED or not (0.2 < rise < 0.7 or -0.4 < rise < -0.07):
            continue
        text = letters.words(run)
        # A large numeral may only stand beside some smaller words.
        if _rejoin(letters, run.stop, base) or not text.isalpha() or len(text) < 3:
            letters.rewrite(run, notation.raised(text) if rise > 0 else notation.lowered(text))
            letters.take_out(range(*gap.span()))
            done = run.stop - 1


def _spans(stroke: Box, under: list[Letter]) -> bool:
    """Say whether a stroke starts and ends where some letters do, and they leave no wide gap."""
    in_order, size = sorted(under, key=lambda each: each.left), max(each.size for each in under)
    beyond = in_order[0].left - stroke.left, stroke.right - in_order[-1].right
    ends_with_them = all(-_SLACK * size / 2 < each < _SLACK * size + 0.5 for each in beyond)
    return ends_with_them and all(b.left - a.right < 2 * size for a, b in pairwise(in_order))


def _struck_by(letters: Letters, stroke: Stroke) -> list[Letter]:
    """Return the letters that a line strikes out. Unless it crosses several words, it must be in their colour."""
    box = stroke.box
    middle = (box.top + box.bottom) / 2
    near = letters.between(box.left, box.right, middle, middle + _LARGEST_TYPE / 2)
    crossed = [each for each in near if 0.15 < (each.baseline - middle) / each.size < 0.5]
    if not (crossed and _spans(box, crossed)):
        return []
    words = letters.words(letters.with_spaces(each.at for each in crossed))
    is_in_their_colour = stroke.has_colour_of(raw.FPDFText_GetTextObject(letters.text, crossed[0].at))
    if _PART_OF_THE_TYPE.fullmatch(words) or not (is_in_their_colour or words.count(" ") > 1):
        return []
    return crossed


def _write_fraction(letters: Letters, bar: Box) -> None:
    """Write as "1/2" what stands over and under a stroke, if they follow each other in the file and fit it."""
    near = letters.between(bar.left, bar.right, bar.top - _LARGEST_TYPE / 2, bar.top + _LARGEST_TYPE)
    over = [each for each in near if 0.15 < (bar.top - each.baseline) / each.size < 0.9]
    under = [each for each in near if 0.5 < (each.baseline - bar.top) / each.size < 1.5]
    if not (0 < len(over) <= _LONGEST_TERM and 0 < len(under) <= _LONGEST_TERM):
        return
    if under[0].at <= over[-1].at or letters.printed[over[-1].at + 1 : under[0].at].strip():
        return
    is_centred = abs(over[0].left + over[-1].right - under[0].left - under[-1].right) < over[0].size
    above, below = (letters.words(range(part[0].at, part[-1].at + 1)) for part in (over, under))
    if is_centred and (_spans(bar, over) or _spans(bar, under)) and not all(map(_WORD.search, (above, below))):
        start, stop = over[0].at, under[-1].at + 1
        start -= len(_LINE_BREAK) if letters.printed.endswith(_LINE_BREAK, 0, start) else 0
        fraction = f"{notation.grouped(above)}/{notation.grouped(below)}"
        on_the_line = Box(bar.left, bar.top, bar.right, bar.top + 0.3 * over[0].size)
        if letters.insert(on_the_line, fraction):
            following = next((at for at in letters.places() if at >= stop), stop - 1)
            goes_on = abs(letters.letter(following).baseline - on_the_line.bottom) < 0.5 * over[0].size
            letters.take_out(range(start, following if goes_on else stop))
        else:
            letters.rewrite(range(over[0].at, stop), fraction)


def read_strokes(letters: Letters, strokes: list[Stroke]) -> bool:
    """Leave out the words that a line is drawn through, and write out fractions. Say whether any were struck out."""
    any_struck = False
    for stroke in (each for each in strokes if each.box.right - each.box.left > each.box.bottom - each.box.top):
        if struck := _struck_by(letters, stroke):
            letters.rewrite(each.at for each in struck)
            any_struck = True
        else:
            _write_fraction(letters, stroke.box)
    return any_struck
