"""A file on its way to the shelf: the folder that it waits in, and having it read there."""

import hashlib
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypedDict

import psutil

from referee.shelf import catalogue, child_process, limits, printed
from referee.shelf.catalogue import BookFile, ShelfError
from rules_kb.books.folder import Folder
from rules_kb.books.models import Progress
from rules_kb.books.version import TEXT_VERSION
from rules_kb.models import Game

_ABANDONED_SECONDS = 4 * limits.READING_SECONDS
_readers = threading.BoundedSemaphore(limits.READERS)


class Found(TypedDict):
    """The fields of a `BookFile` that come from reading it."""

    size: int
    pages: int | None
    language: str
    notes: tuple[str, ...]
    players: tuple[int, int] | None
    fingerprint: str
    text_version: int


def _is_abandoned(arrival: Path) -> bool:
    """Return whether an arriving folder's process has gone. Process ids are reused, so an old folder counts too."""
    maker = arrival.name.partition("-")[0]
    with suppress(OSError):
        old = arrival.stat().st_mtime < time.time() - _ABANDONED_SECONDS
        return old or not (maker.isdecimal() and psutil.pid_exists(int(maker)))
    return False


@contextmanager
def arriving() -> Iterator[Folder]:
    """Yield a folder for a file on its way in, which is gone afterwards unless it was moved in."""
    incoming = catalogue.root() / "incoming"
    try:
        incoming.mkdir(parents=True, exist_ok=True)
        for left in incoming.iterdir():
            if _is_abandoned(left):
                shutil.rmtree(left, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=incoming, prefix=f"{os.getpid()}-", ignore_cleanup_errors=True) as path:
            yield Folder(Path(path))
    except OSError as error:
        raise ShelfError(f"The server could not write to its data folder ({error.strerror}).") from None


def digest_of(folder: Folder) -> str:
    """Return the digest of a file that has arrived, once all of it is safe on the disk."""
    with folder.original.open("r+b") as original:
        os.fsync(original.fileno())
        return hashlib.file_digest(original, "sha256").hexdigest()


def read(
    folder: Folder, kind: str, name: str, checked: Game | None, progress: Progress = lambda share, doing: None
) -> Found:
    """Have a file read. `checked` is the checked game whose rulebook it is said to be, if any."""
    progress(0, "Waiting for other books to be read")
    with _readers:
        progress(0, "Opening the file")
        # A checked game answers from its entries, so its rulebook needs no vectors.
        result = child_process.run("read" if checked else "add", folder, f"{kind} {name}", progress)
    notes = list(result["notes"])
    if checked and (warning := printed.warning(checked.id, folder.pages())):
        notes.append(warning)
    return Found(
        size=sum(each.stat().st_size for each in folder.path.iterdir()),
        pages=result["pages"],
        language=result["language"],
        notes=tuple(notes),
        players=(stated[0], stated[1]) if (stated := result.get("players")) else None,
        fingerprint=result["fingerprint"],
        text_version=TEXT_VERSION,
    )


def move_in(folder: Folder, file: BookFile) -> None:
    """Make an arriving folder this file's. Call it while changing the owner's list, which must then name the file."""
    home = catalogue.folder_of(file).path
    shutil.rmtree(home, ignore_errors=True)
    folder.path.rename(home)
