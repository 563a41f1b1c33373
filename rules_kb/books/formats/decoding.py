"""From a file's bytes to its text."""

import re

import chardet
from chardet import EncodingEra

from rules_kb.books.models import BookError

# With the old Mac and DOS encodings in the running, a short text in Windows-1252 is often taken for one of them.
_ERAS = EncodingEra.MODERN_WEB | EncodingEra.LEGACY_ISO
_QUOTES_AND_DASHES = re.compile("[–—‘’“”]")
_SAVE = "Open it, check its accents and quotation marks, and save it again as UTF-8."


def _check_is_not_mixed(content: bytes) -> None:
    """Refuse UTF-8 that has stray bytes. Any one encoding would garble a part of it."""
    text = content.decode("utf-8", "replace")
    strays = text.count("\ufffd")
    whole = len(text) - len(text.encode("ascii", "ignore")) - strays
    if strays and (whole >= strays or len(_QUOTES_AND_DASHES.findall(text)) > 1):
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise BookError(f"Line {line} has a letter that was saved in another way than the rest of the file. {_SAVE}")


def decoded(content: bytes) -> str:
    """Return a file's text. chardet obeys a character set that a page declares, unless it was since saved as UTF-8."""
    encoding = chardet.detect(
        content, max_bytes=len(content), prefer_superset=True, encoding_era=_ERAS, no_match_encoding=None
    )["encoding"]
    if encoding is None:
        raise BookError(f"The file is not text. {_SAVE}")
    if not encoding.lower().startswith("utf"):
        _check_is_not_mixed(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        raise BookError("The file is cut short in the middle of a letter. Download or save it again.") from None
    return text.removeprefix("\ufeff").replace("\xa0", " ")
