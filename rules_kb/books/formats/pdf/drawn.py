"""The things that are drawn on a page, and where they are on the page as it is shown."""

import ctypes
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rules_kb.books.models import Box

_DEEPEST = 15
_SEGMENTS_OF_A_RECTANGLE = 6
_THICKEST_STROKE = 3


class Placer:
    """Turns the file's coordinates into those of the page as shown, which may be cropped and turned."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        left, bottom, right, top = page.get_bbox()
        by_turn = {
            0: (1, 0, 0, -1, -left, top),
            90: (0, 1, 1, 0, -bottom, -left),
            180: (-1, 0, 0, 1, right, -bottom),
            270: (0, -1, -1, 0, top, right),
        }
        self._matrix = by_turn[page.get_rotation()]

    def point(self, across: float, up: float) -> tuple[float, float]:
        a, b, c, d, e, f = self._matrix
        return round(a * across + c * up + e, 2), round(b * across + d * up + f, 2)

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        (x1, y1), (x2, y2) = self.point(left, bottom), self.point(right, top)
        return Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


class Drawn(NamedTuple):
    """One of PDFium's page objects. `forms` are those that it lies inside, and `matrix` is what they do to it."""

    handle: Any
    kind: int
    forms: tuple["Drawn", ...]
    matrix: pdfium.PdfMatrix

    def box(self, placer: Placer) -> Box:
        edges = [ctypes.c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(self.handle, *edges)
        own = [edge.value for edge in edges]
        return placer.box(*(self.matrix.on_rect(*own) if self.forms else own))


def _inside(form: Drawn) -> Iterator[Drawn]:
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(form.handle, own)
    matrix, forms = pdfium.PdfMatrix.from_raw(own).multiply(form.matrix), (*form.forms, form)
    for at in range(raw.FPDFFormObj_CountObjects(form.handle)):
        yield from _with_contents(raw.FPDFFormObj_GetObject(form.handle, at), forms, matrix)


def _with_contents(handle: Any, forms: tuple[Drawn, ...], matrix: pdfium.PdfMatrix) -> Iterator[Drawn]:
    yield (drawn := Drawn(handle, raw.FPDFPageObj_GetType(handle), forms, matrix))
    if drawn.kind == raw.FPDF_PAGEOBJ_FORM and len(forms) < _DEEPEST:
        yield from _inside(drawn)


def drawn_on(page: pdfium.PdfPage) -> list[Drawn]:
    """Return all that is drawn on a page, in order, with what its form objects hold."""
    handles, same = (
        (raw.FPDFPage_GetObject(page, at) for at in range(raw.FPDFPage_CountObjects(page))),
        pdfium.PdfMatrix(),
    )
    return [each for handle in handles for each in _with_contents(handle, (), same)]


def address(handle: Any) -> int | None:
    """Return a number by which to tell one of PDFium's objects from another."""
    return ctypes.cast(handle, ctypes.c_void_p).value


def string(getter: Callable[..., int], *subject: Any) -> str:
    """Call one of PDFium's functions that write UTF-16 into a buffer."""
    size = getter(*subject, None, 0)
    buffer = ctypes.create_string_buffer(size)
    getter(*subject, ctypes.cast(buffer, getter.argtypes[-2]), size)  # type: ignore[attr-defined]
    return buffer.raw[: max(0, size - 2)].decode("utf-16-le", "ignore")


class Stroke(NamedTuple):
    """A thin line, level or upright, and the path that draws it."""

    box: Box
    path: Drawn

    def has_colour_of(self, text: Any) -> bool:
        getter = raw.FPDFPageObj_GetStrokeColor if is_stroked(self.path) else raw.FPDFPageObj_GetFillColor
        return colour(getter, self.path.handle) == colour(raw.FPDFPageObj_GetFillColor, text)


def colour(getter: Callable[..., int], handle: Any) -> list[int] | None:
    """Return an object's red, green, blue and opacity, or None if it has no one colour."""
    parts = [ctypes.c_uint() for _ in range(4)]
    return [part.value for part in parts] if getter(handle, *parts) else None


def is_stroked(path: Drawn) -> bool:
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path.handle, filled, stroked)
    return bool(stroked.value)


def strokes_among(drawn: list[Drawn], placer: Placer) -> list[Stroke]:
    """Return the thin lines on a page, level or upright. A rectangle's outline gives four."""
    strokes = []
    for path in (each for each in drawn if each.kind == raw.FPDF_PAGEOBJ_PATH):
        if raw.FPDFPath_CountSegments(path.handle) > _SEGMENTS_OF_A_RECTANGLE:
            continue
        left, top, right, bottom = box = path.box(placer)
        thickness, length = sorted([right - left, bottom - top])
        if thickness < min(_THICKEST_STROKE, length / 2):
            strokes.append(Stroke(box, path))
        elif thickness > 2 * _THICKEST_STROKE and is_stroked(path):
            sides = [Box(left, y, right, y) for y in (top, bottom)] + [Box(x, top, x, bottom) for x in (left, right)]
            strokes += [Stroke(side, path) for side in sides]
    return strokes


def share_under_pictures(page: pdfium.PdfPage, drawn: list[Drawn]) -> float:
    """Return how much of a page its pictures cover. Where they overlap, that may be more than 1."""
    placer = Placer(page)
    boxes = [each.box(placer) for each in drawn if each.kind == raw.FPDF_PAGEOBJ_IMAGE]
    area = sum((box.right - box.left) * (box.bottom - box.top) for box in boxes)
    return float(area / max(1, page.get_width() * page.get_height()))
