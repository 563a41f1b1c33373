"""What the benchmarks share: the two servers, the questions, and the shape of a result."""

import asyncio
import json
import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tests.browser.serving import ROOT, Server, streamlit_run


class Ratio(NamedTuple):
    """`ours` over `baseline` must be at most `target`. A `remark` never changes that."""

    what: str
    ours: float
    baseline: float
    unit: str
    target: float
    remark: str = ""

    @property
    def met(self) -> bool:
        return self.ours <= self.target * self.baseline

    def __str__(self) -> str:
        ratio = self.ours / self.baseline
        figures = f"{self.ours:,.2f} / {self.baseline:,.2f} {self.unit}{self.remark and f'; {self.remark}'}"
        return f"{'ok  ' if self.met else 'MISS'} {self.what:<52} {ratio:>8.3g} × (at most {self.target:g})  {figures}"


@dataclass
class Bench:
    folder: Path
    floor_enter_ms: list[float] = field(default_factory=list)

    def product(self) -> Server:
        return Server(self.folder)

    def floor(self) -> Server:
        """It runs from the project's root, and so under the product's own Streamlit settings."""
        return Server(self.folder, command=streamlit_run(ROOT / "benchmarks" / "floor.py"))


class Pace:
    """The processor's own speed, from a fixed loop. Shared cores have slow spells, which double an answer's time."""

    def __init__(self) -> None:
        self._laps: list[float] = []
        self._since = 0

    async def watch(self) -> None:
        """Until it is cancelled. The loop takes about a thousandth of a core."""
        self._since = len(self._laps)
        while True:
            started = time.thread_time()
            sum(number * number for number in range(5000))
            self._laps.append(time.thread_time() - started)
            await asyncio.sleep(0.2)

    def remark(self) -> str:
        """On the last watch, against the best of them all."""
        return f"a fixed loop took {statistics.median(self._laps[self._since :]) / min(self._laps):.1f} × its best"


def questions() -> list[tuple[str, str]]:
    """Each different (game, question) of the test sets."""
    files = sorted((ROOT / "tests" / "questions").glob("*.jsonl"))
    lines = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    return list(dict.fromkeys((line["game"], line["q"]) for line in lines))


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def p95(values: Iterable[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]
