"""One watcher for a server. It reads the change numbers of the tables that have a page open, and tells their pages."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from referee.table.database import SHUT_OUT, ShutOutError, StoreError, default_path
from referee.table.keys import table_id
from referee.table.records import Records, opened_by
from referee.table.store import database_at
from rules_kb.search import turns

POLL_SECONDS = 0.2
_GAP_SECONDS, _LULL_POLL_SECONDS = 0.02, 0.003  # Between two pages that are told, and between two looks for a lull.
_SHARE_SECONDS, _SPREAD_SECONDS = 0.1, 1.2  # The longest wait for a lull: of each page, and of all together.


def change_numbers(key_hashes: Collection[str]) -> dict[str, str]:
    """Each key's table's change number as text, or `SHUT_OUT`, from one snapshot."""
    database, found = database_at(default_path()), dict.fromkeys(key_hashes, SHUT_OUT)
    with database.to_read() as connection:
        for key_hash in key_hashes:
            with suppress(ShutOutError):
                found[key_hash] = str(Records(database, connection, opened_by(connection, key_hash)).change_number())
    return found


class Page:
    """An open page. `changed` is set whenever `number` is new."""

    def __init__(self, key: str) -> None:
        self.key_hash = table_id(key)
        self.number = ""
        self.changed = asyncio.Event()


async def _tell_in_lulls(pages: list[Page]) -> None:
    """Redraws would hold up questions, so each page waits for a lull, but only until its share of the time is up."""
    now, share = asyncio.get_running_loop().time, min(_SHARE_SECONDS, _SPREAD_SECONDS / len(pages))
    due = now()
    for page in pages:
        due += share
        while not turns.is_lull() and now() < due:
            await asyncio.sleep(_LULL_POLL_SECONDS)
        page.changed.set()
        await asyncio.sleep(min(_GAP_SECONDS, due + share - now()))


def _renumber(pages: list[Page], numbers: dict[str, str]) -> list[Page]:
    """A page that has just opened is told at once. Returns the others that have yet to be told."""
    behind = [page for page in pages if page.number != numbers[page.key_hash]]
    open_already = [page for page in behind if page.number]
    for page in behind:
        is_new, page.number = not page.number, numbers[page.key_hash]
        if is_new:
            page.changed.set()
    return open_already


class Watcher:
    """Runs on the server's event loop, and only while a page is open. It leaves an unchanged store unopened."""

    def __init__(self) -> None:
        self._pages: set[Page] = set()
        self._task: asyncio.Task[None] | None = None
        self._tellings: set[asyncio.Task[None]] = set()  # The loop holds its tasks only weakly.

    @contextmanager
    def watching(self, key: str) -> Iterator[Page]:
        self._pages.add(page := Page(key))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._watch())
        try:
            yield page
        finally:
            self._pages.discard(page)

    async def _watch(self) -> None:
        last_read = None
        while pages := list(self._pages):
            if (now := (database_at(default_path()).mark(), pages)) != last_read:
                with suppress(StoreError):  # A page says what is wrong with the store when it next runs.
                    numbers = await asyncio.to_thread(change_numbers, {page.key_hash for page in pages})
                    if behind := _renumber(pages, numbers):
                        self._tellings.add(telling := asyncio.create_task(_tell_in_lulls(behind)))
                        telling.add_done_callback(self._tellings.discard)
                    last_read = now
            await asyncio.sleep(POLL_SECONDS)
