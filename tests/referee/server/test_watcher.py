"""When the open pages of a table are told of a change."""

import asyncio
from contextlib import ExitStack

import pytest

from referee.server import watcher
from referee.table import keys, rulings
from referee.table.store import Table
from rules_kb.search import turns


async def told(pages):
    await asyncio.wait_for(asyncio.gather(*(page.changed.wait() for page in pages)), 20)
    for page in pages:
        page.changed.clear()
    return {page.number for page in pages}


def at_a_table(size, play):
    async def opened():
        table, one = Table(keys.new_key()), watcher.Watcher()
        with ExitStack() as stack:
            pages = [stack.enter_context(one.watching(table.key)) for _ in range(size)]
            assert await told(pages) == {"0"}
            await play(pages, lambda: table.save(rulings.house_rule("rally", "Who pays?", "The loser.")))

    asyncio.run(opened())


def test_pages_wait_for_the_question_in_hand(monkeypatch):
    monkeypatch.setattr(watcher, "_SHARE_SECONDS", 600)
    monkeypatch.setattr(watcher, "_SPREAD_SECONDS", 600)

    async def play(pages, change):
        with turns.taken():
            change()
            async with asyncio.timeout(20):
                while pages[0].number == "0":
                    await asyncio.sleep(0.01)
            await asyncio.sleep(0.2)
            assert not any(page.changed.is_set() for page in pages)
        assert await told(pages) == {"1"}

    at_a_table(3, play)


@pytest.mark.parametrize("size", [1, 300])
def test_a_question_that_never_ends_keeps_no_page_from_being_told(size):
    async def play(pages, change):
        with turns.taken():
            change()
            assert await told(pages) == {"1"}

    at_a_table(size, play)
