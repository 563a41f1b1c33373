"""Refusing a book that is too long, before the time is spent to read it."""

import re

from rules_kb.books import limits
from rules_kb.books.models import BookError

_NOT_TEXT = re.compile(
    r"<(script|style|svg)\b.*?(?:</\1|\Z)|<!--.*?(?:-->|\Z)|<[A-Za-z/][^<>]*>|&#?\w+(?=;)|data:[\w/+;=-]+,[\w+/=]+",
    re.DOTALL | re.IGNORECASE,
)


def check(characters: int) -> None:
    if characters > limits.CHARACTERS:
        raise BookError(f"The book has more than the limit of {limits.CHARACTERS:,} characters.")


def check_text(text: str) -> None:
    """Check a text by its characters other than spaces, of which the book will have at least as many."""
    check(len(text) - sum(map(text.count, " \t\r\n")))


def check_markup(source: str) -> None:
    """Check HTML, XML or Markdown by roughly what stands between its tags."""
    if len(source) > limits.CHARACTERS:
        check_text(_NOT_TEXT.sub("", source))


def check_tags(html: str) -> None:
    if html.count("<") > limits.TAGS:
        raise BookError(f"The page has more than the limit of {limits.TAGS:,} tags. Save it as a PDF or as plain text.")
