"""Adding a book, asking it, a book ten times as long, and a shelf of fifty."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from unittest import mock

import psutil

from benchmarks import in_browser
from benchmarks.bench import Bench, Ratio, milliseconds, questions
from referee.api.shared_referee import shared_referee
from referee.asking.answer import Answer, Verdict
from referee.shelf import adding, catalogue
from rules_kb.loading import library
from rules_kb.search.model import shared_encoder
from tests import making_books
from tests.browser.serving import Server

PAGES, TIMES, SHELF, STARTS, QUESTIONS = 30, 10, 50, 5, 40
_CHUNK_WORDS = 90


def _book(folder: Path, pages: int, seed: int = 0) -> Path:
    """Write a PDF made of our own entries' sentences, at about 500 words to a page."""
    sentences = [each.answer for each in library().entries.values() if each.answer.isascii() and " " in each.answer]
    folder.mkdir(parents=True, exist_ok=True)
    (path := folder / f"book-{pages}-{seed}.pdf").write_bytes(making_books.long_pdf(pages, sentences, seed))
    return path


def _asked() -> list[str]:
    return [question for _, question in questions() if len(question) < 100][::30][: QUESTIONS + 3]


def _medians(what: str, pairs: list[list[float]], unit: str, target: float) -> Ratio:
    return Ratio(what, median(pair[0] for pair in pairs), median(pair[1] for pair in pairs), unit, target)


def _extract_and_embed(path: Path) -> None:
    """Do the least that any retriever does: put the text, in fixed chunks, through a model that is already loaded."""
    import pypdfium2

    words = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)).split()
    chunks = [" ".join(words[at : at + _CHUNK_WORDS]) for at in range(0, len(words), _CHUNK_WORDS)]
    for _ in shared_encoder().each(chunks, 256):
        pass


def _run(data: Path, *command: str) -> tuple[float, float]:
    """Run a module, and return its seconds and the most megabytes that it and its children held at once."""
    started, most = time.perf_counter(), 0
    environment = os.environ | {"REFEREE_DATA": str(data)}
    with psutil.Popen([sys.executable, "-m", *command], env=environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            try:
                most = max(most, sum(each.memory_info().rss for each in (process, *process.children())))
            except psutil.NoSuchProcess:
                continue
            time.sleep(0.05)
    if process.returncode:
        raise RuntimeError(f"{command} failed")
    return time.perf_counter() - started, most / 2**20


def _ask(question: str, game: str) -> Answer:
    return shared_referee().ask(question, game, wait=True)


def _measure() -> dict[str, float]:
    """Time a book's questions. Memory is counted from after the model, whose fixed cost would hide the growth."""
    shared_encoder()
    process, asked, game = psutil.Process(), _asked(), catalogue.games()[0]
    before = process.memory_info().rss
    opening = milliseconds(lambda: _ask(asked[0], game.id))
    each = median(milliseconds(lambda: _ask(question, game.id)) for question in asked)  # noqa: B023
    megabytes = (process.memory_info().rss - before) / 2**20
    return {"the first question": opening, "a question": each, "memory in use": megabytes}


def _in_a_process(data: Path) -> dict[str, float]:
    command, environment = [sys.executable, "-m", "benchmarks.books"], os.environ | {"REFEREE_DATA": str(data)}
    return dict(json.loads(subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout))


def adding_a_book(bench: Bench) -> Iterator[Ratio]:
    short, long = _book(bench.folder, PAGES), _book(bench.folder, TIMES * PAGES)
    _extract_and_embed(_book(bench.folder, 1))
    runs = [
        (
            _run(bench.folder / f"short-{run}", "referee", "add", str(short)),
            milliseconds(lambda: _extract_and_embed(short)),
        )
        for run in range(3)
    ]
    seconds, megabytes = min(ours for ours, _ in runs)
    yield Ratio(
        f"Adding {PAGES} pages, against extracting and embedding", seconds, min(ms for _, ms in runs) / 1000, "s", 3
    )
    long_seconds, long_megabytes = _run(bench.folder / "long", "referee", "add", str(long))
    yield Ratio("Ten times the pages: adding", long_seconds, seconds, "s", 12)
    yield Ratio("Ten times the pages: memory while adding", long_megabytes, megabytes, "MB", 12)
    many, few = _in_a_process(bench.folder / "long"), _in_a_process(bench.folder / "short-0")
    for what in many:
        yield Ratio(f"Ten times the pages: {what}", many[what], few[what], "MB" if "memory" in what else "ms", 12)


def enter(bench: Bench) -> Iterator[Ratio]:
    folder = bench.folder / "asked"
    with mock.patch.dict(os.environ, REFEREE_DATA=str(folder / "data")):
        game = adding.add(_book(folder, PAGES), name="Book").game
        # Not found is quicker to draw, and twice running it changes nothing that the stopwatch could see.
        asked = [each for each in _asked() if _ask(each, game.id).parts[0].verdict is not Verdict.NOT_FOUND]
    with in_browser.chromium() as browser, Server(folder) as product, bench.floor() as floor:
        ours, theirs = in_browser.new_phone(browser), in_browser.new_phone(browser)
        ours.goto(f"{product.url}/?game=book")
        theirs.goto(floor.url)
        ours.wait_for_timeout(8000)
        watched = (ours, in_browser.PRODUCT_ANSWER), (theirs, in_browser.FLOOR_ANSWER)
        pairs = [[in_browser._enter_ms(page, each, answer) for page, answer in watched] for each in asked][3:]
        if "Searching by words alone" in ours.inner_text("body"):
            raise RuntimeError("the server answered without the model, which would flatter the figure")
    yield _medians("Enter to answer in a book", pairs, "ms", 3)


def _at_rest_megabytes(server: Server) -> float:
    with in_browser.chromium() as browser, server:
        (page := in_browser.new_phone(browser)).goto(f"{server.url}/?game=claydonia&q=stomp")
        page.wait_for_timeout(10_000)
        return float(psutil.Process(server.process.pid).memory_info().rss) / 2**20


def full_shelf(bench: Bench) -> Iterator[Ratio]:
    """Compare a server with a full shelf to one with none. The targets allow a tenth for noise."""
    full, empty = bench.folder / "full", bench.folder / "empty"
    empty.mkdir()
    with mock.patch.dict(os.environ, REFEREE_DATA=str(full / "data")):
        for seed in range(SHELF):
            adding.add(_book(full, 8, seed))
    with in_browser.chromium() as browser:
        pairs = [
            [in_browser._start_ms(browser, Server(folder), in_browser.PRODUCT_READY) for folder in (full, empty)]
            for _ in range(2 * STARTS + 2)  # Starts differ by about as much as the target allows.
        ]
    yield _medians(f"Start-up with {SHELF} books, against none", pairs[1:], "ms", 1.1)
    memory = [_at_rest_megabytes(Server(folder)) for folder in (full, empty)]
    yield _medians(f"Memory with {SHELF} books not in use, against none", [memory], "MB", 1.1)


def books(bench: Bench) -> Iterator[Ratio]:
    for each in (adding_a_book, enter, full_shelf):
        yield from each(bench)


if __name__ == "__main__":
    print(json.dumps(_measure()))
