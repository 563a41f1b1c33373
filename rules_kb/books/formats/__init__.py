"""Reading a file into its paragraphs and headings. Nothing that a file links to is ever fetched."""

import zipfile
from pathlib import Path

from rules_kb.books import limits
from rules_kb.books.formats import length
from rules_kb.books.formats.footnotes import with_typed_footnotes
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
        raise BookError(f"The file is over the limit of {limits.FILE_BYTES / 1e6:,.0f} MB.")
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
        raise BookError(f"The file is over the limit for text, which is {limits.TEXT_FILE_BYTES / 1e6:.0f} MB.")
    return _BY_SUFFIX[suffix]


def _read_text(content: bytes, kind: str) -> Document:
    from rules_kb.books.formats.decoding import decoded

    source = decoded(content)
    if kind == "text":
        from rules_kb.books.formats.plain import read_plain

        length.check_text(source)
        return Document(read_plain(source))
    length.check_markup(source)
    length.check_tags(source)
    from rules_kb.books.formats.web.page import read_html

    if kind == "markdown":
        from rules_kb.books.formats.markdown import as_html

        return read_html(as_html(source))
    from rules_kb.books.formats.web.placeholders import with_placeholders_escaped

    return read_html(with_placeholders_escaped(source, "&lt;", is_html=True))


def read(path: Path, kind: str, progress: Progress, name: str = "") -> Document:
    """Read a file of this kind, which its owner knows by `name`. Each format's library is imported only if needed."""
    if kind == "pdf":
        from rules_kb.books.formats.pdf.file import read_pdf

        document = read_pdf(path, progress, name)
    elif kind == "docx":
        from rules_kb.books.formats.word.file import read_word

        document = read_word(path)
    else:
        document = _read_text(path.read_bytes(), kind)
    if kind != "pdf":
        document.blocks = with_typed_footnotes(document.blocks)
    text = " ".join(block.text for block in document.blocks)
    length.check(len(text))
    if not any(map(str.isalpha, text)):
        raise BookError("The file has no words in it. If its pages are pictures, save it as a PDF and add that.")
    if is_garbled(text):
        raise BookError("The file's text is garbled. Save it again from the original, as UTF-8 or as a PDF.")
    return document
