"""Telling a word in angle brackets, as in "pay <cost> coins", from a tag."""

import re

from lxml.html.defs import tags as html_tags

_OPENING = re.compile(r"<(?:!--|([A-Za-z][\w-]*)(?:\s[^<>=]*)?(?<!/)>)")
_CLOSING = re.compile(r"-->|</([A-Za-z][\w-]*)")
_NEED_NO_END = frozenset(["br", "hr", "wbr", "p", "li", "dt", "dd", "thead", "tbody", "tr", "th", "td"])
_SWALLOWING = frozenset(["title", "script", "style", "textarea", "select", "button", "iframe", "s", "del", "strike"])


def with_placeholders_escaped(source: str, less_than: str, *, is_html: bool) -> str:
    """Put `less_than` for the "<" of each would-be tag that has no attributes and is never closed.

    In a file that `is_html`, HTML's own tags may be left open, except those that would take the rest of the book.
    """
    may_stay_open = (html_tags | _NEED_NO_END) - _SWALLOWING if is_html else _NEED_NO_END
    last_closed = {(found[1] or "").lower(): found.start() for found in _CLOSING.finditer(source)}

    def escaped(opening: re.Match[str]) -> str:
        name = (opening[1] or "").lower()
        if name in may_stay_open or last_closed.get(name, -1) > opening.start():
            return opening[0]
        return less_than + opening[0][1:]

    return _OPENING.sub(escaped, source)
