"""Sends what never changes while the server runs, compressed once.

Streamlit sends its own scripts as they are, since it would have to compress them for each request. Browsers ask for
Brotli only over HTTPS, which a home network does not have, so this is gzip.
"""

import gzip
import threading
from collections.abc import Callable, Mapping
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from referee.render import network

FOR_GOOD = "max-age=31536000, immutable"
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}
_LEVEL = 6  # The highest takes twice as long, to save under 1%.


class StaticText:
    """A script, a stylesheet or a page, which is compressed when it is first asked for. Threads may share it."""

    def __init__(self, read: Callable[[], bytes], media_type: str) -> None:
        self._read, self._media_type = read, media_type
        self._compressed: bytes | None = None
        self._compressing = threading.Lock()

    def _compress(self) -> bytes:
        with self._compressing:
            if self._compressed is None:
                self._compressed = gzip.compress(self._read(), _LEVEL, mtime=0)
            return self._compressed

    async def response(self, request: Request, kept: str) -> Response:
        """Return the text in a form that this client can read. `kept` says for how long it may be cached."""
        headers = {"cache-control": kept, "vary": "accept-encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            content = self._compressed or await run_in_threadpool(self._compress)
            headers["content-encoding"] = "gzip"
        else:
            content = await run_in_threadpool(self._read)
        return Response(content, media_type=self._media_type, headers=headers)


class HashedFiles:
    """Serves scripts and stylesheets that have a hash in their address, which is their key in `files`.

    It is middleware because Streamlit, whose files they are, allows no route under `/static`.
    """

    def __init__(self, app: ASGIApp, files: Mapping[str, Path]) -> None:
        self._app = app
        self._texts = {
            network.base_path() + address: StaticText(path.read_bytes, MEDIA_TYPES[path.suffix])
            for address, path in files.items()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["method"] == "GET" and (text := self._texts.get(scope["path"])):
            response = await text.response(Request(scope), FOR_GOOD)
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)
