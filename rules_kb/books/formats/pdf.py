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
from rules_kb.books.formats import ocr
from rules_kb.books.formats.layout import blocks_of
from rules_kb.books.language import is_garbled
from rules_kb.books.models import BookError, Box, Document, Line, Progress, Sheet
from rules_kb.books.prose import tidy

_LINE = re.compile(r"[^\s\ufffe\x02][^\r\n\ufffe\x02]*[\ufffe\x02]?")  # PDFium ends a hyphenated line with either.
_WORD = re.compile(r"\S+")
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


def _placer(page: pdfium.PdfPage) -> Callable[[tuple[float, ...]], Box]:
    """Return a function from the file's coordinates to the page as shown, which may be cropped and turned."""
    width, height = (round(side * _GRID) for side in page.get_size())
    x, y = ctypes.c_int(), ctypes.c_int()

    def point(across: float, up: float) -> tuple[float, float]:
        raw.FPDF_PageToDevice(page, 0, 0, width, height, 0, across, up, x, y)
        return x.value / _GRID, y.value / _GRID

    def place(edges: tuple[float, ...]) -> Box:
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
    """Return a character for each of PDFium's indexes, which its quicker call does not always give."""
    quick: str = text.get_text_range()
    if len(quick) == text.count_chars():
        return quick
    return "".join(chr(min(raw.FPDFText_GetUnicode(text, at), 0x10FFFF)) for at in range(text.count_chars()))


def _runs(page: pdfium.PdfPage, text: pdfium.PdfTextPage, characters: str) -> Iterator[tuple[int, int, Box]]:
    """Yield the runs of words that stand side by side. PDFium's own lines may wrap, or reach into another column."""
    place = _placer(page)
    for line in _LINE.finditer(characters):
        run: tuple[int, int, Box] | None = None
        for word in _WORD.finditer(characters, *line.span()):
            first, last = (text.get_charbox(at, loose=True) for at in (word.start(), word.end() - 1))
            box = place((*map(min, first[:2], last[:2]), *map(max, first[2:], last[2:])))
            if run:
                wraps = box.top > (run[2].top + run[2].bottom) / 2 and box.right < run[2].right
                if not wraps and box.left - run[2].right < 1.5 * (box.bottom - box.top):
                    run = run[0], word.end(), run[2].around(box)
                    continue
                yield run
            run = word.start(), word.end(), box
        if run:
            yield run


def _lines(page: pdfium.PdfPage, text: pdfium.PdfTextPage, characters: str) -> Iterator[Line]:
    """Yield a page's lines. Text that is too small to read, or lies off the page, is part of the art."""
    width, height = page.get_size()
    for start, stop, box in _runs(page, text, characters):
        if printed := [at for at in range(start, stop) if characters[at].isalnum()]:
            types = sorted(_type_at(text, printed[at]) for at in (0, len(printed) // 2, -1))
            size, font = types[1]
            line = tidy(re.sub("[\ufffe\x02]", "-", characters[start:stop]))
            on_page = box.right > 0 and box.left < width and box.bottom > 0 and box.top < height
            if line and max(size, (box.bottom - box.top) / 1.5) >= _SMALLEST_TYPE and on_page:
                yield Line(
                    line, box, max(size, _SMALLEST_TYPE), font if len({name for _, name in types}) == 1 else None
                )


def _is_picture(page: pdfium.PdfPage, lines: list[Line]) -> bool:
    """Say whether a page is a picture. A scan may have a watermark's worth of real text, and outlines have none."""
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
    """Read a PDF's text, and the pictures of pages that have none if the `ocr` extra is installed."""
    with closing(_opened(path)) as pdf:
        if len(pdf) > limits.PAGES:
            raise BookError(f"The PDF has {len(pdf):,} pages, and the limit is {limits.PAGES:,}.")
        sheets, pictures, garbled, length = [], [], [], 0
        for number in range(len(pdf)):
            progress(0.2 * number / len(pdf), f"Reading page {number + 1} of {len(pdf)}")
            try:
                with closing(pdf[number]) as page, closing(page.get_textpage()) as text:
                    characters = _characters(text)
                    is_unreadable = is_garbled(characters)
                    lines = [] if is_unreadable else list(_lines(page, text, characters))
                    if is_unreadable:
                        garbled.append(number)
                    elif _is_picture(page, lines):
                        pictures.append(number)
                    sheets.append(Sheet(page.get_width(), page.get_height(), lines))
            except pdfium.PdfiumError:
                raise BookError(f"The PDF is damaged at page {number + 1}. Download or save it again.") from None
            length += len(characters)
            if length > limits.CHARACTERS:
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
