"""Reading a Word file."""

import io
import zipfile
import zlib
from pathlib import Path

import mammoth
from lxml import etree

from rules_kb.books.formats import length
from rules_kb.books.formats.web.page import read_html
from rules_kb.books.formats.word import objects, paragraphs
from rules_kb.books.formats.word.elements import Element, W
from rules_kb.books.formats.word.lists import Lists
from rules_kb.books.formats.word.styles import Styles
from rules_kb.books.models import BookError, Document

_DAMAGED = "The Word file is damaged. Save it again, or as a PDF."
_EMBEDDED = "The Word file holds another document that cannot be read. Open it in Word and save it again."
_LARGEST_XML = 300_000_000
_STRICT_NAMES = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W.strip("{}").encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/": b"http://schemas.openxmlformats.org/officeDocument/2006/",
}


def _parts(path: Path) -> dict[str, bytes]:
    """Return the file's XML by name, in the usual dialect. Its pictures are not needed."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = [each for each in archive.infolist() if each.filename.endswith((".xml", ".rels"))]
            if sum(each.file_size for each in members) > _LARGEST_XML:
                raise BookError(f"The Word file unpacks to over the limit of {_LARGEST_XML / 1e6:.0f} MB of text.")
            parts = {each.filename: archive.read(each) for each in members}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise BookError(_DAMAGED) from None
    for strict, usual in _STRICT_NAMES.items():
        parts = {name: content.replace(strict, usual) for name, content in parts.items()}
    return parts


def _parsed(content: bytes | None) -> Element | None:
    try:
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        return etree.fromstring(content, parser) if content else None
    except etree.XMLSyntaxError:
        raise BookError(_DAMAGED) from None


def _prepared(parts: dict[str, bytes]) -> tuple[io.BytesIO, str]:
    """Return a copy of the file that Mammoth reads truly, and the map of its styles."""
    styles = Styles(_parsed(parts.pop("word/styles.xml", None)))
    lists = Lists(_parsed(parts.pop("word/numbering.xml", None)), styles)
    comments = _parsed(parts.pop("word/comments.xml", None))
    elements: dict[str, str] = {}
    with zipfile.ZipFile(copy := io.BytesIO(), "w") as archive:
        for name, content in sorted(parts.items()):
            if name.startswith(("word/document", "word/footnotes", "word/endnotes")):
                length.check_markup(content.decode("utf-8", "ignore"))
                if (root := _parsed(content)) is None:
                    raise BookError(_DAMAGED)
                if root.find(f".//{W}altChunk") is not None:
                    raise BookError(_EMBEDDED)
                objects.write_as_text(root, comments)
                elements |= paragraphs.settle(root, styles, lists)
                content = etree.tostring(root, encoding="utf-8")
            archive.writestr(name, content)
    return copy, "\n".join(f"p.{style} => {element}:fresh" for style, element in elements.items())


def read_word(path: Path) -> Document:
    copy, style_map = _prepared(_parts(path))
    try:
        html = mammoth.convert_to_html(copy, style_map=style_map).value
    except (MemoryError, RecursionError):
        raise
    except Exception:  # Errors of expat and of Mammoth itself.
        raise BookError(_DAMAGED) from None
    return read_html(html)
