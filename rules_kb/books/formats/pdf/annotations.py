"""What has been put on a page since it was made: notes, corrections, and what is typed into its fields."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rules_kb.books.formats import notation
from rules_kb.books.formats.pdf.drawn import Placer, string
from rules_kb.books.formats.pdf.letters import Letters
from rules_kb.books.models import Box
from rules_kb.books.prose import ends_sentence, tidy

_UNSHOWN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_WORDLESS = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)
_TYPED_ON_THE_PAGE = (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_CARET)
_FIELDS_OF_TEXT = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_MOST_WORDS_IN_A_LINE = 4


class Annotation(NamedTuple):
    """`marked` are the pieces of lines that it marks, if it is a highlight or the like."""

    kind: int
    text: str
    box: Box
    marked: list[Box]


def _marked(annotation: Any, placer: Placer) -> Iterator[Box]:
    for at in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
        raw.FPDFAnnot_GetAttachmentPoints(annotation, at, quad := raw.FS_QUADPOINTSF())
        across, up = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
        yield placer.box(min(across), min(up), max(across), max(up))


def _text(page: pdfium.PdfPage, annotation: Any, kind: int) -> str:
    if kind != raw.FPDF_ANNOT_WIDGET:
        return string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
    form = page.formenv
    if form and raw.FPDFAnnot_GetFormFieldType(form, annotation) in _FIELDS_OF_TEXT:
        return string(raw.FPDFAnnot_GetFormFieldValue, form, annotation)
    return ""


def annotations_on(page: pdfium.PdfPage) -> list[Annotation]:
    found, placer = [], Placer(page)
    for at in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, at)
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        if annotation and kind not in _WORDLESS and not raw.FPDFAnnot_GetFlags(annotation) & _UNSHOWN:
            raw.FPDFAnnot_GetRect(annotation, edges := raw.FS_RECTF())
            box = placer.box(edges.left, edges.bottom, edges.right, edges.top)
            marked = list(_marked(annotation, placer)) or [box]
            found.append(Annotation(kind, tidy(_text(page, annotation, kind)), box, marked))
        raw.FPDFPage_CloseAnnot(annotation)
    return found


def _places(letters: Letters, annotation: Annotation) -> list[int]:
    """Return the indexes of the characters that an annotation marks."""
    pieces = (
        letters.between(box.left, box.right, (box.top + box.bottom) / 2, box.bottom + 1) for box in annotation.marked
    )
    return [letter.at for piece in pieces for letter in piece]


def strike_out(letters: Letters, annotations: list[Annotation]) -> bool:
    """Leave out the words that somebody has struck out, and say whether there were any."""
    struck = [at for each in annotations if each.kind == raw.FPDF_ANNOT_STRIKEOUT for at in _places(letters, each)]
    letters.rewrite(struck)
    return bool(struck)


def write_in(letters: Letters, annotations: list[Annotation]) -> list[Annotation]:
    """Put into its line each correction or field that stands in one. Return the others, which are paragraphs."""
    paragraphs = []
    for each in annotations:
        is_short = each.text.count(" ") < _MOST_WORDS_IN_A_LINE and not ends_sentence(each.text)
        if not each.text:
            continue
        if each.kind not in _TYPED_ON_THE_PAGE:
            # Some programs copy the words that are marked into the note.
            if not _repeats(letters, each):
                paragraphs.append(each._replace(text=notation.comment(each.text)))
        elif not ((is_short or each.kind == raw.FPDF_ANNOT_CARET) and letters.insert(each.box, each.text)):
            paragraphs.append(each)
    return paragraphs


def _repeats(letters: Letters, annotation: Annotation) -> bool:
    return "".join(letters.printed[at] for at in _places(letters, annotation)) == annotation.text.replace(" ", "")
