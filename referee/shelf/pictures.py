"""A PDF's pages as pictures."""

import threading
from contextlib import suppress

from referee.shelf import catalogue, child_process
from referee.shelf.catalogue import BookFile
from rules_kb.books.models import BookError

_KEPT_FOR_A_FILE = 24
_one_at_a_time = threading.Lock()


def picture(file: BookFile, page: int) -> bytes:
    """Return a page as a JPEG. The last few of each book are kept."""
    if not 1 <= page <= (file.pages or 0):
        raise BookError(f"The book has no page {page}.")
    folder = catalogue.folder_of(file)
    with suppress(OSError):
        return folder.picture(page).read_bytes()
    with _one_at_a_time:
        try:
            if not folder.picture(page).exists():
                newest_first = sorted(folder.path.glob("page-*"), key=lambda path: -path.stat().st_mtime)
                for old in newest_first[_KEPT_FOR_A_FILE:]:
                    old.unlink()
                child_process.run("draw", folder, str(page))
            return folder.picture(page).read_bytes()
        except OSError:
            raise BookError("That page is no longer on the shelf.") from None


def cover(file: BookFile) -> bytes:
    """Return the first page as a small JPEG, which is drawn once."""
    if file.kind != "pdf":
        raise BookError("Only a PDF has a cover.")
    folder = catalogue.folder_of(file)
    with suppress(OSError):
        return folder.cover.read_bytes()
    with _one_at_a_time:
        try:
            if not folder.cover.exists():
                child_process.run("cover", folder)
            return folder.cover.read_bytes()
        except OSError:
            raise BookError("That book is no longer on the shelf.") from None
