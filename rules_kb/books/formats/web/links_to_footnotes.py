"""Finding a page's footnotes by the links that lead to them and back."""

import re
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

_LABEL = re.compile(r"[\[(]?(\d{1,3}|[ivx]{1,5}|[a-z]|[*†‡]{1,3})(?::\d+)?[\])]?")
_NAMED_AS_A_NOTE = re.compile(r"note|\b_?(?:fn|ftn|ftnt|edn)(?![a-z])|fnref", re.IGNORECASE)
_HOLDERS = ("p", "li", "div", "aside", "dd")
_BACK = re.compile(r"[\s↩↑^\ufe0e\ufe0f]*")
_LONGEST = 2_000


class Footnote(NamedTuple):
    label: str
    holder: LexborNode


def _holder(target: LexborNode) -> LexborNode | None:
    """Return the paragraph or item that a link's target is or lies in, if that could be a footnote."""
    node: LexborNode | None = target
    while node and node.tag not in _HOLDERS:
        node = node.parent
    if node and len(node.text()) <= _LONGEST and not node.css_first("h1, h2, h3, h4, h5, h6"):
        return node
    return None


def _is_raised(link: LexborNode) -> bool:
    return bool(link.css_first("sup") or (link.parent and link.parent.tag == "sup"))


class LinkedFootnotes:
    """`referred_to` has the footnote of each link that leads to one. `skipped` has what is not read where it stands."""

    def __init__(self, page: LexborHTMLParser) -> None:
        self.referred_to: dict[int, Footnote] = {}
        self.skipped: set[int] = set()
        links = [link for link in page.css("a[href^='#']") if _LABEL.fullmatch(link.text().strip())]
        targets = {node.id or node.attrs.get("name"): node for node in page.css("[id], a[name]")} if links else {}
        for link in links:
            if link.mem_id not in self.skipped and (target := targets.get(link.attrs.sget("href")[1:])):
                self._follow(link, target)

    def _follow(self, link: LexborNode, target: LexborNode) -> None:
        holder, label = _holder(target), link.text().strip().strip("[]()")
        if holder is None or any(each.mem_id == link.mem_id for each in holder.css("a")):
            return
        is_named = _NAMED_AS_A_NOTE.search(" ".join(link.attrs.get(name) or "" for name in ("href", "class", "role")))
        has_label = holder.tag == "li" or holder.text().lstrip("[( \n").startswith(label)
        if is_named or (_is_raised(link) and has_label):
            self.referred_to[link.mem_id] = Footnote(label, holder)
            self.skipped.add(holder.mem_id)
            for back in holder.css("a[href^='#']"):
                if _BACK.fullmatch(back.text()) or back.text().strip().strip("[]().") == label:
                    self.skipped.add(back.mem_id)
