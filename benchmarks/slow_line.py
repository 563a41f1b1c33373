"""A slow network on loopback: a relay whose connections share one bandwidth, and each wait for the way there and back.

Chromium can throttle itself, but with many requests at once that sometimes stops for good.
"""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

BYTES_A_SECOND, ROUND_TRIP_SECONDS = 10e6 / 8, 0.04
_PIECE_BYTES = 8192
_PIECES_AHEAD_SECONDS = 0.005  # A timer is never exact, so the next piece is taken a little before the line is free.


class _Direction:
    """One way of the line. Its connections take turns, a piece at a time."""

    def __init__(self) -> None:
        self._free_at = 0.0

    async def carry(self, source: asyncio.StreamReader, target: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        with suppress(ConnectionError):
            while piece := await source.read(_PIECE_BYTES):
                self._free_at = max(self._free_at, loop.time()) + len(piece) / BYTES_A_SECOND
                loop.call_at(self._free_at + ROUND_TRIP_SECONDS / 2, _deliver, target, piece)
                await asyncio.sleep(self._free_at - loop.time() - _PIECES_AHEAD_SECONDS)
        await asyncio.sleep(max(self._free_at - loop.time(), 0) + ROUND_TRIP_SECONDS)
        target.close()


def _deliver(target: asyncio.StreamWriter, piece: bytes) -> None:
    if not target.is_closing():
        target.write(piece)


@contextmanager
def slow_line_to(port: int) -> Iterator[str]:
    """Yield the URL at which a server on this port of loopback is reached over the line."""
    up, down = _Direction(), _Direction()

    async def connect(from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        await asyncio.sleep(ROUND_TRIP_SECONDS)  # The handshake.
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(up.carry(from_phone, to_server), down.carry(from_server, to_phone))

    with closing(asyncio.new_event_loop()) as loop:
        thread = threading.Thread(target=loop.run_forever, daemon=True)
        thread.start()
        relay = asyncio.run_coroutine_threadsafe(asyncio.start_server(connect, "127.0.0.1", 0), loop).result()
        try:
            yield f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}"
        finally:
            asyncio.run_coroutine_threadsafe(_shut(relay), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()


async def _shut(relay: asyncio.Server) -> None:
    """Stop listening, and give the connections, which the browser has closed, a moment to end."""
    relay.close()
    if connections := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(connections, timeout=5)
