"""Start the server."""

import io
import os
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from referee.render import network
from referee.server import listening

_PACKAGE = Path(__file__).parents[1]
_WHITE_ON_BLACK, _RESET = "\x1b[38;5;231;48;5;16m", "\x1b[0m"  # Themes restyle only the first 16 colours.


class LaunchError(ValueError):
    """The message says what to do about it."""


def app_path() -> Path:
    """Return the path of `app.py`, which is inside the package once installed, and beside it in a checkout."""
    installed = _PACKAGE / "site" / "app.py"
    return installed if installed.exists() else _PACKAGE.parent / "app.py"


def _qr_code(url: str, *, compact: bool) -> str:
    """Return a QR code for the terminal. Its light squares take the text's colour, so each line sets white on black."""
    import segno

    drawn = io.StringIO()
    segno.make(url, micro=False).terminal(drawn, compact=compact, border=2)
    lines = (line.replace(_RESET, _RESET + _WHITE_ON_BLACK) for line in drawn.getvalue().splitlines())
    return "\n".join(f"{_WHITE_ON_BLACK}{line}{_RESET}" for line in lines)


def _announce(address: str, port: int) -> None:
    hosts = network.local_addresses() if address == "0.0.0.0" else [address]
    if not hosts:
        raise LaunchError("This machine is on no network that phones could join. Connect to Wi-Fi or start a hotspot.")
    url, *others = (network.url_of(host, port) + network.base_path() for host in hosts)
    url = os.environ.get(network.SHARE_URL) or url
    print(f"Phones on this network can open {url}")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # Or the older console would print the code's colours as text.
    print(_qr_code(url, compact="utf" in (sys.stdout.encoding or "").lower()))
    if others:
        print(f"If they cannot, try {' or '.join(others)}, and pass that address to --address.")


def _open_when_ready(address: str, port: int) -> None:
    """Open the app in the browser. Shared or not, it uses one address, so that it keeps its cookie and its table."""
    host = network.own_host(address)
    for _ in range(300):
        with suppress(OSError), socket.create_connection((host, port), timeout=1):
            webbrowser.open(network.url_of(host, port) + network.base_path())
            return
        time.sleep(0.1)


def serve(port: int, address: str | None, *, share: bool, open_browser: bool) -> None:
    """Serve until interrupted: on loopback, or with `share` to the local network."""
    if address and not share:
        raise LaunchError("--address picks the network to share on, so it needs --share.")
    address = address or ("0.0.0.0" if share else "127.0.0.1")
    if reason := listening.why_cannot_listen(address, port):
        raise LaunchError(reason)
    network.serve_at(address, port, os.environ.get("STREAMLIT_SERVER_BASE_URL_PATH", ""))
    if share:
        _announce(address, port)
    has_a_screen = sys.platform != "linux" or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    if open_browser and has_a_screen:
        threading.Thread(target=_open_when_ready, args=[address, port], daemon=True).start()
    from streamlit.web import cli

    flags = [f"--server.address={address}", f"--server.port={port}", "--server.headless=true"]
    cli.main(["run", str(app_path()), *flags], prog_name="streamlit", standalone_mode=False)
