"""Marks by which a sentence can be found in any copy of a rulebook, without holding its words.

Only letters and digits count, so line breaks, hyphens, ligatures, quotation marks and letter case may differ.
"""

import hashlib
import json
import re
import unicodedata
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

MARKS_FILE = "printed.json"
OPENING = 12
LONGEST_PASSAGE = 600


def letters(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", text).casefold() if each.isalnum())


def opening_hash(run: str) -> int:
    return zlib.crc32(run[:OPENING].encode())


def whole_hash(run: str) -> str:
    return hashlib.sha256(run.encode()).hexdigest()[:10]


class Mark(NamedTuple):
    """One sentence: how many letters it has, a hash of its first few to find it by, and one of all to be sure."""

    length: int
    opening: int
    whole: str

    @classmethod
    def parse(cls, written: str) -> Self:
        length, opening, whole = written.split(".")
        return cls(int(length), int(opening, 16), whole)

    def __str__(self) -> str:
        return f"{self.length}.{self.opening:x}.{self.whole}"


Passage = tuple[Mark, ...]
Marks = dict[str, tuple[Passage, ...]]
"""For each entry, the passages that it rests on, most decisive first."""


def marks_of(quote: str) -> Passage:
    """A mark for each sentence or line. One that is too short to be found alone joins its neighbour."""
    runs: list[str] = []
    for run in filter(None, map(letters, re.split(r"(?<=[.!?])\s+|\n", quote))):
        if runs and min(len(runs[-1]), len(run)) < OPENING:
            runs[-1] += run
        else:
            runs.append(run)
    if not runs or len(runs[0]) < OPENING or len(quote) > LONGEST_PASSAGE:
        raise ValueError(f"a quotation needs {OPENING} letters or more, in at most {LONGEST_PASSAGE} characters")
    return tuple(Mark(len(run), opening_hash(run), whole_hash(run)) for run in runs)


@cache
def read_marks(folder: Path) -> Marks:
    """Those of the game in this folder, which need not have any."""
    path = folder / MARKS_FILE
    written = json.loads(path.read_bytes()) if path.exists() else {}
    return {entry: tuple(tuple(map(Mark.parse, each.split())) for each in every) for entry, every in written.items()}


def write_marks(folder: Path, marks: Marks) -> None:
    written = {entry: [" ".join(map(str, passage)) for passage in marks[entry]] for entry in sorted(marks)}
    lines = ",\n".join(f"{json.dumps(entry)}: {json.dumps(passages)}" for entry, passages in written.items())
    (folder / MARKS_FILE).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
    read_marks.cache_clear()
