"""Read again, from their originals, the books that an earlier `TEXT_VERSION` read.

The new text is made in `incoming/` and moves to a folder of its own. It counts from the moment that the owner's list
names that folder, so the earlier text answers until then, and a kill loses nothing. Ids stay, and with them rulings.
"""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from referee.shelf import catalogue, incoming, libraries
from referee.shelf.catalogue import BookFile
from referee.shelf.child_process import InterruptedJobError
from rules_kb.books.models import BookError
from rules_kb.books.version import TEXT_VERSION

_AFTER_START_SECONDS = 5
_LAST_REQUEST_SECONDS = 30  # A request that began with a book's earlier folder is over by then.
_tried: set[tuple[BookFile, int]] = set()


def _is_due(file: BookFile) -> bool:
    """Say whether a file is to be read again. If that was interrupted, it is left to the next process."""
    return max(file.text_version, file.refused_by) < TEXT_VERSION and (file, TEXT_VERSION) not in _tried


@contextmanager
def _as_the_only_rereader(*, wait: bool) -> Iterator[None]:
    """Hold the lock that lets one process read books again. Raises `OSError` if it cannot be had."""
    from filelock import FileLock

    with FileLock(catalogue.root() / "rereading.lock", blocking=wait):
        yield


def _listed(own: catalogue.Shelf, file: BookFile) -> BookFile | None:
    """Return a file as it is listed now, as it may have been renamed, removed or deleted while it was being read."""
    return next((each for each in (*own.files, *own.removed) if each.id == file.id and _is_due(each)), None)


def _renew(file: BookFile) -> None:
    with incoming.arriving() as folder:
        try:
            shutil.copyfile(catalogue.folder_of(file).original, folder.original)
        except FileNotFoundError:
            raise BookError("Its original is missing from the server.") from None
        if incoming.digest_of(folder) != file.sha256:
            raise BookError("Its original on the server is damaged.")
        found = incoming.read(folder, file.kind, file.name, libraries.checked().games.get(file.game))
        if not catalogue.home_of(file.owner).exists():
            return  # Its table was removed meanwhile.
        with catalogue.changing(file.owner) as own:
            if listed := _listed(own, file):
                renewed = listed.model_copy(update={**found, "refused_by": 0, "refusal": ""})
                incoming.move_in(folder, renewed)
                own.change_file(renewed)


def _note_refusal(file: BookFile, cause: str) -> None:
    if catalogue.home_of(file.owner).exists():
        with catalogue.changing(file.owner) as own:
            if listed := _listed(own, file):
                own.change_file(listed.model_copy(update={"refused_by": TEXT_VERSION, "refusal": cause}))


def _read_again(file: BookFile) -> None:
    """Read one file again if it is still due. One that is now refused keeps its text, and its owner is told why."""
    if not _listed(catalogue.own_shelf(file.owner), file):
        return
    try:
        _renew(file)
    except (InterruptedJobError, catalogue.ShelfError):
        pass  # No fault of the file's.
    except BookError as error:
        with suppress(BookError):
            _note_refusal(file, str(error))
    _tried.add((file, TEXT_VERSION))


def _clear_earlier_folders(files: list[BookFile]) -> None:
    for owner in {file.owner for file in files}:
        with suppress(BookError):
            catalogue.clear_unnamed(owner)


def every_shelf() -> None:
    """Bring all of a server's books up to date, one at a time and the smallest first. This may take hours."""
    shelves = [catalogue.own_shelf(owner) for owner in catalogue.owners()]
    in_use = sorted((file for each in shelves for file in each.files), key=lambda file: file.size)
    removed = [file for each in shelves for file in each.removed]
    if not (due := list(filter(_is_due, [*in_use, *removed]))):
        return
    with suppress(OSError), _as_the_only_rereader(wait=True):
        time.sleep(_AFTER_START_SECONDS)
        for file in due:
            _read_again(file)
        time.sleep(_LAST_REQUEST_SECONDS)
        _clear_earlier_folders(due)


def public_books(game: str | None) -> None:
    """Bring up to date the books that a command is about to use: one game's, or all that are for everyone.

    If another process is at that work, such as a server, the command goes on with the books as they are.
    """
    if due := list(filter(_is_due, catalogue.files(None, game))):
        with suppress(OSError), _as_the_only_rereader(wait=False):
            for file in due:
                _read_again(file)
            _clear_earlier_folders(due)
