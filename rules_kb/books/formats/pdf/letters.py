"""A page's characters, with where each stands, and the changes that are made to how they read."""

import ctypes
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rules_kb.books.formats.pdf.drawn import Placer
from rules_kb.books.models import Box
from rules_kb.books.prose import tidy

_HYPHEN_AT_A_LINE_END = re.compile("[\ufffe\x02]")
_PRINTED = re.compile(r"\S")
# What Word's font Symbol has at these private codes.
_SYMBOLS = dict(
    zip("\uf0b4\uf0b8\uf02b\uf02d\uf03d\uf03c\uf03e\uf0a3\uf0b3\uf0b9\uf0b1\uf0ae", "×÷+−=<>≤≥≠±→", strict=True)
)
_SYMBOL = re.compile(f"[{''.join(_SYMBOLS)}]")
# A picture font with no map to Unicode gives the key that was typed, such as "u" for a diamond.
_LONE_KEY = re.compile(r"(?<!\S)[^\s\u2400-\uffff](?![^\s.,;:])")
_PICTURE_FONT = re.compile("dingbat|wingding|webding", re.IGNORECASE)
_REACH = 2.5


class Letter(NamedTuple):
    """Where the character at one of PDFium's indexes stands on the page as shown."""

    at: int
    left: float
    right: float
    baseline: float
    size: float


class Letters:
    """`printed` has a character for each of PDFium's indexes, and so two for one beyond U+FFFF."""

    def __init__(self, page: pdfium.PdfPage, text: pdfium.PdfTextPage) -> None:
        self.text, self.placer = text, Placer(page)
        self.printed: str = text.get_text_range()
        if len(self.printed) != text.count_chars():
            codes = (raw.FPDFText_GetUnicode(text, at) for at in range(text.count_chars()))
            self.printed = "".join(chr(min(code, 0x10FFFF)) for code in codes)
        self.reaches: dict[int, float] = {}  # The right edge of what has been inserted after a character.
        self._read_as = list(self.printed)
        for symbol in _SYMBOL.finditer(self.printed):
            if "symbol" in self.type_at(symbol.start())[1].lower():
                self._read_as[symbol.start()] = _SYMBOLS[symbol[0]]
        for at in (key.start() for key in _LONE_KEY.finditer(self.printed)):
            if _PICTURE_FONT.search(self.type_at(at)[1]):
                self._read_picture(at)

    def _read_picture(self, at: int) -> None:
        """Read a picture that starts a line as a bullet, and leave any other out, with the space before it."""
        if self.printed[at - 1 : at] in ("", "\n"):
            self._read_as[at] = "•"
        else:
            self.rewrite([at - 1, at])

    def words(self, places: Iterable[int]) -> str:
        """Return how the characters at these indexes read."""
        halves = "".join(self._read_as[at] for at in places)
        whole = halves.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        return tidy(_HYPHEN_AT_A_LINE_END.sub("-", whole))

    def with_spaces(self, places: Iterable[int]) -> list[int]:
        """Return these indexes, each with those of the spaces and line breaks that follow it."""
        every = []
        for at in places:
            every.append(at)
            while self.printed[every[-1] + 1 : every[-1] + 2].isspace():
                every.append(every[-1] + 1)
        return every

    def is_bold(self, places: list[int]) -> bool:
        return all("bold" in self.type_at(at)[1].lower() for at in places[:1])

    def rewrite(self, places: Iterable[int], text: str = "") -> None:
        """Have some characters read as this text instead. They keep their room on the line."""
        for at in places:
            self._read_as[at], text = text, ""

    def take_out(self, places: Iterable[int]) -> None:
        """Have some characters take no room on any line, nor end one."""
        printed = list(self.printed)
        for at in places:
            printed[at], self._read_as[at] = " ", ""
        self.printed = "".join(printed)

    def insert(self, box: Box, text: str) -> bool:
        """Have some text read after the letter just to the left of a box, and say whether there is one."""
        before = [
            letter
            for baseline, row in self.rows.items()
            if box.top - 0.1 * row[0].size < baseline < box.bottom + 0.5 * row[0].size
            for letter in row
            if -0.3 * letter.size < box.left - self.reaches.get(letter.at, letter.right) < _REACH * letter.size
            and self.printed[letter.at] != " "
        ]
        if before:
            nearest = max(before, key=lambda each: each.right - 4 * abs(each.baseline - box.bottom))
            replaces_it = not self._read_as[nearest.at]
            self._read_as[nearest.at] += text if replaces_it else f" {text} "
            self.reaches[nearest.at] = max(box.right, self.reaches.get(nearest.at, 0))
        return bool(before)

    def box(self, at: int) -> Box:
        return self.placer.box(*self.text.get_charbox(at, loose=True))

    def _matrix(self, at: int) -> raw.FS_MATRIX:
        raw.FPDFText_GetMatrix(self.text, at, matrix := raw.FS_MATRIX())
        return matrix

    def _size(self, at: int) -> float:
        matrix = self._matrix(at)
        return float(abs(raw.FPDFText_GetFontSize(self.text, at) * complex(matrix.c, matrix.d)))

    def type_at(self, at: int) -> tuple[float, str]:
        """Return a character's size and font."""
        name = ctypes.create_string_buffer(128)
        raw.FPDFText_GetFontInfo(self.text, at, name, len(name), None)
        return round(self._size(at), 1), name.value.decode("latin-1").rpartition("+")[2]

    def turn_at(self, at: int) -> int:
        """Return by how many degrees the page must be turned for a character to be upright."""
        matrix, sign = self._matrix(at), math.copysign(1, raw.FPDFText_GetFontSize(self.text, at))
        return round(math.degrees(math.atan2(sign * matrix.b, sign * matrix.a)) / 90) * 90 % 360

    def letter(self, at: int) -> Letter:
        across, up, box = ctypes.c_double(), ctypes.c_double(), self.box(at)
        raw.FPDFText_GetCharOrigin(self.text, at, across, up)
        return Letter(at, box.left, box.right, self.placer.point(across.value, up.value)[1], self._size(at))

    def places(self) -> Iterator[int]:
        """Yield the index of each character that is not a space."""
        return (found.start() for found in _PRINTED.finditer(self.printed))

    @cached_property
    def rows(self) -> dict[int, list[Letter]]:
        """The letters on each baseline. Making this takes longer than reading the page, so few pages should."""
        rows = defaultdict(list)
        for letter in map(self.letter, self.places()):
            rows[round(letter.baseline)].append(letter)
        return rows

    def between(self, left: float, right: float, top: float, bottom: float) -> list[Letter]:
        """Return in order the letters whose middles are between two edges, and whose baselines are between two more."""
        rows = (row for baseline, row in self.rows.items() if top - 1 < baseline < bottom + 1)
        inside = (each for row in rows for each in row if left < (each.left + each.right) / 2 < right)
        return sorted(each for each in inside if top < each.baseline < bottom)
