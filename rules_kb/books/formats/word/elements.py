"""Reaching and making the elements of a Word file's XML."""

from lxml import etree

Element = etree._Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"


def value(element: Element | None, *path: str) -> str | None:
    """Return the value of the element at this path, which is "" if it has none, or None if it is not there."""
    found = None if element is None else element.find("/".join(W + name for name in path))
    return None if found is None else found.get(f"{W}val", "")


def number(text: str | None, otherwise: int) -> int:
    return int(text) if text and text.removeprefix("-").isdecimal() else otherwise


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")


def made(name: str, *children: Element, val: str | None = None) -> Element:
    element = etree.Element(W + name, {} if val is None else {f"{W}val": val})
    element.extend(children)
    return element


def words(text: str) -> Element:
    """Return an element that holds this text, to go in a run."""
    element = made("t")
    element.text = text
    return element


def text_of(element: Element) -> str:
    return "".join(each.text or "" for each in element.iter(f"{W}t"))


def replace(element: Element, *others: Element) -> None:
    """Put other elements, or none, in an element's place."""
    if (parent := element.getparent()) is not None:
        for other in others:
            element.addprevious(other)
        parent.remove(element)
