"""Lines of text from a picture of a page, with the optional `ocr` extra. Its models come inside its package."""

import os
import shlex
import subprocess
import sys
from functools import cache
from importlib.util import find_spec
from statistics import median
from typing import Any

from PIL.Image import Image

from rules_kb.books.models import Box, Line
from rules_kb.books.prose import tidy
from rules_kb.onnx import start_onnxruntime

LONGEST_SIDE = 1800
_LEAST_CONFIDENCE = 0.8


def is_installed() -> bool:
    return all(find_spec(name) for name in ("rapidocr", "onnxruntime"))


def how_to_install() -> str:
    words = [sys.executable, "-m", "pip", "install", "table-referee[ocr]"]
    command = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    return f"To read pages from their pictures, run this on the host's computer, and add the file again: {command}"


@cache
def _engine() -> Any:
    start_onnxruntime()
    from rapidocr import RapidOCR

    # Half the cores are left for the phones. More than four threads gain little, and count against the cap on time.
    threads = min(4, max(1, (os.cpu_count() or 1) // 2))
    settings = {"Global.log_level": "critical", "Global.use_cls": False}
    return RapidOCR(params=settings | {"EngineConfig.onnxruntime.intra_op_num_threads": threads})


def _pitch(line: Line) -> float:
    return (line.box.right - line.box.left) / len(line.text)


def lines_in(picture: Image, page_width: float) -> list[Line]:
    """Return the lines in a picture, from top to bottom. Those that the model is unsure of are left out."""
    found, scale = _engine()(picture), page_width / picture.width
    lines = []
    for corners, text, confidence in zip(
        found.boxes if found.txts else (), found.txts or (), found.scores or (), strict=False
    ):
        if confidence >= _LEAST_CONFIDENCE and tidy(text):
            box = Box(*(float(edge) * scale for edge in (*corners.min(axis=0), *corners.max(axis=0))))
            lines.append(Line(tidy(text), box, round(box.bottom - box.top, 1)))
    if not lines:
        return []
    # A box's height depends on the letters in it, so larger type must be wider as well.
    usual, pitch = median(line.size for line in lines), median(map(_pitch, lines))
    ratios = [min(line.size / usual * 1.2, _pitch(line) / pitch) for line in lines]
    return [
        line._replace(size=round(0.8 * usual * (ratio if ratio > 1.3 and len(line.text) > 4 else 1), 1))
        for line, ratio in zip(lines, ratios, strict=True)
    ]
