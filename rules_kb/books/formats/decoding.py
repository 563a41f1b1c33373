"""From a file's bytes to its text."""

import re

import chardet
import webencodings

from rules_kb.books.models import BookError

_DECLARATION = re.compile(rb"""<(?:meta\s[^<>]*charset|\?xml\s[^<>]*encoding)\s*=\s*["']?\s*([\w:.-]+)""", re.I)
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_CONTEXT = 4_000
_QUOTES_AND_DASHES = re.compile("[–—‘’“”]")
_SAVE = "Open it, check its accents and quotation marks, and save it as UTF-8."


def _declared(content: bytes) -> str | None:
    """Return the codec for the older character set that a page declares, by the names that browsers know."""
    label = _DECLARATION.search(content)
    encoding = label and webencodings.lookup(label[1].decode())
    if encoding and encoding.name not in (*_UNICODE, "utf-16le", "utf-16be", "replacement", "x-user-defined"):
        return str(encoding.codec_info.name)
    return None


def _telling_part(content: bytes) -> bytes:
    """Return a file from a little before its first byte that is not ASCII, as chardet weighs only the start."""
    first = _NOT_ASCII.search(content)
    return content[max(0, first.start() - _CONTEXT) // 4 * 4 :] if first else content


def _check_is_not_mixed(content: bytes) -> None:
    """Refuse UTF-8 that has stray bytes. Any one encoding would garble a part of it."""
    text = content.decode("utf-8", "replace")
    strays = text.count("\ufffd")
    whole = len(text) - len(text.encode("ascii", "ignore")) - strays
    if strays and (whole >= strays or len(_QUOTES_AND_DASHES.findall(text)) > 1):
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise BookError(f"The file is UTF-8, but line {line} has a letter in another encoding. {_SAVE}")


def decoded(content: bytes) -> str:
    """Return a file's text. A declared character set is obeyed, unless the file has since been saved as Unicode."""
    declared = _declared(content)
    encoding = chardet.detect(
        _telling_part(content),
        max_bytes=len(content),
        prefer_superset=True,
        encoding_era=chardet.EncodingEra.ALL if declared else chardet.EncodingEra.MODERN_WEB,
        include_encodings=[declared, *_UNICODE] if declared else None,
        no_match_encoding=None,
    )["encoding"]
    if encoding is None:
        what = f"is not in {declared}, as it says that it is" if declared else "is not text, or is in no known encoding"
        raise BookError(f"The file {what}. {_SAVE}")
    if not encoding.lower().startswith("utf"):
        _check_is_not_mixed(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        raise BookError("The file is cut short in the middle of a letter. Download or save it again.") from None
    return text.removeprefix("\ufeff").replace("\xa0", " ")
