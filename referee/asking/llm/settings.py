"""The host's four settings for a language model. No other variable is ever read for it."""

import math
import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

URL, MODEL, KEY, SECONDS = "REFEREE_LLM_URL", "REFEREE_LLM_MODEL", "REFEREE_LLM_KEY", "REFEREE_LLM_SECONDS"
USUAL_SECONDS, MOST_SECONDS = 20, 600
EXAMPLE_URL = "http://127.0.0.1:11434/v1"


class LlmError(Exception):
    """The LLM gave no choice. The message is a clause of our own, and never quotes the server or the key."""


@dataclass(frozen=True)
class Settings:
    """Where the LLM is, and how many `seconds` a question waits for it."""

    url: str
    model: str
    key: str = field(default="", repr=False)
    seconds: float = USUAL_SECONDS

    @property
    def server(self) -> str:
        """The server's host and port, as players are told it."""
        return urlsplit(self.url).netloc


def is_on() -> bool:
    """Say whether the host has asked for an LLM, even by a setting that is wrong or lacks its fellow."""
    return bool(_text(URL) or _text(MODEL))


def read() -> Settings:
    """Return the settings in the environment. Raises `LlmError`, which names the one at fault but not its value."""
    if not _is_a_base_url(_text(URL)):
        raise LlmError(f"{URL} must be an address such as {EXAMPLE_URL}, with no password or query in it")
    if not _text(MODEL):
        raise LlmError(f"{MODEL} must be the model's name on that server")
    if not (_text(KEY).isascii() and _text(KEY).isprintable()):
        raise LlmError(f"{KEY} has a character that no key has")
    return Settings(_text(URL), _text(MODEL), _text(KEY), _seconds())


def in_force() -> Settings | None:
    """Return the settings, or None if there are none by which a question could be sent."""
    try:
        return read()
    except LlmError:
        return None


def longest_wait() -> float:
    """Return the seconds that the LLM can add to a question."""
    settings = in_force()
    return settings.seconds if settings else 0


def _text(name: str) -> str:
    return os.environ.get(name, "").strip()


def _is_a_base_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_a_server = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return has_a_server and parts.scheme in ("http", "https") and "@" not in parts.netloc and not parts.query


def _seconds() -> float:
    try:
        seconds = float(_text(SECONDS) or USUAL_SECONDS)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= MOST_SECONDS:
        raise LlmError(f"{SECONDS} must be a number above 0, and {MOST_SECONDS} at most")
    return seconds
