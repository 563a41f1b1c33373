"""The process that does the API's work. It runs `referee.api.working` at low priority, so that phones come first."""

import json
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psutil

IDLE_SECONDS = 600


class NoReplyError(Exception):
    """The worker ran out of time, or died."""


class Worker:
    """A process that the first request starts, and that stops when idle or when the server closes its input."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._idle: threading.Timer | None = None

    def _running(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            command = [sys.executable, "-m", "referee.api.working"]
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            with suppress(psutil.Error):
                psutil.Process(self._process.pid).nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
        return self._process

    def stop(self) -> None:
        with self._lock:
            self._end()

    def _end(self) -> None:
        if self._process:
            with suppress(OSError), self._process as process:
                process.kill()
            self._process = None

    def reply(self, request: dict[str, Any], seconds: float, key: str | None = None) -> tuple[int, bytes]:
        """Return the HTTP status and the JSON for a request. Requests go one at a time. Raises `NoReplyError`."""
        with self._lock:
            if self._idle:
                self._idle.cancel()
            process, line = self._running(), b""
            assert process.stdin and process.stdout
            deadline = _later(seconds, process.kill)
            with suppress(OSError):
                process.stdin.write(json.dumps([key, request]).encode() + b"\n")
                process.stdin.flush()
                line = process.stdout.readline()
            deadline.cancel()
            if not line.endswith(b"\n"):
                self._end()
                raise NoReplyError
            self._idle = _later(IDLE_SECONDS, self.stop)
            status, _, body = line.partition(b" ")
            return int(status), body


def _later(seconds: float, action: Callable[[], None]) -> threading.Timer:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer
