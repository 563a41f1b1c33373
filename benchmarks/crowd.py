"""A room of phones: asking, idle, and with a game going."""

import asyncio
import gc
import itertools
import random
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack

import psutil

from benchmarks.bench import Bench, Pace, Ratio, p95, questions
from benchmarks.phones import Phone
from calculators.claydonia.tonight.state import Damage, Healed
from calculators.tonight.events import started
from referee.table import rulings
from referee.table.keys import new_key
from referee.table.store import Table
from rules_kb.loading import library
from tests.browser.serving import Server

TABLE, CROWD = 17, 170
EVERY_SECONDS, ROUNDS, MOVE_SECONDS, IDLE_SECONDS = 5, 4, 4, 10
MORE_QUESTIONS, LAST_QUESTIONS = 5000, 2000


def _endless(game: str) -> Iterator[str]:
    """No question comes twice, so no cache can flatter the figure. Shuffled, they give each row a like mix."""
    of_game = [question for each, question in questions() if each == game]
    random.Random(0).shuffle(of_game)
    return (f"{question} {lap}" if lap else question for lap in itertools.count() for question in of_game)


def _table_with_rulings(bench: Bench) -> Table:
    table = Table(new_key(), bench.folder / "data" / "tables.sqlite3")
    for game in library().games:
        dispute = next(each for each in library().disputes(game) if each.readings)
        table.save(rulings.adopted(dispute, dispute.readings[-1].id))
        table.save(rulings.house_rule(game, "Who pays for the pizza?", "Whoever loses."))
    return table


class Room:
    """Phones on Ask, seventeen to a table."""

    def __init__(self, server: Server, pace: Pace) -> None:
        self.pace = pace
        self.server, self.process, self.sockets = server, psutil.Process(server.process.pid), AsyncExitStack()
        self._asked = {game: _endless(game) for game in library().games}
        self.seats: list[tuple[Phone, Iterator[str]]] = []

    async def fill(self, size: int, tables: list[Table]) -> None:
        while (seat := len(self.seats)) < size:
            game, key = list(self._asked)[seat % len(self._asked)], tables[seat // TABLE].key if tables else None
            self.seats.append((await Phone.arrive(self.sockets, self.server, key, game), self._asked[game]))
        while self.process.cpu_percent(1) > 10:  # The model and every game's index are still loading.
            await asyncio.sleep(2)
        await asyncio.sleep(3)

    async def p95_ms(self) -> float:
        async def play(seat: int) -> list[float]:
            first, laps = time.monotonic() + EVERY_SECONDS * seat / len(self.seats), []
            for turn in range(ROUNDS):
                await asyncio.sleep(first + turn * EVERY_SECONDS - time.monotonic())
                laps.append(await self.seats[seat][0].ask(self.seats[seat][1]))
            return laps

        watching = asyncio.create_task(self.pace.watch())
        laps = await asyncio.gather(*map(play, range(len(self.seats))))
        watching.cancel()
        return p95(itertools.chain(*laps))

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 2**20

    async def idle_percent(self) -> float:
        self.process.cpu_percent()
        for phone, _ in self.seats:
            await asyncio.gather(phone.heartbeat(), asyncio.sleep(IDLE_SECONDS / len(self.seats)))
        return self.process.cpu_percent()

    async def ask_more(self, count: int) -> None:
        seats = itertools.cycle(self.seats)
        for _ in range(count // 4):
            await asyncio.gather(*(phone.ask(asked) for phone, asked in itertools.islice(seats, 4)))


async def _with_a_game(room: Room, table: Table) -> tuple[float, float]:
    """The last table leaves Ask for Tonight. Returns the others' p95, and the longest that a change took to show."""
    del room.seats[-TABLE:]
    names = [f"P{seat}" for seat in range(TABLE)]
    table.games.append("game", started("game", "claydonia", names, at=time.time()))
    players = [await Phone.arrive(room.sockets, room.server, table.key, "claydonia", "tonight", name) for name in names]
    screens, waits = [player.changes() for player in players], []
    asking = asyncio.create_task(room.p95_ms())
    for move in itertools.takewhile(lambda _: not asking.done(), itertools.count()):
        event, made = (Healed if move % 2 else Damage)(id=f"move-{move}", fighter=0, amount=3), time.perf_counter()
        await asyncio.to_thread(table.games.append, "game", event.stored())
        if not all(b"tonight-last" in drawn for drawn in await asyncio.gather(*map(anext, screens))):
            raise RuntimeError("a phone did not draw the game")
        waits.append(time.perf_counter() - made)
        await asyncio.sleep(MOVE_SECONDS - waits[-1])
    return await asking, max(waits) * 1000


async def _floor(server: Server, pace: Pace) -> tuple[dict[int, float], float]:
    room, p95s = Room(server, pace), {}
    async with room.sockets:
        for size in (TABLE, CROWD):
            await room.fill(size, [])
            p95s[size] = await room.p95_ms()
        return p95s, room.megabytes()


async def _ours(
    server: Server, pace: Pace, tables: list[Table], floor: dict[int, float], floor_mb: float
) -> list[Ratio]:
    room, found = Room(server, pace), []
    async with room.sockets:
        for size in (TABLE, CROWD):
            await room.fill(size, tables)
            what = f"{size} phones asking every {EVERY_SECONDS} s, p95"
            found.append(Ratio(what, await room.p95_ms(), floor[size], "ms", 3, pace.remark()))
        found.append(Ratio(f"Server memory at {CROWD} phones", first := room.megabytes(), floor_mb, "MB", 3.5))
        found.append(Ratio(f"{CROWD} idle phones, against one core", await room.idle_percent(), 100, "%", 0.1))
        # The heap settles a few megabytes higher under bursts of questions. A leak would go on to the end.
        await room.ask_more(MORE_QUESTIONS - LAST_QUESTIONS)
        settled = room.megabytes()
        await room.ask_more(LAST_QUESTIONS)
        found.append(Ratio(f"Memory after {MORE_QUESTIONS:,} more questions", room.megabytes(), first, "MB", 1.05))
        found.append(Ratio(f"Memory over the last {LAST_QUESTIONS:,} of them", room.megabytes(), settled, "MB", 1.01))
        asking, longest = await _with_a_game(room, tables[-1])
        what = f"Asking while {TABLE} of them keep a game going, p95"
        found.append(Ratio(what, asking, floor[CROWD], "ms", 3, pace.remark()))
        found.append(Ratio(f"Another process's change to all {TABLE}, against 2 s", longest, 2000, "ms", 1))
    return found


def crowd(bench: Bench) -> Iterator[Ratio]:
    """Any failed or missing answer ends the run with an error."""
    gc.freeze()  # This process holds every game's index, and a pause to scan that would be timed as the server's.
    pace = Pace()
    with bench.floor() as server:
        floor = asyncio.run(_floor(server, pace))
    tables = [_table_with_rulings(bench) for _ in range(CROWD // TABLE)]
    with bench.product() as server:
        yield from asyncio.run(_ours(server, pace, tables, *floor))
