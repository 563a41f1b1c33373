import asyncio
import json
import socket
import sys
import time
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing

import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from referee.server import staying_up
from tests.browser.serving import REFEREE, ROOT, Server, streamlit_run

has_a_limit = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit of open files to raise")
WITH_FEW_FILES = ["sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh"]
UNLIMITED = "unlimited"


def open_and_close_a_page(server):
    with connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", proxy=None, max_size=None) as page:
        page.send(BackMsg(rerun_script={"page_name": "table"}).SerializeToString())
        while not ForwardMsg.FromString(page.recv(60)).HasField("script_finished"):
            pass


@has_a_limit
@pytest.mark.parametrize("command", [REFEREE, streamlit_run(ROOT / "app.py")], ids=["referee", "streamlit"])
def test_a_server_started_with_256_open_files_outlasts_a_hundred_reloads(tmp_path, command):
    with Server(tmp_path, command=[*WITH_FEW_FILES, *command], env={"REFEREE_SEARCH": "words"}) as server:
        for _ in range(100):
            open_and_close_a_page(server)
        assert server.python().num_fds() > 256
        assert json.loads(server.get("/health"))["status"] == "ok"
    assert "Traceback" not in server.output(), server.output()


@has_a_limit
@pytest.mark.parametrize(
    ("soft", "hard", "kernel_allows", "raised_to"),
    [
        pytest.param(256, UNLIMITED, 24_576, 10_240, id="macOS"),
        pytest.param(20_000, UNLIMITED, 24_576, 20_000, id="macOS, already raised"),
        pytest.param(256, UNLIMITED, 256, 256, id="refused"),
        pytest.param(1024, 524_288, 524_288, 65_536, id="Linux"),
        pytest.param(1024, 4096, 4096, 4096, id="low hard limit"),
        pytest.param(1_048_576, 1_048_576, 1_048_576, 1_048_576, id="container"),
    ],
)
def test_the_soft_limit_rises_as_far_as_it_may_and_never_falls(monkeypatch, soft, hard, kernel_allows, raised_to):
    import resource

    hard = resource.RLIM_INFINITY if hard == UNLIMITED else hard
    limits = [(soft, hard)]

    def set_limit(_, wanted):
        if not 0 < wanted[0] <= kernel_allows:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(wanted)

    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    staying_up.allow_more_open_files()
    assert limits[-1] == (raised_to, hard)


class Proactor:
    """Stands in for Windows under Python's own proactor loop. The test ends each accept in `accepts`."""

    def set_loop(self, loop):
        self._loop, self.accepts = loop, asyncio.Queue()

    def accept(self, listener):
        self.accepts.put_nowait(future := self._loop.create_future())
        return future

    def select(self, timeout):
        time.sleep(0.001)
        return []

    def recv_into(self, *_):
        return self._loop.create_future()

    def _stop_serving(self, listener):
        pass

    def close(self):
        pass


@pytest.mark.parametrize("mended", [True, False], ids=["ours", "Python's own, or ours can go"])
def test_on_windows_a_phone_that_drops_while_it_is_accepted_does_not_stop_the_next(mended):
    async def serve(listener, phone):
        connected = loop.create_future()

        class Greeter(asyncio.Protocol):
            def connection_made(self, transport):
                connected.set_result(transport)

        server = await loop.create_server(Greeter, sock=listener)
        (await proactor.accepts.get()).set_exception(OSError(22, "The network name is no longer available"))
        async with asyncio.timeout(60):
            while proactor.accepts.empty():
                if listener.fileno() == -1:
                    return False
                await asyncio.sleep(0)
            proactor.accepts.get_nowait().set_result((phone, ("127.0.0.1", 1)))
            (await connected).abort()
            waiting = await proactor.accepts.get()
        server.close()
        await asyncio.sleep(0)
        return waiting.cancelled()

    with (
        closing(loop := BaseProactorEventLoop(proactor := Proactor())),
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as phone,
    ):
        if mended:
            staying_up.keep_accepting(loop)
        assert loop.run_until_complete(serve(listener, phone)) == mended
