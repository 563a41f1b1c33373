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
_FRESH = {"cache-control": "no-cache"}
_PLAIN = "max-width:30rem;margin:3rem auto;padding:0 1rem;font:1.1rem/1.5 system-ui,sans-serif;overflow-wrap:anywhere"
_LINK = "display:block;padding:.7rem 0"


def _message(heading: str, text: str, links: dict[str, str]) -> str:
    ways = "".join(
        f'<a style="{_LINK}" href="{escape(network.base_path())}{to}">{name}</a>' for name, to in links.items()
    )
    return f'<main style="{_PLAIN}"><h1>{heading}</h1><p>{text}</p>{ways}</main>'


def with_additions(page: str) -> str:
    """Streamlit's page, with our script before its own, and words for a browser that cannot run it."""
    script = (Path(__file__).parent / "older_browsers.js").read_text(encoding="utf-8")
    offline = {"Open the plain reference": "/offline"}
    plain = "Every rule and open point is also on one plain page, which you can save."
    needs = "It needs iOS 16.4 or later, or an up-to-date Chrome or Firefox."
    too_old = _message("Table Referee cannot start in this browser", f"{needs} {plain}", offline)
    no_scripts = _message("Table Referee needs JavaScript", plain, offline)
    head, title, rest = page.partition("<title>Streamlit</title>")
    rest, noscript, body = rest.partition("<noscript>")
    if not (title and noscript):
        raise ValueError("Streamlit's page no longer has the title and the <noscript> that ours replace")
    head += f"<title>Table Referee</title><script>{script}</script>{assets.head(network.base_path())}"
    return (
        f'{head}{rest}<div id="too-old" hidden>{too_old}</div><noscript>{no_scripts}{body[body.index("</noscript>") :]}'
    )


def plain_page(heading: str, text: str, links: dict[str, str], status: int) -> Response:
    """A page that needs none of the app's files. `heading` and `text` are HTML."""
    body = _message(heading, text, links)
    head = '<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">'
    return HTMLResponse(f'<!doctype html><html lang="en-GB">{head}<title>{heading}</title>{body}', status)


def _not_found() -> Response:
    text = "The link may have been cut short or mistyped. Nothing that your table saved is lost."
    return plain_page("There is no such page", text, {"Ask a question": "/", "Browse the rules": "/rules"}, 404)


class Shell:
    """Streamlit answers every address with its page, which stays blank at one such as `/rules/x/y`."""

    def __init__(self, app: ASGIApp, streamlit_page: str, pages: Collection[str], ours: Sequence[BaseRoute]) -> None:
        self._app, self._ours = app, ours
        self._html, self._pages = with_additions(streamlit_page), {"" if name == "ask" else name for name in pages}

    def _response(self, request: Request) -> Response | None:
        base, path = network.base_path(), request.scope["path"]
        query = f"?{request.url.query}" if request.url.query else ""
        if base and path == "/":
            return RedirectResponse(f"{base}/{query}")
        name = path.removeprefix(base).strip("/")
        if name in self._pages or name in ("ask", "index.html"):
            proper = f"{base}/{name if name in self._pages else ''}"
            return HTMLResponse(self._html, headers=_FRESH) if path == proper else RedirectResponse(proper + query)
        known = name.partition("/")[0] in _STREAMLITS_OWN
        if known or any(route.matches(request.scope)[0] is not Match.NONE for route in self._ours):
            return None
        return _not_found()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = self._response(Request(scope)) if scope["type"] == "http" and scope["method"] == "GET" else None
        await (response or self._app)(scope, receive, send)


@cache
def _reference() -> str:
    from referee.render import offline as export
    from referee.shelf import libraries

    return export.offline_file(list(libraries.checked().games.values()), [])


def offline(_: Request) -> Response:
    """The offline file for a browser that cannot run the app. It holds nothing of any table's."""
    return HTMLResponse(_reference(), headers=_FRESH)


ROUTES = [Route("/offline", offline)]
