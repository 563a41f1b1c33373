"""The HTML of a page of the app: Streamlit's, with our scripts and styles, a link's preview, and the first page."""

import logging
import re
from collections.abc import Iterable, Mapping
from html import escape
from pathlib import Path

from referee.render import network
from referee.server import assets, warm_up

_STREAMLITS_TITLE, _STREAMLITS_ROOT = "<title>Streamlit</title>", '<div id="root">'
_STREAMLITS_SCRIPT = re.compile(r'<script type="module" crossorigin src="([^"]+)"></script>')
_FETCHED_ONLY = r'<link id="streamlit-script" rel="modulepreload" crossorigin href="\1">'
_OWN_ADDRESS = re.compile(r'(?<= )(?:href|src|action)="(?=/)')  # No text fits this, as its quotes are escaped.
_PLAIN = "max-width:30rem;margin:3rem auto;padding:0 1rem;font:1.1rem/1.5 system-ui,sans-serif;overflow-wrap:anywhere"
_LINK = "display:block;padding:.7rem 0"


def plain_message(heading: str, text: str, links: dict[str, str]) -> str:
    """Return a message that needs no stylesheet. `heading` and `text` are HTML."""
    ways = "".join(
        f'<a style="{_LINK}" href="{escape(network.base_path())}{to}">{name}</a>' for name, to in links.items()
    )
    return f'<main style="{_PLAIN}"><h1>{heading}</h1><p>{text}</p>{ways}</main>'


def _split_at(page: str, mark: str) -> tuple[str, str]:
    """Return what stands before and after a mark in Streamlit's page."""
    before, found, after = page.partition(mark)
    if not found:
        raise ValueError(f"Streamlit's page no longer has the {mark} at which ours is added")
    return before, after


def _messages_if_it_cannot_start() -> str:
    """Return what is shown by a browser that is too old, and by one that runs no scripts."""
    links = {"Open the plain reference": "/offline"}
    way_on = "Every rule and open point is also on one plain page, which you can save."
    needs = "It needs iOS 16.4 or later, or an up-to-date Chrome or Firefox."
    too_old = plain_message("Table Referee cannot start in this browser", f"{needs} {way_on}", links)
    no_scripts = plain_message("Table Referee needs JavaScript", way_on, links)
    uncover = "<style>#first-page { display: none; }</style>"
    return f'<div id="too-old" hidden>{too_old}</div><noscript>{uncover}{no_scripts}</noscript>'


def _with_additions(page: str, late_scripts: Iterable[str]) -> str:
    """Return Streamlit's page with our scripts and styles, and with words for a browser that cannot run it.

    Its script is only fetched, and `main.js` starts it. The other scripts are named after it, so that they do not
    hold up that long download.
    """
    base = network.base_path()
    for_older_browsers = (Path(__file__).parent / "older_browsers.js").read_text(encoding="utf-8")
    first = f"{_STREAMLITS_TITLE}<script>{for_older_browsers}</script>{assets.leading_tags(base)}"
    late = "".join(f'<link rel="modulepreload" crossorigin href="{base}{script}">\n' for script in late_scripts)
    page, scripts = _STREAMLITS_SCRIPT.subn(_FETCHED_ONLY, page)
    if scripts != 1:
        raise ValueError("Streamlit's page no longer starts with one script")
    its_noscript = page[page.index("<noscript>") : page.index("</noscript>")] + "</noscript>"
    page = _messages_if_it_cannot_start().join(_split_at(page, its_noscript))
    page = f"{assets.preloading_tags(base)}{late}</head>".join(_split_at(page, "</head>"))
    return first.join(_split_at(page, _STREAMLITS_TITLE))


def _preview_and_first_page(name: str, cookies: Mapping[str, str], query: Mapping[str, str]) -> tuple[str, str]:
    # Late, so that the server listens before the rules load.
    from referee.render.environment import render
    from referee.render.preview import preview_of
    from referee.shelf import libraries
    from referee.views import first_page

    preview = render("preview.html", preview=preview_of(query, libraries.checked()))
    base = escape(network.base_path())
    return preview, _OWN_ADDRESS.sub(lambda found: found[0] + base, first_page.html(name, cookies, query))


class AppPage:
    """Makes each page's HTML from Streamlit's. `late_scripts` are the addresses of scripts to fetch ahead of need."""

    def __init__(self, streamlit_page: str, late_scripts: Iterable[str]) -> None:
        self._start, rest = _split_at(_with_additions(streamlit_page, late_scripts), _STREAMLITS_TITLE)
        self._middle, self._end = _split_at(rest, _STREAMLITS_ROOT)

    def html(self, name: str, cookies: Mapping[str, str], query: Mapping[str, str]) -> str:
        """Return the page of this name, for one phone.

        While the rules are still loading it has no first page, so that the browser can start Streamlit meanwhile.
        """
        preview, first_page = "<title>Table Referee</title>", ""
        if warm_up.pages_are_loaded.is_set():
            try:
                preview, first_page = _preview_and_first_page(name, cookies, query)
            except Exception:  # Streamlit then draws the page, or else apologises with a way on.
                logging.getLogger(__name__).exception("The first page could not be drawn.")
        return f"{self._start}{preview}{self._middle}{first_page}{_STREAMLITS_ROOT}{self._end}"
