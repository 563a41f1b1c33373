"""Which names the server answers to. Every request goes to loopback, and only its `Host` header differs."""

import asyncio
import json
import socket
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from referee.render import network
from referee.server import hosts
from referee.table.keys import new_key
from tests.browser.serving import Server

SOCKETS = ["/live", "/_stcore/stream"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {
        "REFEREE_SEARCH": "words",
        network.SHARE_URL: "https://shared.example:8443/",
        hosts.SETTING: "club.example, *.hall.example",
    }
    with Server(tmp_path_factory.mktemp("hosts"), env=settings) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()


def fetch(server, host, path, method="GET", accept="*/*"):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request(method, path, headers={"Host": host, "Accept": accept})
        reply = connection.getresponse()
        return reply.status, reply.read().decode(), reply.headers


@contextmanager
def websocket(server, host, path):
    with (
        socket.create_connection(("127.0.0.1", server.port)) as line,
        connect(f"ws://{host}{path}", sock=line, origin=f"http://{host}") as opened,
    ):
        yield opened


@pytest.mark.parametrize(
    ("method", "path"),
    [
        *(("GET", path) for path in ["/", "/rules", "/offline", "/health", "/frame/icon.svg", "/_stcore/health"]),
        *(("GET", path) for path in ["/api/openapi.json", f"/join/{'0' * len(new_key())}", "/book-page/a/1"]),
        *(("POST", path) for path in ["/api/entries", "/upload/book", "/keep-choices"]),
    ],
)
def test_another_name_is_refused_on_every_route_and_told_the_setting(server, method, path):
    status, body, headers = fetch(server, f"other.example:{server.port}", path, method)
    assert (status, headers["set-cookie"]) == (400, None)
    assert '"other.example"' in json.loads(body)["error"]
    assert hosts.SETTING in json.loads(body)["error"]


def test_a_browser_is_refused_with_a_page_on_which_the_name_is_text(server):
    status, body, headers = fetch(server, "<b>other.example", "/", accept="text/html")
    assert (status, headers.get_content_type(), headers["set-cookie"]) == (400, "text/html", None)
    assert hosts.SETTING in body
    assert "<b>" not in body


@pytest.mark.parametrize("path", SOCKETS)
def test_another_name_gets_no_websocket(server, path):
    with pytest.raises(InvalidStatus, match="403"), websocket(server, "other.example", path):
        pass


@pytest.mark.parametrize("host", ["127.0.0.1:9000", "localhost", "club.example", "a.hall.example", "shared.example"])
def test_its_own_and_configured_names_get_the_page_and_both_websockets(server, host):
    assert "<title>Table Referee" in fetch(server, host, "/", accept="text/html")[1]
    for path in SOCKETS:
        with websocket(server, host, path) as opened:
            assert opened.ping().wait(60)


def is_answered(host, *configured):
    reached = []

    async def app(*_):
        reached.append(True)

    async def send(_):
        pass

    headers = [(b"host", host.encode())] if host else []
    asyncio.run(hosts.OwnNamesOnly(app, configured)({"type": "http", "headers": headers}, None, send))
    return bool(reached)


def test_by_default_it_answers_to_any_address_and_to_the_names_that_it_has_now(monkeypatch):
    monkeypatch.delenv(network.SHARE_URL, raising=False)
    monkeypatch.setattr(socket, "gethostname", lambda: "Den.lan")
    ours = ["192.0.2.7:8501", "[::1]:8501", "LOCALHOST", "a.localhost", "den", "den.lan:80", "Den.local.:8501", None]
    others = ["den.example", "hall.local", "127.0.0.1.example", "localhost.example", "notlocalhost", "[", ":80", "."]
    assert [host for host in ours + others if is_answered(host)] == ours
    monkeypatch.setattr(socket, "gethostname", lambda: "hall.local")
    assert (is_answered("hall.local"), is_answered("den.lan")) == (True, False)


@pytest.mark.parametrize(
    "typed", ["Club.Example", "club.example:8443", "https://club.example/referee", "*.example", "*"]
)
def test_a_name_may_be_set_as_people_type_it(typed):
    assert is_answered("club.example", typed)
    assert is_answered("club.badexample", typed) == (typed == "*")
