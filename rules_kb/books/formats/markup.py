"""Reading HTML into blocks. Word and Markdown come by way of HTML."""

import warnings
from collections.abc import Iterator
from pathlib import Path

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString, PreformattedString

from rules_kb.books.formats.plain import read_plain
from rules_kb.books.models import Block, BookError
from rules_kb.books.prose import could_head, ends_sentence, tidy

_UNREAD = frozenset(["title", "script", "style", "template", "svg", "nav", "noscript", "iframe", "select", "button"])
_LEVELS = {f"h{level}": level for level in range(1, 7)}
_PARTING = """
address article aside blockquote body br caption dd details div dl dt figcaption figure footer header hr li main ol p
pre section summary table tr ul
"""
_BLOCKS = frozenset([*_PARTING.split(), *_LEVELS])
_BOLD_LEVEL = 7


def from_markdown(text: str) -> str:
    from markdown_it import MarkdownIt

    return str(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))


def from_word(path: Path) -> str:
    import mammoth

    no_pictures = mammoth.images.img_element(lambda image: {})
    try:
        with path.open("rb") as file:
            result = mammoth.convert_to_html(file, convert_image=no_pictures, style_map="p.Title => h1:fresh")
    except MemoryError:
        raise
    except Exception:  # Errors of zipfile, zlib, expat and mammoth itself.
        raise BookError("The Word file is damaged. Save it again, or as a PDF.") from None
    return str(result.value)


def _marker(item: Tag, number: int) -> str:
    return f"{number}. " if item.parent and item.parent.name == "ol" else "• "


def _pieces(tag: Tag, *, bold: bool = False, level: int = 0, in_row: bool = False) -> Iterator[tuple[str, int] | None]:
    """Yield each run of text with the level of heading that it is set as, and None wherever a block ends."""
    start = str(tag.get("start", ""))
    number = int(start) if start.isdecimal() and len(start) < 6 else 1
    cells = 0
    for child in tag.children:
        if isinstance(child, NavigableString) and not isinstance(child, PreformattedString):
            is_only_bold = bold and not in_row and not level
            yield str(child), _BOLD_LEVEL if is_only_bold else level
        elif isinstance(child, Tag) and child.name not in _UNREAD and not child.has_attr("hidden"):
            edge = (" ", 0) if in_row else None
            if child.name in _BLOCKS:
                yield edge
            inner = _pieces(
                child,
                bold=bold or child.name in ("b", "strong"),
                level=_LEVELS.get(child.name, level),
                # A long row is a page's layout, not a row of data.
                in_row=in_row or (child.name == "tr" and len(child.get_text()) < 600),
            )
            if child.name == "li":
                yield _marker(child, number), 0
                number += 1
                yield next((piece for piece in inner if piece and piece[0].strip()), None)
            elif child.name in ("td", "th"):
                before_cell = " | " if cells else ""
                yield (before_cell, 0) if in_row else None
                cells += 1
            yield from inner
            if child.name in _BLOCKS:
                yield edge


def read_html(html: str) -> list[Block]:
    with warnings.catch_warnings(action="ignore"):  # It warns of text that looks like a URL, or like XML.
        soup = BeautifulSoup(html, "lxml")
    blocks, run = [], []
    for piece in [*_pieces(soup), None]:
        if piece:
            run.append(piece)
            continue
        text = tidy("".join(part for part, _ in run))
        if any(map(str.isalnum, text)):
            level = min(level for part, level in run if part.strip())
            if len(text) > 200 or (level == _BOLD_LEVEL and (ends_sentence(text) or not could_head(text))):
                level = 0
            blocks.append(Block(text, level=level))
        run = []
    if not any(block.level for block in blocks):
        return read_plain("\n\n".join(block.text for block in blocks))
    return blocks
