"""Lines of text from a picture of a page, with the optional `ocr` extra. Its models come inside its package."""

import os
import shlex
import subprocess
import sys
import unicodedata
from collections import Counter
from functools import cache
from importlib.util import find_spec
from statistics import median
from typing import Any

from PIL.Image import Image

from rules_kb.books.models import Box, Line, Sheet
from rules_kb.books.prose import tidy
from rules_kb.onnx import start_onnxruntime

LONGEST_SIDE = 1800
SCRIPTS = "the Latin alphabet, Chinese or Japanese"
_LEAST_CONFIDENCE = 0.8
_LEAST_SHARE_READ = 0.6
_OTHER_SCRIPTS = {
    "Arabic": "ar fa ur",
    "Armenian": "hy",
    "Bengali": "bn",
    "Cyrillic": "be bg kk mk ru uk",
    "Devanagari": "hi mr ne",
    "Georgian": "ka",
    "Greek": "el",
    "Hangul": "ko",
    "Hebrew": "he yi",
    "Tamil": "ta",
    "Thai": "th",
}
_SCRIPT_OF_LANGUAGE = {code: script for script, codes in _OTHER_SCRIPTS.items() for code in codes.split()}


def is_installed() -> bool:
    return all(find_spec(name) for name in ("rapidocr", "onnxruntime"))


def other_script(hints: str, language: str) -> str | None:
    """Return the name of a script that the model cannot read, if a file's words or stated language point to one."""
    if script := _SCRIPT_OF_LANGUAGE.get(language.lower().partition("-")[0]):
        return script
    scripts = Counter(unicodedata.name(mark, "?").split()[0].title() for mark in hints if mark.isalpha())
    return next((script for script, count in scripts.most_common() if script in _OTHER_SCRIPTS and count > 3), None)


def cannot_read(script: str | None) -> str:
    which = f"This one seems to be in {script} script, which" if script else "Its script may be one that"
    return f"{which} cannot be read from pictures here: only {SCRIPTS} can. Add a copy whose text can be selected."


def how_to_install() -> str:
    words = [sys.executable, "-m", "pip", "install", "table-referee[ocr]"]
    command = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    return (
        f"Add a copy whose text can be selected. Or, only if it is in {SCRIPTS}, its pages can be read from their "
        f"pictures: run this on the host's computer, and add the file again: {command}"
    )


@cache
def _engine() -> Any:
    start_onnxruntime()
    from rapidocr import RapidOCR

    # Half the cores are left for the phones. More than four threads gain little, and count against the cap on time.
    threads = min(4, max(1, (os.cpu_count() or 1) // 2))
    settings = {"Global.log_level": "critical", "Global.use_cls": False, "Global.text_score": 0.0}
    return RapidOCR(params=settings | {"EngineConfig.onnxruntime.intra_op_num_threads": threads})


def _pitch(line: Line) -> float:
    return (line.box.right - line.box.left) / len(line.text)


def _length(box: Box) -> float:
    """Return a line's length in its own heights, which is about half the number of letters that it has room for."""
    short, long = sorted([box.right - box.left, box.bottom - box.top])
    return long / max(short, 1)


def _is_made_out(line: Line, confidence: float) -> bool:
    """Say whether a line was read. In a script that it does not know, the model is sure of the punctuation alone."""
    widths = (2 if unicodedata.east_asian_width(mark) == "W" else 1 for mark in line.text if mark.isalnum())
    return confidence >= _LEAST_CONFIDENCE and sum(widths) > 0.6 * _length(line.box)


def _found_in(picture: Image, page_width: float) -> tuple[list[Box], list[Line]]:
    """Return where a picture has lines of text, and those of them that were made out."""
    found, scale = _engine()(picture), page_width / picture.width
    boxes, lines = [], []
    for corners, text, confidence in zip(
        found.boxes if found.txts else (), found.txts or (), found.scores or (), strict=False
    ):
        boxes.append(box := Box(*(float(edge) * scale for edge in (*corners.min(axis=0), *corners.max(axis=0)))))
        if _is_made_out(line := Line(tidy(text), box, round(box.bottom - box.top, 1)), confidence):
            lines.append(line)
    return boxes, lines


def sheet_in(picture: Image, sheet: Sheet) -> Sheet | None:
    """Return a page with the lines in its picture, turned if need be. None means that its text cannot be made out."""
    boxes, lines = _found_in(picture, sheet.width)
    if not boxes:
        return sheet._replace(lines=[])
    upright = sum(_length(box) for box in boxes if box.right - box.left > box.bottom - box.top)
    whole = sum(map(_length, boxes))
    for turn in (0, 180) if upright > whole / 2 else (90, 270):
        turned = sheet.turned_to(((sheet.turn or 0) + turn) % 360)
        if turn:
            _, lines = _found_in(picture.rotate(-turn, expand=True), turned.width)
        if sum(_length(line.box) for line in lines) > _LEAST_SHARE_READ * whole:
            return turned._replace(lines=_with_sizes(lines))
    return None


def _with_sizes(lines: list[Line]) -> list[Line]:
    # A box's height depends on the letters in it, so larger type must be wider as well.
    usual, pitch = median(line.size for line in lines), median(map(_pitch, lines))
    ratios = [min(line.size / usual * 1.2, _pitch(line) / pitch) for line in lines]
    return [
        line._replace(size=round(0.8 * usual * (ratio if ratio > 1.3 and len(line.text) > 4 else 1), 1))
        for line, ratio in zip(lines, ratios, strict=True)
    ]
