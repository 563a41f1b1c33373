"""Switching off text that a page holds but does not show. What shows is found by having PDFium draw it."""

import ctypes
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rules_kb.books.formats.pdf.drawn import Drawn, Placer, address, colour, is_stroked, string

_NEARLY_WHITE = 245
_LEAST_CONTRAST = 8
_LONGEST_SIDE = 900
_LAYER = "OC".encode("utf-16-le") + b"\0\0"


def _set_active(objects: Iterable[Drawn], *, active: bool) -> None:
    for each in objects:
        raw.FPDFPageObj_SetIsActive(each.handle, active)


def _layers(drawn: Drawn) -> tuple[int | None, ...]:
    """Return the marks that put an object on a layer."""
    layers = []
    for at in range(raw.FPDFPageObj_CountMarks(drawn.handle)):
        mark, name, size = raw.FPDFPageObj_GetMark(drawn.handle, at), (ctypes.c_ushort * 3)(), ctypes.c_ulong()
        if raw.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), size) and bytes(name) == _LAYER:
            layers.append(address(mark))
    return tuple(layers)


def _ink(text: Drawn) -> str:
    """Return "none" for text that is invisible, "white" for text that may be, and else "ink"."""
    mode = raw.FPDFTextObj_GetTextRenderMode(text.handle)
    if mode in (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP):
        return "none"
    if mode != raw.FPDF_TEXTRENDERMODE_FILL or not (fill := colour(raw.FPDFPageObj_GetFillColor, text.handle)):
        return "ink"
    *rgb, opacity = fill
    if not opacity:
        return "none"
    return "white" if min(rgb) >= _NEARLY_WHITE else "ink"


def _could_be_drawn(texts: list[Drawn], text_page: pdfium.PdfTextPage) -> bool:
    """Say whether some text has letters that PDFium can draw. It has no font of its own for other scripts."""
    for each in texts:
        words = string(raw.FPDFTextObj_GetText, each.handle, text_page).strip()
        if words and (raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(each.handle)) or min(words) < "\x80"):
            return True
    return False


def _scale(page: pdfium.PdfPage) -> float:
    return float(_LONGEST_SIDE / max(1, *page.get_size()))


def _on_layers_that_are_off(page: pdfium.PdfPage, drawn: list[Drawn], texts: list[Drawn]) -> list[list[Drawn]]:
    """Return the groups of text that leave no mark when drawn alone. A layer holds marked objects or whole forms."""
    groups: dict[tuple[int | None, ...], list[Drawn]] = defaultdict(list)
    for each in texts:
        if group := (*(address(form.handle) for form in each.forms), *_layers(each)):
            groups[group].append(each)
    if not groups:
        return []
    unseen = []
    _set_active(drawn, active=False)
    for members in groups.values():
        alone = [*members, *members[0].forms]
        _set_active(alone, active=True)
        clear = page.render(_scale(page) / 3, fill_color=(0, 0, 0, 0), draw_annots=False, may_draw_forms=False)
        if not clear.to_pil().getchannel("A").getbbox():
            unseen.append(members)
        _set_active(alone, active=False)
    _set_active(drawn, active=True)
    return unseen


def _is_dark(drawn: Drawn) -> bool:
    if drawn.kind != raw.FPDF_PAGEOBJ_PATH:
        return bool(drawn.kind == raw.FPDF_PAGEOBJ_SHADING)
    return (
        not is_stroked(drawn) and min((colour(raw.FPDFPageObj_GetFillColor, drawn.handle) or [0])[:3]) < _NEARLY_WHITE
    )


def _on_blank_paper(page: pdfium.PdfPage, drawn: list[Drawn], faint: list[tuple[Drawn, str]]) -> list[list[Drawn]]:
    """Return each piece of this text that stands where the page is one flat colour.

    Drawing a page takes longer than reading it. So text over a picture, and white on a dark shape, is taken to show.
    """
    placer, scale = Placer(page), _scale(page)
    pictures = [each for each in drawn if each.kind == raw.FPDF_PAGEOBJ_IMAGE]
    behind = {"none": [each.box(placer) for each in pictures]}
    behind["white"] = behind["none"] + [each.box(placer) for each in drawn if _is_dark(each)]
    boxes = [(each, box) for each, ink in faint if not any(map((box := each.box(placer)).overlaps, behind[ink]))]
    if not boxes:
        return []
    _set_active(pictures, active=False)
    shown = page.render(scale, grayscale=True, draw_annots=False, may_draw_forms=False).to_pil()
    _set_active(pictures, active=True)
    unseen = []
    for each, box in boxes:
        shades = shown.crop([round(edge * scale) for edge in box]).getextrema()
        if shades and shades[1] - shades[0] < _LEAST_CONTRAST:
            unseen.append([each])
    return unseen


def switch_off(page: pdfium.PdfPage, drawn: list[Drawn]) -> None:
    """Switch off a page's text that is on a layer that is off, or is white or invisible on blank paper.

    The invisible text that is laid over a scan stays, as the scan shows the same words.
    """
    inks = [(each, _ink(each)) for each in drawn if each.kind == raw.FPDF_PAGEOBJ_TEXT]
    unseen = _on_layers_that_are_off(page, drawn, [each for each, ink in inks if ink != "none"])
    if faint := [(each, ink) for each, ink in inks if ink != "ink"]:
        unseen += _on_blank_paper(page, drawn, faint)
    if unseen:
        with closing(page.get_textpage()) as text_page:
            unseen = [texts for texts in unseen if _could_be_drawn(texts, text_page)]
        _set_active((each for texts in unseen for each in texts), active=False)
