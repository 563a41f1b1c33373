"""Reading a file into its paragraphs and headings. Nothing that a file links to is ever fetched."""

import zipfile
from pathlib import Path

from rules_kb.books import limits
from rules_kb.books.language import is_garbled
from rules_kb.books.models import BookError, Document, Progress

KINDS = "PDF, Word (.docx), HTML, Markdown or plain text"
_BY_SUFFIX = {
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys([".md", ".markdown"], "markdown"),
    **dict.fromkeys([".txt", ".text", ""], "text"),
}
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old Word file (.doc), or one with a password. Save it as .docx or PDF, with no password",
    b"{\\rtf": "rich text (.rtf). Save it as .docx or PDF",
    b"\x89PNG": "a picture. Make one PDF of the pages' pictures",
    b"\xff\xd8\xff": "a picture. Make one PDF of the pages' pictures",
}


def _word_or_refusal(path: Path) -> str:
    try:
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
    except zipfile.BadZipFile:
        raise BookError("The file is cut short or damaged. Download or save it again.") from None
    if not any(name.startswith("word/") for name in names):
        raise BookError(f"The file is an archive or another kind of document. A book must be {KINDS}.")
    return "docx"


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise BookError(f"The file is {size / 1e6:,.0f} MB, and the limit is {limits.FILE_BYTES / 1e6:,.0f} MB.")
    if not size:
        raise BookError("The file is empty.")


def kind_of(path: Path, name: str) -> str:
    """Tell a file's format by its first bytes, or else by the `name` that its owner knows it by."""
    size = path.stat().st_size
    check_size(size)
    with path.open("rb") as file:
        start = file.read(1024)
    suffix = Path(name).suffix.lower()
    if start.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in start):
        return "pdf"
    if start.startswith(b"PK\x03\x04"):
        return _word_or_refusal(path)
    for opening, what in _OTHER_KINDS.items():
        if start.startswith(opening):
            raise BookError(f"The file is {what}, and add that.")
    if suffix in (".pdf", ".docx"):
        raise BookError(f"The file is named {suffix}, but it is something else inside. Download or save it again.")
    if suffix not in _BY_SUFFIX:
        raise BookError(f"A {suffix[:12]} file cannot be read. A book must be {KINDS}.")
    if size > limits.TEXT_FILE_BYTES:
        raise BookError(
            f"The file is {size / 1e6:,.0f} MB, and the limit for text is {limits.TEXT_FILE_BYTES / 1e6:.0f} MB."
        )
    return _BY_SUFFIX[suffix]


def _decoded(path: Path) -> str:
    from bs4 import UnicodeDammit

    # By its byte-order mark, or else the first of these that fits. A detector's guess can take good UTF-8 for Cyrillic.
    text = UnicodeDammit(path.read_bytes(), user_encodings=["utf-8", "windows-1252", "latin-1"]).unicode_markup or ""
    if "\0" in text.rstrip("\0"):
        raise BookError("The file is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8.")
    return text.replace("\xa0", " ")


def read(path: Path, kind: str, progress: Progress) -> Document:
    """Read a file of this kind. Each format's library is imported only when it is needed, to save time."""
    if kind == "pdf":
        from rules_kb.books.formats.pdf import read_pdf

        document = read_pdf(path, progress)
    elif kind == "text":
        from rules_kb.books.formats.plain import read_plain

        document = Document(read_plain(_decoded(path)))
    else:
        from rules_kb.books.formats import markup

        source = markup.from_word(path) if kind == "docx" else _decoded(path)
        document = Document(markup.read_html(markup.from_markdown(source) if kind == "markdown" else source))
    text = " ".join(block.text for block in document.blocks)
    if len(text) > limits.CHARACTERS:
        raise BookError(f"The book has {len(text):,} characters, and the limit is {limits.CHARACTERS:,}.")
    if not any(map(str.isalpha, text)):
        raise BookError("The file has no words in it. If its pages are pictures, save it as a PDF and add that.")
    if is_garbled(text):
        raise BookError("The file's text is garbled. Save it again from the original, as UTF-8 or as a PDF.")
    return document
