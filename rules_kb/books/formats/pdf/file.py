"""A whole PDF: its text, the pages that have to be read from their pictures, and a page as a picture."""

import re
from collections import Counter
from contextlib import closing
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL.Image import Image

from rules_kb.books import limits
from rules_kb.books.formats import length, notation, ocr
from rules_kb.books.formats.pdf.assembly import blocks_of_pages
from rules_kb.books.formats.pdf.drawn import string
from rules_kb.books.formats.pdf.page import Page, read_page, sheet_of
from rules_kb.books.models import BookError, Document, Progress

_FEW_LETTERS = 100
_TRIES = 4  # Pages of text that OCR may fail on, with none read, before the rest are given up.
_DIGITS = re.compile(r"\d+")
_LANGUAGE_IN_A_NAME = re.compile(r"(?<=[-_. (])(?:ru|bg|he|ko|th)(?=\)?\.pdf$)", re.IGNORECASE)


def _opened(path: Path) -> pdfium.PdfDocument:
    try:
        pdf = pdfium.PdfDocument(path)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise BookError("The PDF is encrypted. Open it with its password, and save a copy with none.") from None
        raise BookError("The PDF is cut short or damaged. Download or save it again.") from None
    pdf.init_forms()
    return pdf


def _drawn(page: pdfium.PdfPage, longest_side: int) -> Image:
    image: Image = page.render(scale=longest_side / max(page.get_size())).to_pil()
    return image.convert("RGB")


def _listed(pages: list[int]) -> str:
    numbers = ", ".join(str(page + 1) for page in pages[:8]) + (" and more" if len(pages) > 8 else "")
    return f"page {numbers}" if len(pages) == 1 else f"pages {numbers}"


def _pages(pdf: pdfium.PdfDocument, progress: Progress) -> list[Page]:
    if len(pdf) > limits.PAGES:
        raise BookError(f"The PDF has {len(pdf):,} pages, and the limit is {limits.PAGES:,}.")
    pages, characters = [], 0
    for number in range(len(pdf)):
        progress(0.2 * number / len(pdf), f"Reading page {number + 1} of {len(pdf)}")
        try:
            with closing(pdf[number]) as page:
                pages.append(read_page(page, number + 1))
        except pdfium.PdfiumError:
            raise BookError(f"The PDF is damaged at page {number + 1}. Download or save it again.") from None
        characters += sum(len(line.text) for line in pages[-1].sheet.lines)
        length.check(characters)
    if not any(page.headings for page in pages):
        for bookmark in pdf.get_toc():
            if (place := bookmark.get_dest()) and (index := place.get_index()) is not None and index < len(pages):
                pages[index].headings.append((bookmark.get_title(), bookmark.level + 1))
    return pages


def _pictures(pages: list[Page]) -> list[int]:
    """Return the pages that are only a picture. A scan may have a watermark, which is short or on several pages.

    In a book that is mostly text, covers and art with a title are not worth reading or remarking on.
    """
    texts = [{_DIGITS.sub("", line.text) for line in page.sheet.lines} for page in pages]
    uses = Counter(text for each in texts for text in each)
    own = [sum(len(text) for text in each if uses[text] == 1) for each in texts]
    whole = [sum(map(len, each)) for each in texts]
    pictures = [
        at
        for at, page in enumerate(pages)
        if page.has_art and own[at] <= _FEW_LETTERS and whole[at] <= 3 * _FEW_LETTERS
    ]
    if len(pictures) > len(pages) / 3:
        return pictures
    return [at for at in pictures if 0 < at < len(pages) - 1 and not own[at]]


def _other_script(pdf: pdfium.PdfDocument, pages: list[Page], name: str) -> str | None:
    """Return a script that OCR cannot read, if the file's name, title, language or few words point to one."""
    words = " ".join(line.text for page in pages for line in page.sheet.lines)[:2000]
    named = _LANGUAGE_IN_A_NAME.search(name)
    language = named[0] if named else string(raw.FPDFCatalog_GetLanguage, pdf)
    return ocr.other_script(f"{name} {pdf.get_metadata_value('Title')} {words}", language)


def _read_pictures(pdf: pdfium.PdfDocument, pages: list[Page], numbers: list[int], progress: Progress) -> list[int]:
    """Read these pages from their pictures, and return those on which words were made out."""
    read: list[int] = []
    failures = 0
    for done, number in enumerate(numbers):
        if failures >= _TRIES and not read:
            break
        progress(0.2 + 0.7 * done / len(numbers), f"Reading the picture of page {number + 1}")
        with closing(pdf[number]) as page:
            sheet = ocr.sheet_in(_drawn(page, ocr.LONGEST_SIDE), sheet_of(page, []))
        if sheet is None:
            failures += 1
        elif sheet.lines:
            pages[number] = Page(sheet, sheet.lines)
            read.append(number)
    return read


def read_pdf(path: Path, progress: Progress, name: str) -> Document:
    """Read a PDF's text, and the pictures of pages that have none if the `ocr` extra is installed."""
    with closing(_opened(path)) as pdf:
        pages = _pages(pdf, progress)
        garbled, pictures = [number for number, page in enumerate(pages) if page.is_garbled], _pictures(pages)
        unread, script = sorted(garbled + pictures), _other_script(pdf, pages, name)
        read = _read_pictures(pdf, pages, unread, progress) if ocr.is_installed() else []
    unread = [number for number in unread if number not in read]
    advice = ocr.cannot_read(script) if script or ocr.is_installed() else ocr.how_to_install()
    if len(unread) > len(pages) / 2:
        cause = "The PDF's text is garbled" if len(garbled) > len(pictures) else "The PDF is a scan, with no text"
        raise BookError(f"{cause}. {advice}")
    notes = []
    if read:
        notes.append(f"Text on {_listed(read)} was read from pictures, so check numbers against the page.")
    if len(unread) > len(pages) / 3 or set(unread) & set(garbled):
        notes.append(f"No text could be read on {_listed(unread)}. {advice}")
    elif unread:
        notes.append(f"There are only pictures on {_listed(unread)}, so any rules there are not searched.")
    if any(page.has_struck_words for page in pages):
        notes.append(notation.STRUCK_OUT)
    return Document(blocks_of_pages(pages), [page.sheet for page in pages], notes)


def picture(path: Path, page_number: int, longest_side: int, turn: int | None = None) -> Image:
    """Return a page as a picture, at its own rotation unless given another."""
    with closing(_opened(path)) as pdf, closing(pdf[page_number - 1]) as page:
        if turn is not None:
            page.set_rotation(turn)
        return _drawn(page, longest_side)
