"""Writing on each paragraph and run of a Word file what its styles and lists make of it."""

from rules_kb.books.formats.word.elements import Element, W, is_on, made, number, replace, text_of, value, words
from rules_kb.books.formats.word.lists import BULLET, Lists
from rules_kb.books.formats.word.styles import Styles

_DEEPEST = 6
_USUAL_HALF_POINTS = 20
_SYMBOL_FONTS = ("Symbol", "Wingdings", "Wingdings 2", "Wingdings 3", "Webdings")


def _write_symbols(run: Element, font: str) -> None:
    """Turn text in a font of symbols into the elements that Mammoth has a table for."""
    for text in run.findall(f"{W}t"):
        symbols = [made("sym") for _ in text.text or ""]
        for symbol, mark in zip(symbols, text.text or "", strict=True):
            symbol.attrib.update({f"{W}font": font, f"{W}char": f"{ord(mark):04X}"})
        replace(text, *symbols)


def _settle_run(run: Element, settings: dict[str, str]) -> None:
    """Replace a run's own settings with those that bear on its meaning, wherever they came from."""
    kept = []
    if is_on(settings.get("b")):
        kept.append(made("b"))
    if _is_struck(settings):
        kept.append(made("strike"))
    if settings.get("vertAlign") in ("superscript", "subscript"):
        kept.append(made("vertAlign", val=settings["vertAlign"]))
    for own in run.findall(f"{W}rPr"):
        run.remove(own)
    run.insert(0, made("rPr", *kept))
    if settings.get("rFonts") in _SYMBOL_FONTS:
        _write_symbols(run, settings["rFonts"])


def _is_struck(settings: dict[str, str]) -> bool:
    return is_on(settings.get("strike")) or is_on(settings.get("dstrike"))


def _settle_runs(paragraph: Element, styles: Styles) -> list[dict[str, str]]:
    """Take out a paragraph's hidden runs and settle the others. Return the settings of those whose words stand."""
    standing = []
    for run in list(paragraph.iter(f"{W}r")):
        settings = styles.of_run(run, paragraph)
        if is_on(settings.get("vanish")):
            replace(run)
            continue
        if text_of(run).strip() and not _is_struck(settings):
            standing.append(settings)
        _settle_run(run, settings)
    return standing


def settle(root: Element, styles: Styles, lists: Lists) -> dict[str, str]:
    """Settle every paragraph in a part of the file. Return the HTML element for each style that they now name."""
    paragraphs = list(root.iter(f"{W}p"))
    under_title = 1 if any(styles.is_title(each) and text_of(each).strip() for each in paragraphs) else 0
    elements = {}
    for paragraph in paragraphs:
        standing = _settle_runs(paragraph, styles)
        own = paragraph.find(f"{W}pPr")
        if value(own, "rPr", "del") is not None:
            continue  # Its end is deleted, so Mammoth joins it to the next.
        is_hidden = not standing and is_on(styles.of_run(own, paragraph).get("vanish"))
        label = "" if is_hidden else lists.next_label(paragraph)
        if styles.is_title(paragraph):
            style, element = "Level1", "h1"
        elif level := styles.level(paragraph):
            level = min(level + under_title, _DEEPEST)
            style, element = f"Level{level}", f"h{level}"
        else:
            size = min((number(each.get("sz"), _USUAL_HALF_POINTS) for each in standing), default=0)
            style, element = f"Size{abs(size)}", f"p[style='font-size:{size / 2}pt']"
        elements[style] = element
        if own is not None:
            paragraph.remove(own)
        paragraph.insert(0, made("pPr", made("pStyle", val=style)))
        if label and standing:
            is_bold = label != BULLET and is_on(standing[0].get("b"))
            paragraph.insert(1, made("r", made("rPr", made("b", val=str(int(is_bold)))), words(f"{label} ")))
    return elements
