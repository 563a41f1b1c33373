"""One book's folder: the user's file, and what was made of it."""

import json
import os
import secrets
from pathlib import Path
from typing import Any

from rules_kb.books.models import Block, BookError, Box, Document, Line, Section, Sentence, Sheet, Text

DAMAGED = "This book's files on the server are missing or damaged. Remove it, and add it again."


def write_whole(path: Path, content: bytes) -> None:
    """Write a file so that, after a kill or a power cut, it is either as it was or complete."""
    partial = path.with_name(f"{path.name}.{secrets.token_hex(4)}.part")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.original = path / "original"
        self.cover = path / "cover.jpg"

    def _read(self, name: str) -> Any:
        try:
            return json.loads((self.path / f"{name}.json").read_bytes())
        except (OSError, ValueError):
            raise BookError(DAMAGED) from None

    def save(self, document: Document, text: Text) -> None:
        for name, value in {"blocks": document.blocks, "sheets": document.sheets, "text": text}.items():
            write_whole(self.path / f"{name}.json", json.dumps(value, ensure_ascii=False).encode())

    def text(self) -> Text:
        sections, sentences = self._read("text")
        return Text([Section(*each) for each in sections], [Sentence(*each) for each in sentences])

    def pages(self) -> list[tuple[int | None, str]]:
        """Return each page's text, headings and running heads included, with a line for each paragraph."""
        pages: dict[int | None, list[str]] = {}
        for block in (Block(*each) for each in self._read("blocks")):
            pages.setdefault(block.page, []).append(block.text)
        return [(page, "\n".join(paragraphs)) for page, paragraphs in pages.items()]

    def sheets(self, first: int, last: int) -> dict[int, Sheet]:
        """Return these printed pages by number, counting from 1."""
        return {
            number: Sheet(width, height, [Line(text, Box(*box), size, font) for text, box, size, font in lines], *turn)
            for number, (width, height, lines, *turn) in enumerate(self._read("sheets"), 1)
            if first <= number <= last
        }

    def picture(self, page: int) -> Path:
        return self.path / f"page-{page}.jpg"
