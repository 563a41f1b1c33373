"""Which open pages are told of a change."""

import asyncio
from contextlib import ExitStack

from referee.server.watcher import Watcher
from referee.table import keys, rulings
from referee.table.store import Table


async def told(pages):
    await asyncio.wait_for(asyncio.gather(*(page.changed.wait() for page in pages)), 20)
    for page in pages:
        page.changed.clear()
    return {page.number for page in pages}


def test_a_change_is_told_to_every_page_of_its_table_and_to_no_other():
    async def play():
        ours, theirs, watcher = Table(keys.new_key()), Table(keys.new_key()), Watcher()
        with ExitStack() as stack:
            pages = [stack.enter_context(watcher.watching(ours.key)) for _ in range(17)]
            elsewhere = stack.enter_context(watcher.watching(theirs.key))
            assert await told([*pages, elsewhere]) == {"0"}
            ours.save(rulings.house_rule("rally", "Who pays?", "The loser."))
            assert await told(pages) == {"1"}
            assert not elsewhere.changed.is_set()

    asyncio.run(play())
