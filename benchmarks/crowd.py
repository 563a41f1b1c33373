"""One table of phones that ask while they keep a game going, and then a room of ten tables."""

import asyncio
import gc
import itertools
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from typing import NamedTuple

import psutil

from benchmarks.bench import Bench, Ratio, p95, questions
from benchmarks.phones import Phone
from calculators.claydonia.tonight.state import Damage, Healed
from calculators.tonight.events import started
from referee.table import rulings
from referee.table.keys import new_key
from referee.table.store import Table
from rules_kb.loading import library
from tests.browser.serving import Server

TABLE, CROWD = 17, 170
ROUNDS = {TABLE: 8, CROWD: 4}
ASK_EVERY_SECONDS, MOVE_EVERY_SECONDS, IDLE_SECONDS = 5, 4, 10
SETTLING_QUESTIONS, LAST_QUESTIONS = 3000, 2000


def _endless(game: str) -> Iterator[str]:
    """Yield a game's questions. None comes twice, so no cache can flatter the figure."""
    of_game = [question for each, question in questions() if each == game]
    return (f"{question} {lap}" if lap else question for lap in itertools.count() for question in of_game)


def _table_with_rulings(bench: Bench) -> Table:
    table = Table(new_key(), bench.folder / "data" / "tables.sqlite3")
    for game in library().games:
        dispute = next(each for each in library().disputes(game) if each.readings)
        table.save(rulings.adopted(dispute, dispute.readings[-1].id))
        table.save(rulings.house_rule(game, "Who pays for the pizza?", "Whoever loses."))
    return table


class Room:
    """Phones on Ask, seventeen to a table. With no tables, they are at the floor app."""

    def __init__(self, server: Server, tables: list[Table]) -> None:
        self.server = server
        self.sockets = AsyncExitStack()
        self.phones: list[Phone] = []
        self._tables = tables
        self._process = psutil.Process(server.process.pid)
        self._questions = {game: _endless(game) for game in library().games}

    async def fill(self, size: int) -> None:
        games = list(self._questions)
        for seat in range(len(self.phones), size):
            key = self._tables[seat // TABLE].key if self._tables else None
            self.phones.append(await Phone.arrive(self.sockets, self.server, key, games[seat % len(games)]))
        while self._process.cpu_percent(1) > 10:  # The model and every game's index are still loading.
            await asyncio.sleep(2)
        await asyncio.sleep(3)

    async def _ask(self, phone: Phone) -> float:
        return await phone.ask(self._questions[phone.game])

    async def p95_ms(self) -> float:
        """Have each phone ask at a steady rate, and return the time within which 95% of the answers came."""

        async def keep_asking(seat: int, phone: Phone) -> list[float]:
            first = time.monotonic() + ASK_EVERY_SECONDS * seat / len(self.phones)
            times = []
            for number in range(ROUNDS[len(self.phones)]):
                await asyncio.sleep(first + number * ASK_EVERY_SECONDS - time.monotonic())
                times.append(await self._ask(phone))
            return times

        times = await asyncio.gather(*itertools.starmap(keep_asking, enumerate(self.phones)))
        return p95(itertools.chain(*times))

    def megabytes(self) -> float:
        return self._process.memory_info().rss / 2**20

    async def idle_percent(self) -> float:
        self._process.cpu_percent()
        for phone in self.phones:
            await asyncio.gather(phone.heartbeat(), asyncio.sleep(IDLE_SECONDS / len(self.phones)))
        return self._process.cpu_percent()

    async def ask_in_fours(self, count: int) -> None:
        phones = itertools.cycle(self.phones)
        for _ in range(count // 4):
            await asyncio.gather(*map(self._ask, itertools.islice(phones, 4)))


class Game:
    """A game at one table. Each of its players has Tonight open beside Ask, and that page draws every move."""

    def __init__(self, table: Table) -> None:
        self.pages: list[Phone] = []
        self._table = table
        self._moves = itertools.count()

    async def start(self, room: Room) -> None:
        names = [f"P{seat}" for seat in range(TABLE)]
        self._table.games.append("game", started("game", "claydonia", names, at=time.time()))
        for name in names:
            page = await Phone.arrive(room.sockets, room.server, self._table.key, "claydonia", "tonight", name)
            self.pages.append(page)

    async def _move(self) -> float:
        """Make a move from this process, and return the seconds until every player has drawn it."""
        number = next(self._moves)
        event = (Healed if number % 2 else Damage)(id=f"move-{number}", fighter=0, amount=3)
        made = time.perf_counter()
        await asyncio.to_thread(self._table.games.append, "game", event.stored())
        drawn = await asyncio.gather(*(page.draw_next_change() for page in self.pages))
        if not all(b"tonight-last" in each for each in drawn):
            raise RuntimeError("a phone did not draw the game")
        return time.perf_counter() - made

    async def play_while_asking(self, room: Room) -> tuple[float, float]:
        """Return the p95 of the room's questions, and the longest that a move took to show, both in milliseconds."""
        asking = asyncio.create_task(room.p95_ms())
        waits = []
        while not asking.done():
            waits.append(await self._move())
            await asyncio.sleep(MOVE_EVERY_SECONDS - waits[-1])
        return await asking, max(waits) * 1000


class Floor(NamedTuple):
    p95_ms: dict[int, float]
    megabytes: float


async def _floor(server: Server) -> Floor:
    room, p95_ms = Room(server, []), {}
    async with room.sockets:
        for size in (TABLE, CROWD):
            await room.fill(size)
            p95_ms[size] = await room.p95_ms()
        return Floor(p95_ms, room.megabytes())


async def _ours(server: Server, tables: list[Table], floor: Floor) -> list[Ratio]:
    room, game, rows = Room(server, tables), Game(tables[0]), []
    async with room.sockets:
        await game.start(room)  # First, as these phones do not redraw Ask's header when a game starts.
        await room.fill(TABLE)
        asking, moving = await game.play_while_asking(room)
        rows.append(
            Ratio(f"{TABLE} phones asking as they keep a game going, p95", asking, floor.p95_ms[TABLE], "ms", 3)
        )
        rows.append(Ratio(f"Another process's change to all {TABLE}, against 2 s", moving, 2000, "ms", 1))

        await room.fill(CROWD)
        asking, moving = await game.play_while_asking(room)
        rows.append(Ratio(f"{CROWD} phones asking, with that game going, p95", asking, floor.p95_ms[CROWD], "ms"))
        rows.append(Ratio(f"That change among {CROWD} phones, against 2 s", moving, 2000, "ms"))
        rows.append(Ratio(f"Server memory at {CROWD} phones", room.megabytes(), floor.megabytes, "MB"))
        rows.append(Ratio(f"{CROWD} idle phones, against one core", await room.idle_percent(), 100, "%"))

        # Memory settles a little higher under bursts of questions. A leak would go on to the end.
        await room.ask_in_fours(SETTLING_QUESTIONS)
        settled = room.megabytes()
        await room.ask_in_fours(LAST_QUESTIONS)
        what = f"Memory over the last {LAST_QUESTIONS:,} of {SETTLING_QUESTIONS + LAST_QUESTIONS:,} more questions"
        rows.append(Ratio(what, room.megabytes(), settled, "MB", 1.01))

        pages = [*room.phones, *game.pages]
        connected = await asyncio.gather(*(page.is_connected() for page in pages))
        rows.append(Ratio("Pages that were dropped, against all", connected.count(False), len(pages), "pages", 0))
    return rows


def crowd(bench: Bench) -> Iterator[Ratio]:
    """Measure the floor and then the product. Any failed or missing answer ends the run with an error."""
    gc.freeze()  # This process holds every game's index, and a pause to scan that would be timed as the server's.
    with bench.floor() as server:
        floor = asyncio.run(_floor(server))
    tables = [_table_with_rulings(bench) for _ in range(CROWD // TABLE)]
    with bench.product() as server:
        yield from asyncio.run(_ours(server, tables, floor))
