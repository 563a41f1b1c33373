"""The address that phones are given. Nothing is sent anywhere: the adapters and the default route are stand-ins."""

import asyncio
import os
import re
import socket
from types import SimpleNamespace

import psutil
import pytest
import segno

from referee.cli import launcher
from referee.render import network
from referee.server import listening
from referee.server.routes import NoteReached

LAPTOP = "http://127.0.0.1:8501/table"


@pytest.fixture
def plug(monkeypatch):
    """Gives this machine these adapters, and shares on all of them."""
    for name, value in {"address": "0.0.0.0", "port": 8501, "base_path": "", "reached": None}.items():
        monkeypatch.setattr(network._Server, name, value)
    monkeypatch.delenv(network.SHARE_URL, raising=False)

    def plug(cards, routed=None):
        addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in cards.items()}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "down") for n in cards})
        monkeypatch.setattr(network, "_default_route", lambda: routed)

    return plug


@pytest.mark.parametrize("routed", ["10.0.0.7", None], ids=["online", "no-default-route"])
@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("Ethernet 2", "192.168.56.1"),
        ("VMware Network Adapter VMnet8", "192.168.110.1"),
        ("bridge100", "192.168.64.1"),
        ("vEthernet (WSL)", "172.20.0.1"),
        ("down", "192.168.0.2"),
    ],
)
def test_the_wifi_beats_a_virtual_adapter(plug, name, address, routed):
    plug({"lo": "127.0.0.1", name: address, "Wi-Fi": "10.0.0.7"}, routed)
    assert network.share_url(LAPTOP) == "http://10.0.0.7:8501"


def test_the_default_route_decides_unless_it_is_a_vpn(plug):
    plug({"Ethernet 3": "192.168.9.1", "Wi-Fi": "10.0.0.7"}, "10.0.0.7")
    assert network.local_addresses() == ["10.0.0.7", "192.168.9.1"]
    plug({"utun4": "10.8.0.2", "en0": "192.168.1.20"}, "10.8.0.2")
    assert network.local_addresses() == ["192.168.1.20", "10.8.0.2"]


def test_an_address_that_a_phone_reached_leads_until_the_network_changes(plug):
    async def app(*_):
        pass

    plug({"bridge100": "192.168.2.1", "en0": "10.0.0.7"}, "10.0.0.7")
    asyncio.run(NoteReached(app)({"client": ("192.168.2.1", 1), "server": ("192.168.2.1", 8501)}, None, None))
    assert network.share_url(LAPTOP) == "http://10.0.0.7:8501"
    asyncio.run(NoteReached(app)({"client": ("192.168.2.5", 1), "server": ("192.168.2.1", 8501)}, None, None))
    assert network.share_url(LAPTOP) == "http://192.168.2.1:8501"
    plug({"en0": "172.20.10.2"})
    assert network.share_url(LAPTOP) == "http://172.20.10.2:8501"


def test_a_phone_passes_on_its_own_address_and_a_setting_beats_both(plug, monkeypatch):
    plug({"en0": "10.0.0.7"})
    network.serve_at("127.0.0.1", 8501, "/club/")
    assert network.share_url(LAPTOP) is None
    assert network.share_url("https://games.example/club/table") == "https://games.example/club"
    for named in ("https://club.example", "https://club.example/club/"):
        monkeypatch.setenv(network.SHARE_URL, named)
        assert network.share_url(LAPTOP) == "https://club.example/club"


def test_share_prints_the_wifi_address_and_does_not_keep_it(plug, monkeypatch, capsys):
    plug({"docker0": "172.17.0.1", "wlan0": "192.168.1.20"})
    monkeypatch.setattr(listening, "why_cannot_listen", lambda *_: None)
    started = []
    monkeypatch.setattr("streamlit.web.cli.main", lambda arguments, **_: started.extend(arguments))
    launcher.serve(8501, None, share=True, open_browser=False)
    assert "--server.address=0.0.0.0" in started
    assert "can open http://192.168.1.20:8501" in capsys.readouterr().out
    plug({"wlan0": "10.1.1.4"})
    assert network.share_url(LAPTOP) == "http://10.1.1.4:8501"


def as_a_light_terminal_shows(drawn):
    """Rows of modules, true where dark, on a terminal whose own text is black on white."""
    rows = []
    for line in drawn.splitlines():
        dark_ink, reverse, top, bottom = True, False, [], []
        for code, character in re.findall(r"\x1b\[([\d;]+)m|(.)", line):
            if character:
                for half, inked in ((top, character in "█▀"), (bottom, character in "█▄")):
                    half.append((inked != reverse) == dark_ink)
            elif code == "0":
                dark_ink, reverse = True, False
            elif code == "7":
                reverse = True
            elif code == "38;5;231;48;5;16":
                dark_ink = False
        rows += [top, bottom] if "█" in drawn else [top[::2]]
    return rows


@pytest.mark.parametrize("compact", [True, False])
def test_the_terminal_code_is_dark_on_light_under_a_light_theme(compact):
    wanted = [[bool(each) for each in row] for row in segno.make(LAPTOP, micro=False).matrix_iter(border=2)]
    assert as_a_light_terminal_shows(launcher._qr_code(LAPTOP, compact=compact))[: len(wanted)] == wanted


def test_the_browser_is_opened_once_the_server_listens(plug, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    with socket.create_server(("127.0.0.1", 0)) as server:
        launcher._open_when_ready("0.0.0.0", port := server.getsockname()[1])
    assert opened == [f"http://127.0.0.1:{port}"]


@pytest.mark.skipif(os.name == "nt", reason="Windows does not give a socket's descriptor")
def test_connections_send_without_delay():
    with socket.create_server(("127.0.0.1", 0)) as server:
        listening.send_without_delay(server.getsockname()[1])
        with socket.create_connection(server.getsockname()), server.accept()[0] as accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
