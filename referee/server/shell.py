"""Which HTML a browser gets for an address: a page of the app, the offline file, or a way on from an unknown one."""

from collections.abc import Collection, Sequence
from functools import cache

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Match, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from referee.render import network
from referee.server.app_page import AppPage, plain_message
from referee.server.compressed import StaticText

_STREAMLITS_OWN = ("_stcore", "static", "media", "component", "favicon.png")
_NAMES_OF_THE_FIRST_PAGE = ("", "ask", "index.html")
_FOR_THIS_PHONE_ONLY = {"cache-control": "private, no-store"}  # A page may hold its table's rulings.


def plain_page(heading: str, text: str, links: dict[str, str], status: int) -> Response:
    """Return a page that needs none of the app's files. `heading` and `text` are HTML."""
    body = plain_message(heading, text, links)
    head = '<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">'
    return HTMLResponse(f'<!doctype html><html lang="en-GB">{head}<title>{heading}</title>{body}', status)


def _not_found() -> Response:
    text = "The link may have been cut short or mistyped. Nothing that your table saved is lost."
    return plain_page("There is no such page", text, {"Ask a question": "/", "Browse the rules": "/rules"}, 404)


class Shell:
    """Serves the app's pages, and refuses unknown addresses, where Streamlit would send a page that stays blank."""

    def __init__(self, app: ASGIApp, page: AppPage, pages: Collection[str], ours: Sequence[BaseRoute]) -> None:
        self._app = app
        self._our_routes = ours
        self._page = page
        self._proper_names = {name: name for name in pages} | dict.fromkeys(_NAMES_OF_THE_FIRST_PAGE, "")

    async def _response(self, request: Request) -> Response | None:
        """Return our own response, or None to pass the request on."""
        base, path = network.base_path(), request.scope["path"]
        query = f"?{request.url.query}" if request.url.query else ""
        if base and path == "/":
            return RedirectResponse(f"{base}/{query}")
        name = path.removeprefix(base).strip("/")
        if name in self._proper_names:
            proper = f"{base}/{self._proper_names[name]}"
            if path != proper:
                return RedirectResponse(proper + query)
            html = await run_in_threadpool(self._page.html, name or "ask", request.cookies, request.query_params)
            return HTMLResponse(html, headers=_FOR_THIS_PHONE_ONLY)
        is_streamlits = name.partition("/")[0] in _STREAMLITS_OWN
        if is_streamlits or any(route.matches(request.scope)[0] is not Match.NONE for route in self._our_routes):
            return None
        return _not_found()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_get = scope["type"] == "http" and scope["method"] == "GET"
        response = await self._response(Request(scope)) if is_get else None
        await (response or self._app)(scope, receive, send)


@cache
def _reference() -> bytes:
    from referee.render.offline import offline_file  # Late, so that the server listens before the rules load.
    from referee.shelf import libraries

    return offline_file(list(libraries.checked().games.values()), []).encode()


_REFERENCE = StaticText(_reference, "text/html")


async def offline(request: Request) -> Response:
    """Send the offline file to a browser that cannot run the app. It holds nothing of any table's."""
    return await _REFERENCE.response(request, "no-cache")


ROUTES = [Route("/offline", offline)]
