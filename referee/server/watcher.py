"""One watcher for a server. It reads the change numbers of the tables that have a page open, and tells their pages."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from referee.table.database import SHUT_OUT, ShutOutError, StoreError, default_path
from referee.table.keys import hashed
from referee.table.records import Records, opened_by
from referee.table.store import database_at

POLL_SECONDS = 0.2


def change_numbers(key_hashes: Collection[str]) -> dict[str, str]:
    """Return each key's table's change number as text, or `SHUT_OUT`, all as of one moment."""
    database = database_at(default_path())
    found = dict.fromkeys(key_hashes, SHUT_OUT)
    with database.to_read() as connection:
        for key_hash in key_hashes:
            with suppress(ShutOutError):
                found[key_hash] = str(Records(database, connection, opened_by(connection, key_hash)).change_number())
    return found


class Page:
    """An open page. `changed` is set whenever `number` is new."""

    def __init__(self, key: str) -> None:
        self.key_hash = hashed(key)
        self.number = ""
        self.changed = asyncio.Event()

    def tell(self, number: str) -> None:
        if number != self.number:
            self.number = number
            self.changed.set()


class Watcher:
    """Runs on the server's event loop, and only while a page is open. It leaves an unchanged store unopened."""

    def __init__(self) -> None:
        self._pages: set[Page] = set()
        self._task: asyncio.Task[None] | None = None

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
            now = database_at(default_path()).mark(), pages
            if now != last_read:
                with suppress(StoreError):  # A page says what is wrong with the store when it next runs.
                    numbers = await asyncio.to_thread(change_numbers, {page.key_hash for page in pages})
                    for page in pages:
                        page.tell(numbers[page.key_hash])
                    last_read = now
            await asyncio.sleep(POLL_SECONDS)
