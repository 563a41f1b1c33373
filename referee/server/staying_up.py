"""Two defaults that would stop the server taking connections: few open files, and Windows's way of accepting."""

import asyncio
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import suppress
from typing import Any

# macOS calls its hard limit unlimited, yet may refuse a soft one above its OPEN_MAX, which is the second of these.
_OPEN_FILES = (65_536, 10_240)
_PAUSE_SECONDS = 0.01


def allow_more_open_files() -> None:
    """Raise this process's soft limit of open files, which starts at 256 on macOS and often at 1,024 on Linux.

    Each open page takes about five, and Streamlit keeps three of them for ten minutes after the page has closed.
    """
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in _OPEN_FILES:
            limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            if soft == resource.RLIM_INFINITY or soft >= limit:
                return
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                return


def keep_accepting(loop: asyncio.AbstractEventLoop) -> None:
    """Make Windows's event loop go on listening after a phone drops while it is being accepted.

    Left alone, it closes the listening socket for good (python/cpython#93821). Uvicorn has chosen the loop before it
    reads `app.py`, and Windows's other loop fails at 512 sockets, so this wraps the running loop's own `accept`.
    """
    if not isinstance(loop, BaseProactorEventLoop):
        return
    proactor = vars(loop)["_proactor"]
    accept_once = proactor.accept

    async def accept(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept_once(listener)
            except OSError:
                if listener.fileno() == -1:  # The server is stopping.
                    raise
            await asyncio.sleep(_PAUSE_SECONDS)

    proactor.accept = lambda listener: loop.create_task(accept(listener))
