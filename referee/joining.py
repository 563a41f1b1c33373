"""How a phone comes by its table: a cookie on its first visit, or another table's join link.

The key never stays in the address bar: `/join/<key>` moves it into a cookie and redirects.
"""

from collections.abc import Mapping

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from referee import links
from referee.table.keys import is_key, new_key

COOKIE = "referee_tables"
_TABLES_REMEMBERED = 12
_SECONDS_REMEMBERED = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.


def keys_in(cookies: Mapping[str, str]) -> list[str]:
    """The phone's table, then those that it sat at before."""
    return [key for key in cookies.get(COOKIE, "").split(".")[:_TABLES_REMEMBERED] if is_key(key)]


def _cookie(keys: list[str], request: Request) -> str:
    value = ".".join(list(dict.fromkeys(keys))[:_TABLES_REMEMBERED])
    secure = "; Secure" if request.url.scheme == "https" else ""
    return f"{COOKIE}={value}; Max-Age={_SECONDS_REMEMBERED}; Path=/; HttpOnly; SameSite=Lax{secure}"


async def join(request: Request) -> Response:
    key = request.path_params["key"].strip("/ ").lower()
    if not is_key(key):
        return RedirectResponse("/table?bad-link=1", status_code=303)
    headers = {"set-cookie": _cookie([key, *keys_in(request.cookies)], request), "cache-control": "no-store"}
    table = links.page("table", game=request.query_params.get("game"), joined=1)
    return RedirectResponse(table, status_code=303, headers=headers)


ROUTES = [Route("/join/{key:path}", join)]


class TableCookie:
    """Gives each phone a key with its first page. The table itself is made on the first save."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not _opens_a_page(request := Request(scope)):
            await self.app(scope, receive, send)
            return

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] in (200, 304):
                cookie = _cookie(keys_in(request.cookies) or [new_key()], request)
                MutableHeaders(scope=message).append("set-cookie", cookie)
            await send(message)

        await self.app(scope, receive, send_with_cookie)


def _opens_a_page(request: Request) -> bool:
    return request.method == "GET" and "text/html" in request.headers.get("accept", "")
