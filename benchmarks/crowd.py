"""A room of phones, each a websocket that speaks Streamlit's own protocol."""

import asyncio
import itertools
import time
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlencode

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.bench import Bench, Ratio, p95, questions
from referee.joining import COOKIE
from referee.table import rulings
from referee.table.keys import new_key
from referee.table.store import Table
from rules_kb.loading import library
from tests.browser.serving import Server

EVERY_SECONDS, MORE_QUESTIONS, LAST_QUESTIONS = 5, 5000, 2000
ROUNDS = {17: 5, 170: 4}
_PATIENCE_SECONDS = 60


class Phone:
    def __init__(self, socket: ClientConnection, game: str, asked: Iterator[str]) -> None:
        self._socket, self._game, self._asked = socket, game, asked
        self._box = self._fragment = self._page = self._last = ""
        self._drawn_at = 0.0

    async def _rerun(self, question: str) -> bytes:
        """Returns the elements that were sent back. A failed run raises."""
        message = BackMsg()
        state = message.rerun_script
        state.query_string = urlencode({"game": self._game} | ({"q": self._last} if self._last else {}))
        state.page_script_hash, state.fragment_id = self._page, self._fragment
        if question:
            state.widget_states.widgets.add(id=self._box, string_value=question)
        await self._socket.send(message.SerializeToString())
        drawn: bytes = b""
        while True:
            reply = ForwardMsg.FromString(await self._socket.recv(decode=False))
            element = reply.delta.new_element
            if reply.delta.HasField("new_element"):
                drawn, self._drawn_at = drawn + bytes(element.SerializeToString()), time.perf_counter()
            self._page = reply.navigation.page_script_hash or self._page
            if element.HasField("text_input"):
                self._box, self._fragment = element.text_input.id, reply.delta.fragment_id
            if element.HasField("exception") or element.HasField("alert"):
                raise RuntimeError(f"the page failed on {question!r}")
            if reply.HasField("script_finished"):
                return drawn

    async def arrive(self) -> None:
        await asyncio.wait_for(self._rerun(""), _PATIENCE_SECONDS)

    async def ask(self) -> float:
        """The milliseconds until the last element of the answer arrives."""
        question, started = next(self._asked), time.perf_counter()
        drawn = await asyncio.wait_for(self._rerun(question), _PATIENCE_SECONDS)
        taken = (self._drawn_at - started) * 1000
        if not (b"Asked: " in drawn or b"Make a house rule" in drawn) or b"by words alone" in drawn:
            raise RuntimeError(f"no full answer came to {question!r}")
        self._last = question
        return taken


class Room(NamedTuple):
    """`megabytes` is the server's memory, by the number of further questions asked."""

    p95_ms: float
    megabytes: dict[int, float]


def _endless(game: str) -> Iterator[str]:
    """No question comes twice, so no cache can flatter the figure."""
    of_game = [question for each, question in questions() if each == game]
    return (f"{question} {lap}" if lap else question for lap in itertools.count() for question in of_game)


def _table_with_rulings(bench: Bench) -> str:
    table = Table(new_key(), bench.folder / "data" / "tables.sqlite3")
    for game in library().games:
        dispute = next(each for each in library().disputes(game) if each.readings)
        table.save(rulings.adopted(dispute, dispute.readings[-1].id))
        table.save(rulings.house_rule(game, "Who pays for the pizza?", "Whoever loses."))
    return table.key


async def _room(server: Server, size: int, key: str, more_questions: int) -> Room:
    asked = {game: _endless(game) for game in library().games}
    sockets, phones = [], []
    for game in itertools.islice(itertools.cycle(asked), size):
        url, cookie = f"ws://127.0.0.1:{server.port}/_stcore/stream", {"Cookie": f"{COOKIE}={key}"}
        sockets.append(await connect(url, additional_headers=cookie, proxy=None, max_size=None, compression=None))
        phones.append(Phone(sockets[-1], game, asked[game]))
        await phones[-1].arrive()
    await asyncio.sleep(6)  # The model and every game's index load meanwhile.

    async def play(phone: Phone, seat: int) -> list[float]:
        first, laps = time.monotonic() + EVERY_SECONDS * seat / size, []
        for turn in range(ROUNDS[size]):
            await asyncio.sleep(first + turn * EVERY_SECONDS - time.monotonic())
            laps.append(await phone.ask())
        return laps

    def megabytes() -> float:
        return psutil.Process(server.process.pid).memory_info().rss / 2**20

    laps = await asyncio.gather(*(play(phone, seat) for seat, phone in enumerate(phones)))
    readings, seats = {0: megabytes()}, itertools.cycle(phones)
    for count in range(4, more_questions + 1, 4):
        await asyncio.gather(*(phone.ask() for phone in itertools.islice(seats, 4)))
        if count % 1000 == 0:
            readings[count] = megabytes()
    await asyncio.gather(*(socket.close() for socket in sockets))
    return Room(p95(itertools.chain(*laps)), readings)


def crowd(bench: Bench) -> Iterator[Ratio]:
    """Any failed or missing answer ends the run with an error."""
    key = _table_with_rulings(bench)
    for size in ROUNDS:
        largest = size == max(ROUNDS)
        with bench.product() as product:
            ours = asyncio.run(_room(product, size, key, MORE_QUESTIONS * largest))
        with bench.floor() as server:
            floor = asyncio.run(_room(server, size, key, 0))
        yield Ratio(f"{size} phones asking every {EVERY_SECONDS} s, p95", ours.p95_ms, floor.p95_ms, "ms", 3)
        if largest:
            yield Ratio(f"Server memory at {size} phones", ours.megabytes[0], floor.megabytes[0], "MB", 4)
            # The heap settles a few megabytes higher under bursts of questions. A leak would go on to the end.
            end, settled = ours.megabytes[MORE_QUESTIONS], ours.megabytes[MORE_QUESTIONS - LAST_QUESTIONS]
            yield Ratio(f"The same after {MORE_QUESTIONS:,} more questions", end, ours.megabytes[0], "MB", 1.05)
            yield Ratio(f"The same over the last {LAST_QUESTIONS:,} of them", end, settled, "MB", 1.01)
