"""Writing out as text the things in a Word file that are not: equations, pictures, fields and comments."""

from lxml import etree

from rules_kb.books.formats import equations, notation
from rules_kb.books.formats.word.elements import MATH, Element, W, is_on, made, number, replace, text_of, value, words

_CHOICES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
_WRAPPERS = ("fldSimple", "moveTo", "ins", "customXml", "smartTag", "dir", "bdo", "sdt", "sdtContent")


def _choose_forms(root: Element) -> None:
    """Keep one of the two forms in which Word saves its newer features, such as text boxes and emoji."""
    for both in list(root.iter(f"{_CHOICES}AlternateContent")):
        newer, older = both.find(f"{_CHOICES}Choice"), both.find(f"{_CHOICES}Fallback")
        is_known = newer is not None and any(True for _ in newer.iter(f"{W}drawing", f"{MATH}oMath"))
        chosen = newer if is_known or older is None else older
        replace(both, *(() if chosen is None else chosen))


def _accept_changes(root: Element) -> None:
    """Take out what tracked changes delete, and unwrap the text of insertions and fields."""
    for each in list(root.iter(f"{W}del", f"{W}moveFrom")):
        if len(each):  # An empty one only marks a paragraph or a row, which Mammoth then drops.
            replace(each)
        else:
            each.tag = f"{W}del"
    for control in list(root.iter(f"{W}sdt")):
        if is_on(value(control, "sdtPr", "showingPlcHdr")):  # "Click here to enter text."
            for each in control.iter(f"{W}t"):
                each.text = ""
    etree.strip_elements(root, f"{W}sdtPr", f"{W}sdtEndPr")
    etree.strip_tags(root, *(W + name for name in _WRAPPERS))


def _equation(element: Element) -> equations.Part:
    name = etree.QName(element).localname
    if any(is_on(value(element, "rPr", setting)) for setting in ("strike", "dstrike", "vanish")):
        return equations.Part("", {}, "", [])
    settings = {
        etree.QName(each).localname: each.get(f"{MATH}val", "") for each in element.iterfind(f"{MATH}{name}Pr/*")
    }
    parts = [_equation(each) for each in element.iterfind("*") if not str(each.tag).endswith("Pr")]
    return equations.Part(name, settings, element.text or "" if name == "t" else "", parts)


def _write_equations(root: Element) -> None:
    for name in ("oMathPara", "oMath"):
        for each in list(root.iter(MATH + name)):
            run = made("r", words(equations.from_word(_equation(each))))
            replace(each, run if next(each.iterancestors(f"{W}p"), None) is not None else made("p", run))


def _description(picture: Element) -> str | None:
    said = (each.get(name) for each in picture.iter("{*}docPr", "{*}shape") for name in ("descr", "title", "alt"))
    return next(filter(None, said), None)


def _write_pictures(root: Element) -> None:
    """Put its description for each picture in a line of text. A text box's paragraphs follow the one that holds it."""
    for picture in reversed(list(root.iter(f"{W}drawing", f"{W}pict", f"{W}object"))):
        boxed = [each for box in picture.iter(f"{W}txbxContent") for each in box]
        paragraph = next(picture.iterancestors(f"{W}p"), None)
        icon = notation.picture(_description(picture))
        floats = picture.find("{*}anchor") is not None
        if paragraph is not None:
            for each in reversed(boxed):
                paragraph.addnext(each)
            if floats and not boxed and icon != notation.UNNAMED_PICTURE:
                paragraph.addnext(made("p", made("r", words(icon))))
        replace(picture, words("" if boxed or floats else icon))


def _write_ruby(root: Element) -> None:
    for ruby in list(root.iter(f"{W}ruby")):
        replace(ruby, *(words(text_of(base)) for base in ruby.iter(f"{W}rubyBase")))


def _write_choices(root: Element) -> None:
    """Write the chosen entry of each drop-down field."""
    for choices in list(root.iter(f"{W}ddList")):
        entries = [each.get(f"{W}val", "") for each in choices.iter(f"{W}listEntry")]
        chosen = number(value(choices, "result") or value(choices, "default"), 0)
        for field in choices.iterancestors(f"{W}fldChar"):
            field.addnext(words("".join(entries[chosen : chosen + 1])))


def _write_comments(root: Element, comments: Element | None) -> None:
    by_id = {} if comments is None else {each.get(f"{W}id"): each for each in comments}
    for reference in list(root.iter(f"{W}commentReference")):
        comment = by_id.get(reference.get(f"{W}id"))
        text = "" if comment is None else " ".join(map(text_of, comment.iter(f"{W}p")))
        replace(reference, words(f" {notation.comment(text)}" if text.strip() else ""))


def _write_gaps(root: Element) -> None:
    """Keep apart the words on either side of a break, and keep in their columns the cells of a row that starts late."""
    for each in list(root.iter(f"{W}br", f"{W}cr", f"{W}ptab")):
        replace(each, made("tab" if each.tag == f"{W}ptab" else "br"))
    for row in root.iter(f"{W}tr"):
        if (skipped := value(row, "trPr", "gridBefore")) and number(skipped, 0) > 0:
            row.insert(0, made("tc", made("tcPr", made("gridSpan", val=skipped))))


def write_as_text(root: Element, comments: Element | None) -> None:
    """Change a part of the file, so that all that it shows is in runs of text."""
    _choose_forms(root)
    _accept_changes(root)
    _write_equations(root)
    _write_pictures(root)
    _write_ruby(root)
    _write_choices(root)
    _write_comments(root, comments)
    _write_gaps(root)
