"""Refuses a request that calls the server by a name that is not its own.

Another site can point its name at this machine once its page has loaded, and a browser then lets that page read our
replies (DNS rebinding). Starlette's and Streamlit's checks take a fixed list, which lacks a laptop's next address.
"""

import ipaddress
import os
import socket
from collections.abc import Iterable
from html import escape
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from referee.render import network
from referee.server import shell

SETTING = "STREAMLIT_SERVER_ALLOWED_HOSTS"


def _name_in(address: str) -> str:
    """Return the host of a URL or of a `Host` header, in lower case and with no port. It is empty if there is none."""
    try:
        return (urlsplit(address if "://" in address else f"//{address}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def _is_an_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def _own_names() -> list[str]:
    """Return this machine's names as they are now. A Mac may take a new one from each network that it joins."""
    whole = socket.gethostname().lower()
    short = whole.partition(".")[0]
    return ["localhost", "*.localhost", whole, short, f"{short}.local"]


def _fits(name: str, pattern: str) -> bool:
    """Return whether a name fits a pattern of Streamlit's setting: a name, `*.example.org`, or `*`."""
    return pattern in (name, "*") or (pattern.startswith("*.") and name.endswith(pattern[1:]))


def _refusal(request: HTTPConnection, name: str) -> Response:
    text = (
        f'This server does not answer to the name "{name}". Open it by its IP address, or ask its host to add the '
        f"name to the setting {SETTING} and start it again."
    )
    if "text/html" in request.headers.get("accept", ""):
        return shell.plain_page("Unknown server name", escape(text), {}, 400)
    return JSONResponse({"error": text, "faults": [{"field": "", "label": "", "message": text}]}, 400)


class OwnNamesOnly:
    """Lets through this machine's names, the share URL's, those in `configured`, and any IP address.

    An address cannot be pointed elsewhere, and behind a container's or a router's port we could not know our own.
    """

    def __init__(self, app: ASGIApp, configured: Iterable[str | None]) -> None:
        self._app = app
        named = [_name_in(each) for each in [*configured, os.environ.get(network.SHARE_URL)] if each]
        self._configured = [name for name in named if name]

    def _is_ours(self, name: str) -> bool:
        return _is_an_address(name) or any(_fits(name, each) for each in [*self._configured, *_own_names()])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A request with no `Host` is no browser's, and some proxies' health checks send none.
        host = None if scope["type"] == "lifespan" else HTTPConnection(scope).headers.get("host")
        if not host or self._is_ours(name := _name_in(host)):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await _refusal(HTTPConnection(scope), name)(scope, receive, send)
