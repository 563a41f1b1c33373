"""A phone as the server sees it: a websocket that speaks Streamlit's own protocol, and one for live updates."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from typing import Self
from urllib.parse import urlencode

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from referee.table.cookies import COOKIE
from tests.browser.serving import Server

_PATIENCE_SECONDS = 60
_REDRAW = '[{"event": "act", "value": {"act": "redraw"}}]'  # As `reviseScreen` sends it, in `navigation.js`.


class Phone:
    def __init__(self, socket: ClientConnection, live: ClientConnection | None, page: str, game: str) -> None:
        self._socket, self._live, self._name, self.game = socket, live, page, game
        self._box = self._body = self._fragment = self._page = self._last = ""
        self._drawn_at = 0.0

    @classmethod
    async def arrive(
        cls, room: AsyncExitStack, server: Server, key: str | None, game: str, page: str = "", player: str = ""
    ) -> Self:
        """Open a page. With no table's `key`, this is a phone at the floor app, which has no live updates."""

        async def opened(path: str) -> ClientConnection:
            url, cookie = f"ws://127.0.0.1:{server.port}{path}", {"Cookie": f"{COOKIE}={key}; referee_me={player}"}
            return await room.enter_async_context(
                connect(url, additional_headers=cookie, proxy=None, max_size=None, max_queue=None, compression=None)
            )

        phone = cls(await opened("/_stcore/stream"), await opened("/live") if key else None, page, game)
        await phone._rerun("")
        if phone._live:
            await phone._live.recv()
        return phone

    async def _rerun(self, question: str) -> bytes:
        """Run the page, and return the elements that were sent back. A failed run raises."""
        message = BackMsg()
        state = message.rerun_script
        state.query_string = urlencode({"game": self.game} | ({"q": self._last} if self._last else {}))
        state.page_script_hash, state.page_name, state.fragment_id = self._page, self._name, self._fragment
        if question:
            state.widget_states.widgets.add(id=self._box, string_value=question)
        elif self._body:
            state.widget_states.widgets.add(
                id=f"$$STREAMLIT_INTERNAL_KEY_{self._body}__events", json_trigger_value=_REDRAW
            )
        await self._socket.send(message.SerializeToString())
        drawn: bytes = b""
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while True:
                reply = ForwardMsg.FromString(await self._socket.recv(decode=False))
                element = reply.delta.new_element
                if reply.delta.HasField("new_element"):
                    drawn, self._drawn_at = drawn + bytes(element.SerializeToString()), time.perf_counter()
                self._page = reply.navigation.page_script_hash or self._page
                if element.HasField("text_input"):
                    self._box, self._fragment = element.text_input.id, reply.delta.fragment_id
                if element.bidi_component.id.endswith("-surface-tonight"):
                    self._body, self._fragment = element.bidi_component.id, reply.delta.fragment_id
                if element.HasField("exception") or element.HasField("alert"):
                    raise RuntimeError(f"the page failed on {question!r}")
                if reply.HasField("script_finished") and reply.script_finished != reply.FINISHED_EARLY_FOR_RERUN:
                    return drawn

    async def ask(self, asked: Iterator[str]) -> float:
        """Ask the next question, and return the milliseconds until the last element of the answer arrives."""
        question, started = next(asked), time.perf_counter()
        drawn = await self._rerun(question)
        if not (b"Asked: " in drawn or b"surface-answer" in drawn) or b"by words alone" in drawn:
            raise RuntimeError(f"no full answer came to {question!r}")
        self._last = question
        return (self._drawn_at - started) * 1000

    async def heartbeat(self) -> None:
        """Send what an open page sends every ten seconds, to learn of a dead line."""
        await self._socket.send(BackMsg(app_heartbeat=True).SerializeToString())
        await self._socket.recv()

    async def is_connected(self) -> bool:
        """Return whether the server still answers on both of the phone's sockets."""
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self.heartbeat()
                if self._live:
                    pong = await self._live.ping()
                    await pong
        except (ConnectionClosed, TimeoutError):
            return False
        return True

    async def draw_next_change(self) -> bytes:
        """Wait to hear of a change to the table, and return the page as it is then drawn."""
        assert self._live
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await self._live.recv()
        return await self._rerun("")
