"""Short codes that stand for a join link, for a phone that cannot scan it. They live only in the server's memory."""

import re
import secrets
import threading
import time
from collections import deque

LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # No vowels, so that no code is a word.
LENGTH = 6
MINUTES = 15
WRONG_TRIES_A_MINUTE = 20
_SPACING = re.compile(r"[\s-]")


class TooManyTriesError(Exception):
    """Too many wrong codes have come in the last minute, from all phones together."""


class Codes:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._held: dict[str, tuple[str, float]] = {}
        self._wrong: deque[float] = deque(maxlen=WRONG_TRIES_A_MINUTE)

    def _forget_old(self) -> None:
        now = time.monotonic()
        self._held = {code: (key, shown) for code, (key, shown) in self._held.items() if now - shown < MINUTES * 60}

    def _unused_code(self) -> str:
        while True:
            code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
            if code not in self._held:
                return code

    def of(self, key: str) -> str:
        """Return the key's code, which now lasts `MINUTES` longer."""
        with self._lock:
            self._forget_old()
            code = next((code for code, (held, _) in self._held.items() if held == key), None)
            code = code or self._unused_code()
            self._held[code] = key, time.monotonic()
            return code

    def key_for(self, typed: str) -> str | None:
        """Return the key that a typed code stands for, or None. Raises `TooManyTriesError`."""
        with self._lock:
            self._forget_old()
            if len(self._wrong) == self._wrong.maxlen and time.monotonic() - self._wrong[0] < 60:
                raise TooManyTriesError
            if held := self._held.get(_SPACING.sub("", typed).upper()):
                return held[0]
            self._wrong.append(time.monotonic())
            return None


CODES = Codes()
