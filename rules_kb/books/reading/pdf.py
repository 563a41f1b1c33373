"""A PDF's lines of text with their places, and its pages as pictures. PDFium is not safe to share between threads."""

import ctypes
import re
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL.Image import Image

from rules_kb.books import limits
from rules_kb.books.language import is_garbled
from rules_kb.books.models import BookError, Box, Document, Line, Progress, Sheet
from rules_kb.books.prose import tidy
from rules_kb.books.reading import ocr
from rules_kb.books.reading.layout import blocks_of

_LINE = re.compile(r"[^\s\ufffe\x02][^\r\n\ufffe\x02]*[\ufffe\x02]?")  # PDFium ends a hyphenated line with either.
_SMALLEST_TYPE = 3.5
_FEW_LETTERS = 100
_GRID = 16


def _opened(path: Path) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(path)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise BookError("The PDF is encrypted. Open it with its password, and save a copy with none.") from None
        raise BookError("The PDF is cut short or damaged. Download or save it again.") from None


def _placer(page: pdfium.PdfPage) -> Callable[[tuple[float, float, float, float]], Box]:
    """From the file's coordinates to the page as shown, which may be cropped and turned."""
    width, height = (round(side * _GRID) for side in page.get_size())
    x, y = ctypes.c_int(), ctypes.c_int()

    def point(across: float, up: float) -> tuple[float, float]:
        raw.FPDF_PageToDevice(page, 0, 0, width, height, 0, across, up, x, y)
        return x.value / _GRID, y.value / _GRID

    def place(edges: tuple[float, float, float, float]) -> Box:
        (x1, y1), (x2, y2) = point(*edges[:2]), point(*edges[2:])
        return Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))

    return place


def _type_at(text: pdfium.PdfTextPage, at: int) -> tuple[float, str]:
    matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(128)
    raw.FPDFText_GetMatrix(text, at, matrix)
    raw.FPDFText_GetFontInfo(text, at, name, len(name), None)
    size = abs(raw.FPDFText_GetFontSize(text, at) * complex(matrix.c, matrix.d))
    return round(size, 1), name.value.decode("latin-1").rpartition("+")[2]


def _characters(text: pdfium.PdfTextPage) -> str:
    """One for each of PDFium's indexes, which its quicker call does not always give."""
    quick: str = text.get_text_range()
    if len(quick) == text.count_chars():
        return quick
    return "".join(chr(min(raw.FPDFText_GetUnicode(text, at), 0x10FFFF)) for at in range(text.count_chars()))


def _lines(page: pdfium.PdfPage, text: pdfium.PdfTextPage, characters: str) -> Iterator[Line]:
    place, (width, height) = _placer(page), page.get_size()
    for found in _LINE.finditer(characters):
        printed = [found.start() + at for at, mark in enumerate(found[0]) if mark.isalnum()]
        if not printed:
            continue
        # PDFium hands over a paragraph's lines as one where they touch, so each word's place is looked at.
        words = [(word.start() + found.start(), word.end() + found.start()) for word in re.finditer(r"\S+", found[0])]
        rows: list[tuple[int, int, Box]] = []
        for start, stop in words:
            box = place(text.get_charbox(start, loose=True))
            if rows and not (box.top > (rows[-1][2].top + rows[-1][2].bottom) / 2 and box.right < rows[-1][2].right):
                rows[-1] = rows[-1][0], stop, rows[-1][2].around(box)
            else:
                rows.append((start, stop, box))
        for start, stop, box in rows:
            inside = [at for at in printed if start <= at < stop] or [start]
            types = sorted(_type_at(text, inside[at]) for at in (0, len(inside) // 2, -1))
            size, font = types[1]
            box = box.around(place(text.get_charbox(stop - 1, loose=True)))
            line = tidy(re.sub("[\ufffe\x02]", "-", characters[start:stop]))
            if (
                line
                and size >= _SMALLEST_TYPE
                and box.right > 0
                and box.left < width
                and box.bottom > 0
                and box.top < height
            ):
                yield Line(line, box, size, font if len({name for _, name in types}) == 1 else None)


def _is_picture(page: pdfium.PdfPage, lines: list[Line]) -> bool:
    """A scan may have a watermark's worth of real text, and type turned into outlines has none."""
    if not lines:
        return bool(raw.FPDFPage_CountObjects(page))
    if sum(len(line.text) for line in lines) > _FEW_LETTERS:
        return False
    images = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=1))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in images)
    return bool(area > page.get_width() * page.get_height() / 2)


def _drawn(page: pdfium.PdfPage, longest_side: int) -> Image:
    image: Image = page.render(scale=longest_side / max(page.get_size())).to_pil()
    return image.convert("RGB")


def _listed(pages: list[int]) -> str:
    numbers = ", ".join(str(page + 1) for page in pages[:8]) + (" and more" if len(pages) > 8 else "")
    return f"page {numbers}" if len(pages) == 1 else f"pages {numbers}"


def read_pdf(path: Path, progress: Progress) -> Document:
    with closing(_opened(path)) as pdf:
        if len(pdf) > limits.PAGES:
            raise BookError(f"The PDF has {len(pdf):,} pages, and the limit is {limits.PAGES:,}.")
        sheets, pictures, garbled, length = [], [], [], 0
        for number in range(len(pdf)):
            progress(0.2 * number / len(pdf), f"Reading page {number + 1} of {len(pdf)}")
            try:
                with closing(pdf[number]) as page, closing(page.get_textpage()) as text:
                    characters = _characters(text)
                    lines = [] if (bad := is_garbled(characters)) else list(_lines(page, text, characters))
                    if bad:
                        garbled.append(number)
                    elif _is_picture(page, lines):
                        pictures.append(number)
                    sheets.append(Sheet(*page.get_size(), lines))
            except pdfium.PdfiumError:
                raise BookError(f"The PDF is damaged at page {number + 1}. Download or save it again.") from None
            if (length := length + len(characters)) > limits.CHARACTERS:
                raise BookError(f"The book has more than the limit of {limits.CHARACTERS:,} characters.")
        # Most books have a cover or some art with no text, which is not worth reading or remarking on.
        unread = sorted(garbled + pictures) if len(pictures) > len(pdf) / 3 else garbled
        notes = []
        if unread and ocr.is_installed():
            for done, number in enumerate(unread):
                progress(0.2 + 0.7 * done / len(unread), f"Reading the picture of page {number + 1}")
                with closing(pdf[number]) as page:
                    lines = ocr.lines_in(_drawn(page, ocr.LONGEST_SIDE), sheets[number].width)
                sheets[number] = sheets[number]._replace(lines=lines)
            if not any(sheet.lines for sheet in sheets):
                raise BookError("The PDF's pages are pictures, and no words could be made out in them.")
            notes.append(f"Text on {_listed(unread)} was read from pictures, so check numbers against the page.")
        elif len(unread) > len(pdf) / 2:
            cause = "The PDF's text is garbled" if len(garbled) > len(pictures) else "The PDF is a scan, with no text"
            raise BookError(f"{cause}. {ocr.how_to_install()}")
        elif unread:
            notes.append(f"No text could be read on {_listed(unread)}. {ocr.how_to_install()}")
    return Document(blocks_of(sheets), sheets, notes)


def picture(path: Path, page_number: int, longest_side: int) -> Image:
    with closing(_opened(path)) as pdf, closing(pdf[page_number - 1]) as page:
        return _drawn(page, longest_side)
