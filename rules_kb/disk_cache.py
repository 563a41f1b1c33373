"""Work that is slow to repeat, kept on disk under a hash of what went into it.

The cache is never needed: a missing, damaged or unwritable file only means that the work is done again.
"""

import hashlib
import os
import secrets
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

_STALE_AFTER_SECONDS = 24 * 3600


def cache_folder() -> Path:
    folder = os.environ.get("REFEREE_CACHE")
    return Path(folder).expanduser() if folder else user_cache_path("table-referee", appauthor=False)


def holds(pattern: str) -> bool:
    """Whether anything is kept under a name that fits this glob."""
    return any((cache_folder() / "built").glob(f"{pattern}.*"))


def _checksum(content: bytes | memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(4)


def remembered(name: str, inputs: Iterable[str], make: Callable[[], bytes]) -> bytes:
    """What `make` gave for these inputs, from disk if it is there and whole."""
    digest = hashlib.sha256("\0".join(inputs).encode(errors="replace")).hexdigest()[:24]
    path = cache_folder() / "built" / f"{name}.{digest}"
    with suppress(OSError), path.open("rb") as file:
        checksum, content = file.read(4), file.read()
        if content and checksum == _checksum(content):
            return content
    content = make()
    partial = path.with_name(f"{path.name}.{secrets.token_hex(4)}")
    with suppress(OSError):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(_checksum(content) + content)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
        for other in path.parent.glob(f"{name}.*"):
            if other.stat().st_mtime < time.time() - _STALE_AFTER_SECONDS:
                other.unlink()
    return content
