"""Files from phones, by plain HTTP: Android drops the websocket while its file picker is open.

`POST /upload/<purpose>?file=<name>` takes the bytes as its body and gives a job's id. The work goes on without the
phone, which asks `GET /upload/job/<id>` how far it is.
"""

import logging
import secrets
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field

from referee.render import book_links
from referee.shelf import adding, backup, catalogue, changes, incoming, limits
from referee.table.database import StoreError
from referee.table.store import Table
from rules_kb.books.folder import Folder
from rules_kb.books.limits import FILE_BYTES

_JOBS_REMEMBERED = 200


@dataclass
class Job:
    """An upload. The phone is told its `state`: `share` and `doing`, and at last `message` and `link`, or `error`."""

    table: Table
    owner: str
    fields: Mapping[str, str]
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    state: dict[str, object] = field(default_factory=lambda: {"share": 0, "doing": "Opening the file"})
    tidying: ExitStack = field(default_factory=ExitStack)

    def progress(self, share: float, doing: str) -> None:
        self.state = {"share": share, "doing": doing}


def _book(job: Job, folder: Folder) -> dict[str, object]:
    name, game = job.fields.get("name", "").strip() or None, job.fields.get("game") or None
    added = adding.add_arrived(
        folder, job.fields.get("file", ""), job.owner, name=name, game=game, progress=job.progress
    )
    try:
        job.table.touch()
    except StoreError:
        logging.getLogger(__name__).warning("A book was added, but the table's other phones could not be told.")
    return {"message": added.message, "link": book_links.files(added.game.id)}


def _table_file(job: Job, folder: Folder) -> dict[str, object]:
    return {"message": backup.restore(job.table, folder.original, job.progress)}


@dataclass(frozen=True)
class Purpose:
    most_bytes: int
    receive: Callable[[Job, Folder], dict[str, object]]

    def check(self, size: int) -> None:
        if size > self.most_bytes:
            raise TooBigError(f"The file is over the limit of {self.most_bytes / 1e6:,.0f} MB.")


PURPOSES = {"book": Purpose(FILE_BYTES, _book), "table-file": Purpose(backup.MOST_BYTES, _table_file)}


class TooBigError(ValueError):
    """The message states the limit."""


class BusyError(ValueError):
    """The same request may do later."""


class Jobs:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs: dict[str, Job] = {}
        self._running: dict[str, str] = {}

    def begin(self, table: Table, purpose: str, size: int, fields: Mapping[str, str]) -> tuple[Job, Folder]:
        """Take a place and a folder for the bytes, or refuse before any are sent. `job.tidying` gives both back."""
        job = Job(table, table.id, fields)
        PURPOSES[purpose].check(size)
        if purpose == "book" and not any(each.name == fields.get("file") for each in catalogue.files(job.owner)):
            changes.check_room(job.owner, size)
        with self._lock:
            owners = list(self._running.values())
            if len(owners) >= limits.UPLOADS or owners.count(job.owner) >= limits.TABLE_UPLOADS:
                raise BusyError("Other files are being read just now. Try again in a minute.")
            self._running[job.id], self._jobs[job.id] = job.owner, job
            for old in list(self._jobs)[:-_JOBS_REMEMBERED]:
                if old not in self._running:
                    del self._jobs[old]
        with ExitStack() as tidying:
            tidying.callback(self._end, job)
            folder = tidying.enter_context(incoming.arriving())
            job.tidying = tidying.pop_all()
        return job, folder

    def _end(self, job: Job) -> None:
        with self._lock:
            del self._running[job.id]

    def state(self, owner: str, job_id: str) -> dict[str, object] | None:
        job = self._jobs.get(job_id)
        return job.state if job and job.owner == owner else None


def _work(job: Job, purpose: str, folder: Folder) -> None:
    state: dict[str, object] = {"error": "Something went wrong on the server, and nothing was added."}
    try:
        with job.tidying:
            state = PURPOSES[purpose].receive(job, folder)
    except (ValueError, StoreError) as error:
        state = {"error": str(error)}
    finally:
        job.state = state


def start(job: Job, purpose: str, folder: Folder) -> None:
    threading.Thread(target=_work, args=[job, purpose, folder], name="upload", daemon=True).start()


JOBS = Jobs()
