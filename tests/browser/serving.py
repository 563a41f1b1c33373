"""A real server on loopback, and the Chromium to drive it with. The benchmarks use these too."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import psutil

ROOT = Path(__file__).parents[2]
REFEREE = (sys.executable, "-m", "referee", "--no-browser", "--port")
CHROME_OFF_THE_PATH = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]
CHROMIUM_FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",  # No request can leave for another host.
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Even headless, Chromium builds its address bar's pop-ups for each phone, which costs as much as loading our page.
# It also starts a spare renderer, and throws it away whenever the next page is another phone's.
NO_EXTRAS = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"


def streamlit_run(script: Path) -> list[str]:
    return [sys.executable, "-m", "streamlit", "run", str(script), "--server.headless=true", "--server.port"]


def find_chromium() -> str | None:
    names = [os.environ.get("REFEREE_CHROMIUM"), "chromium", "chromium-browser", "google-chrome", "chrome"]
    names += CHROME_OFF_THE_PATH
    return next((path for name in names if name and (path := shutil.which(name))), None)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Server:
    """`command` ends with the flag that takes the port. Saved tables and the log go into `folder`."""

    def __init__(
        self,
        folder: Path,
        *flags: str,
        command: Sequence[str] = REFEREE,
        cwd: Path = ROOT,
        env: Mapping[str, str] | None = None,
        base: str = "",
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = Path(folder) / f"server-{self.port}.log"
        self._command = [*command, str(self.port), *flags]
        self._cwd = cwd
        self.base = base
        self._env = {**os.environ, "REFEREE_DATA": str(Path(folder) / "data"), **(env or {})}

    def get(self, path: str) -> bytes:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(self.url + path, timeout=10) as reply:
            return bytes(reply.read())

    def start(self) -> Self:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self._command, cwd=self._cwd, env=self._env, stdout=log, stderr=log)
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.get(f"{self.base}/_stcore/health")
            except OSError:
                time.sleep(0.02)
            else:
                return self
        self.stop()
        raise RuntimeError(f"the server did not start:\n{self.output()}")

    def python(self) -> psutil.Process:
        """The process that serves. On Windows, a virtual environment's Python only starts the real one."""
        started = psutil.Process(self.process.pid)
        return next((each for each in started.children() if str(self.port) in each.cmdline()), started)

    def stop(self) -> None:
        if sys.platform == "win32" and self.process.poll() is None:
            (python := self.python()).kill()
            python.wait()
        self.process.kill()
        self.process.wait()

    def output(self) -> str:
        return self.log.read_text(encoding="utf-8")

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
