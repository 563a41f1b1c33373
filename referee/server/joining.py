"""How a phone comes by its table: a cookie on its first visit, or another table's join link.

The key never stays in the address bar: `/join/<key>` moves it into a cookie and redirects. A second cookie holds the
phone's own secret, by which it is known as the host of the tables that it made.
"""

import re
import secrets
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from referee.render import links, network
from referee.table import drafts, hosts
from referee.table.codes import CODES, TooManyTriesError
from referee.table.cookies import COOKIE, PHONE_COOKIE, TABLES_REMEMBERED, current_key, is_shut, keys_in, secret_in
from referee.table.database import StoreError
from referee.table.keys import SHAPE, hosted_key, is_key, tag
from referee.table.store import Table

_SECONDS_REMEMBERED = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.
_URL_ENCODED = re.compile(r"[\w%.!~*'()-]+", re.ASCII)


def table_of(request: HTTPConnection) -> Table | None:
    """Return the table of the phone that sent this, or None if it has no cookie. This reads the store."""
    keys = keys_in(request.cookies)
    return Table(current_key(keys[0], secret_in(request.cookies))) if keys else None


def _flags(request: Request) -> str:
    # A proxy's word is enough here, as claiming HTTPS only makes the cookie stricter.
    scheme = request.headers.get("x-forwarded-proto", request.url.scheme).partition(",")[0].strip().lower()
    return "SameSite=Lax; Secure" if scheme == "https" else "SameSite=Lax"


def _secret_for(request: Request) -> str:
    return secret_in(request.cookies) or secrets.token_hex(16)


def _cookies(request: Request, secret: str, joined: str | None = None) -> list[str]:
    """Return the cookies that renew a phone's tables and its secret, with a table that it has `joined` first."""
    keys = [joined] if joined else []
    if held := keys_in(request.cookies):
        keys += [current_key(held[0], secret), *held[1:]]
    value = ".".join(list(dict.fromkeys(keys))[:TABLES_REMEMBERED]) or hosted_key(secret)
    flags = f"HttpOnly; {_flags(request)}"
    cookies = [
        f"{name}={content}; Max-Age={_SECONDS_REMEMBERED}; Path={network.base_path() or '/'}; {flags}"
        for name, content in ((COOKIE, value), (PHONE_COOKIE, secret))
    ]
    if held and network.base_path() and not secret_in(request.cookies):
        cookies.append(f"{COOKIE}=; Max-Age=0; Path=/; {flags}")  # Version 1 set it for the whole site.
    return cookies


def _redirect(page: str, **params: object) -> Response:
    target = network.base_path() + links.page(page, **params)
    return RedirectResponse(target, status_code=303, headers={"cache-control": "no-store"})


def _landing(table: Table, game: str | None) -> tuple[str, str | None]:
    """Return the page and the game that the table is at."""
    with suppress(StoreError):
        running, waiting = table.games.running(), drafts.waiting(table)
        for page, games in (("setup", waiting), ("tonight", running)):
            if games:
                return page, game if game in games else games[-1]
    return "table", game


def _key_typed(typed: str) -> str:
    """Return the key in a pasted link, or the one that a short code stands for, or else an empty string."""
    if pasted := SHAPE.search(typed.lower()):
        return pasted[0]
    return CODES.key_for(typed) or ""


def _admit(request: Request) -> Response:
    """Seat a phone at the table of a join link or a typed code, or send it back to the form with the cause."""
    typed = request.query_params.get("code")
    if typed is None:
        key = request.path_params.get("key", "").strip("/ ").lower()
        fault = "link" if key else "empty"
    else:
        try:
            key, fault = _key_typed(typed), "code"
        except TooManyTriesError:
            return _redirect("table", view="join", refused="tries")
    if not is_key(key):
        return _redirect("table", view="join", refused=fault)
    key = current_key(key, secret_in(request.cookies))
    if is_shut(key):
        return _redirect("table", view="join", refused="replaced")
    secret = _secret_for(request)
    with suppress(StoreError):  # The page says what is wrong with the store, and the link can be opened again.
        hosts.claim(Table(key), secret)
    page, game = _landing(Table(key), request.query_params.get("game"))
    response = _redirect(page, game=game, joined=tag(key))
    for cookie in _cookies(request, secret, key):
        response.headers.append("set-cookie", cookie)
    return response


async def join(request: Request) -> Response:
    return await run_in_threadpool(_admit, request)


async def keep_choices(request: Request) -> Response:
    """Set again the cookies that the page's scripts have set, as Safari drops a script's cookie after seven days."""
    response = Response(status_code=204)
    for name, path in {"referee_game": network.base_path() or "/", "referee_me": "/"}.items():
        if _URL_ENCODED.fullmatch(value := request.cookies.get(name, "")):
            cookie = f"{name}={value}; Max-Age={_SECONDS_REMEMBERED}; Path={path}; {_flags(request)}"
            response.headers.append("set-cookie", cookie)
    return response


ROUTES: list[BaseRoute] = [
    Route("/join", join),
    Route("/join/{key:path}", join),
    Route("/keep-choices", keep_choices, methods=["POST"]),
]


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
                for cookie in await run_in_threadpool(_cookies, request, _secret_for(request)):
                    MutableHeaders(scope=message).append("set-cookie", cookie)
            await send(message)

        await self.app(scope, receive, send_with_cookie)


def _opens_a_page(request: Request) -> bool:
    return request.method == "GET" and "text/html" in request.headers.get("accept", "")
