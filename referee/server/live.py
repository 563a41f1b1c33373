"""The socket on which an open page hears of changes to its table. `frame/scripts/live.js` is its other end."""

import asyncio
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from referee.server.joining import table_of
from referee.server.watcher import Watcher
from referee.table.database import SHUT_OUT

_watcher = Watcher()


async def _tell_changes(socket: WebSocket) -> None:
    """Send each new change number. A host who replaces the link is followed to the new one."""
    with suppress(WebSocketDisconnect, RuntimeError):  # The phone has gone.
        while table := await run_in_threadpool(table_of, socket):
            with _watcher.watching(table.key) as page:
                while await page.changed.wait():
                    page.changed.clear()
                    if page.number == SHUT_OUT:
                        now = await run_in_threadpool(table_of, socket)
                        if now and now.key != table.key:
                            break
                    socket.state.number = page.number
                    await socket.send_text(page.number)


async def live(socket: WebSocket) -> None:
    """Send the table's change number at once, on each change, and in reply to any message."""
    await socket.accept()
    socket.state.number = ""
    telling = asyncio.create_task(_tell_changes(socket))
    try:
        with suppress(WebSocketDisconnect, RuntimeError):
            while (await socket.receive())["type"] != "websocket.disconnect":
                await socket.send_text(socket.state.number)
    finally:
        telling.cancel()


ROUTES = [WebSocketRoute("/live", live)]
