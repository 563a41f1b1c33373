"""The HTML that a browser gets first: Streamlit's page with our additions, or a way on from an unknown address."""

from collections.abc import Collection, Sequence
from functools import cache
from html import escape
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Match, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from referee.render import network
from referee.server import assets

_STREAMLITS_OWN = ("_stcore", "static", "media", "component", "favicon.png")
_NAMES_OF_THE_FIRST_PAGE = ("", "ask", "index.html")
_FRESH = {"cache-control": "no-cache"}
_PLAIN = "max-width:30rem;margin:3rem auto;padding:0 1rem;font:1.1rem/1.5 system-ui,sans-serif;overflow-wrap:anywhere"
_LINK = "display:block;padding:.7rem 0"


def _message(heading: str, text: str, links: dict[str, str]) -> str:
    ways = "".join(
        f'<a style="{_LINK}" href="{escape(network.base_path())}{to}">{name}</a>' for name, to in links.items()
    )
    return f'<main style="{_PLAIN}"><h1>{heading}</h1><p>{text}</p>{ways}</main>'


def _replace_once(page: str, old: str, new: str) -> str:
    if old not in page:
        raise ValueError(f"Streamlit's page no longer has the {old} at which ours is added")
    return page.replace(old, new, 1)


def _messages_if_it_cannot_start() -> str:
    """Return what is shown by a browser that is too old, and by one that runs no scripts."""
    links = {"Open the plain reference": "/offline"}
    way_on = "Every rule and open point is also on one plain page, which you can save."
    needs = "It needs iOS 16.4 or later, or an up-to-date Chrome or Firefox."
    too_old = _message("Table Referee cannot start in this browser", f"{needs} {way_on}", links)
    no_scripts = _message("Table Referee needs JavaScript", way_on, links)
    return f'<div id="too-old" hidden>{too_old}</div><noscript>{no_scripts}</noscript>'


def with_additions(page: str) -> str:
    """Return Streamlit's page with our scripts and styles, and with words for a browser that cannot run it.

    Its title stands before its script, so what is put there runs first. Our other modules are named after its script,
    so that they do not hold up that long download.
    """
    base = network.base_path()
    for_older_browsers = (Path(__file__).parent / "older_browsers.js").read_text(encoding="utf-8")
    first = f"<title>Table Referee</title><script>{for_older_browsers}</script>{assets.leading_tags(base)}"
    its_noscript = page[page.index("<noscript>") : page.index("</noscript>")] + "</noscript>"
    page = _replace_once(page, its_noscript, _messages_if_it_cannot_start())
    page = _replace_once(page, "</head>", f"{assets.preloading_tags(base)}</head>")
    return _replace_once(page, "<title>Streamlit</title>", first)


def plain_page(heading: str, text: str, links: dict[str, str], status: int) -> Response:
    """Return a page that needs none of the app's files. `heading` and `text` are HTML."""
    body = _message(heading, text, links)
    head = '<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">'
    return HTMLResponse(f'<!doctype html><html lang="en-GB">{head}<title>{heading}</title>{body}', status)


def _not_found() -> Response:
    text = "The link may have been cut short or mistyped. Nothing that your table saved is lost."
    return plain_page("There is no such page", text, {"Ask a question": "/", "Browse the rules": "/rules"}, 404)


class Shell:
    """Serves the app's pages, and refuses unknown addresses, where Streamlit would send a page that stays blank."""

    def __init__(self, app: ASGIApp, streamlit_page: str, pages: Collection[str], ours: Sequence[BaseRoute]) -> None:
        self._app = app
        self._our_routes = ours
        self._html = with_additions(streamlit_page)
        self._proper_names = {name: name for name in pages} | dict.fromkeys(_NAMES_OF_THE_FIRST_PAGE, "")

    def _response(self, request: Request) -> Response | None:
        """Return our own response, or None to pass the request on."""
        base, path = network.base_path(), request.scope["path"]
        query = f"?{request.url.query}" if request.url.query else ""
        if base and path == "/":
            return RedirectResponse(f"{base}/{query}")
        name = path.removeprefix(base).strip("/")
        if name in self._proper_names:
            proper = f"{base}/{self._proper_names[name]}"
            return HTMLResponse(self._html, headers=_FRESH) if path == proper else RedirectResponse(proper + query)
        is_streamlits = name.partition("/")[0] in _STREAMLITS_OWN
        if is_streamlits or any(route.matches(request.scope)[0] is not Match.NONE for route in self._our_routes):
            return None
        return _not_found()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = self._response(Request(scope)) if scope["type"] == "http" and scope["method"] == "GET" else None
        await (response or self._app)(scope, receive, send)


@cache
def _reference() -> str:
    from referee.render.offline import offline_file  # Late, so that the server listens before the rules load.
    from referee.shelf import libraries

    return offline_file(list(libraries.checked().games.values()), [])


def offline(_: Request) -> Response:
    """Send the offline file to a browser that cannot run the app. It holds nothing of any table's."""
    return HTMLResponse(_reference(), headers=_FRESH)


ROUTES = [Route("/offline", offline)]
