"""The process that opens a user's file. `referee.shelf.child_process` starts it, and reads its lines of JSON."""

import io
import json
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

import psutil

from rules_kb.books.cutting import cut
from rules_kb.books.folder import Folder, write_whole
from rules_kb.books.formats import read
from rules_kb.books.language import ENGLISH, language_of
from rules_kb.books.likeness import fingerprint
from rules_kb.books.models import BookError
from rules_kb.books.player_range import player_range

PICTURE_SIDE = 2000
COVER_SIDE = 560


def _say(**event: object) -> None:
    print(json.dumps(event), flush=True)


def _progress(share: float, doing: str) -> None:
    _say(share=share, doing=doing)


def _embed(folder: Folder, done: float = 0.0) -> None:
    """Have the model read the book. Without it, the book is searched by its words until the model can be had."""
    from rules_kb.books.meaning import prepare
    from rules_kb.search.download import ModelUnavailableError
    from rules_kb.search.model import shared_encoder

    _progress(done, "Loading the model")
    with suppress(ModelUnavailableError):
        prepare(folder, shared_encoder(), lambda share, doing: _progress(done + share * (1 - done), doing))


def _add(folder: Folder, kind_and_name: str, *, for_questions: bool) -> dict[str, object]:
    reached = 0.0

    def progress(share: float, doing: str) -> None:
        nonlocal reached
        reached = share
        _progress(share, doing)

    kind, _, name = kind_and_name.partition(" ")
    document = read(folder.original, kind, progress, name)
    text = cut(document.blocks)
    if not text.sentences:
        raise BookError("The file has no sentences in it.")
    folder.save(document, text)
    words = " ".join(sentence.text for sentence in text.sentences)
    language = language_of(words)
    if for_questions and language == ENGLISH:
        _embed(folder, reached)
    return {
        "pages": len(document.sheets) or None,
        "language": language,
        "notes": document.notes,
        "players": player_range(document.blocks),
        "fingerprint": fingerprint(words),
    }


def _draw(folder: Folder, page: int, longest_side: int, to: Path) -> None:
    from rules_kb.books.formats.pdf.file import picture

    content = io.BytesIO()
    turn = folder.sheets(page, page)[page].turn
    picture(folder.original, page, longest_side, turn).save(content, "JPEG", quality=78)
    write_whole(to, content.getvalue())


def _leave_with(parent: int) -> None:
    """End this process when that one ends.

    Waiting for standard input to close would be simpler, but on Windows NumPy cannot load while a thread is reading it
    (numpy/numpy#24290).
    """
    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(1)


def work(job: str, path: str, detail: str) -> None:
    """Do one job on a book's folder, and print its result or the reason for refusing it."""
    folder, result = Folder(Path(path)), {}
    try:
        if job in ("add", "read"):
            result = _add(folder, detail, for_questions=job == "add")
        elif job == "draw":
            _draw(folder, int(detail), PICTURE_SIDE, folder.picture(int(detail)))
        elif job == "cover":
            _draw(folder, 1, COVER_SIDE, folder.cover)
        else:
            _embed(folder)
    except BookError as error:
        _say(refusal=str(error))
    except RecursionError:
        _say(refusal="The file's parts are nested too deeply to read. Save it as a PDF or as plain text.")
    except OSError as error:
        _say(interruption=f"The server could not write to its data folder ({error.strerror}).")
    else:
        _say(result=result)


def main() -> None:
    parent, job, path, detail = sys.argv[1:]
    threading.Thread(target=_leave_with, args=[int(parent)], daemon=True).start()
    work(job, path, detail)


if __name__ == "__main__":
    main()
