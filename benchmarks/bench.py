"""What the benchmarks share: the two servers, the questions, and the shape of a result."""

import json
import random
import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tests.browser.serving import ROOT, Server, streamlit_run


class Ratio(NamedTuple):
    """`ours` over `baseline` must be at most `target`. With no target, the figure is only reported."""

    what: str
    ours: float
    baseline: float
    unit: str
    target: float | None = None

    @property
    def met(self) -> bool:
        return self.target is None or self.ours <= self.target * self.baseline

    def __str__(self) -> str:
        if self.target is None:
            mark, target = "", "no target"
        else:
            mark, target = "ok" if self.met else "MISS", f"at most {self.target:g}"
        figures = f"{self.ours:,.2f} / {self.baseline:,.2f} {self.unit}"
        return f"{mark:<4} {self.what:<52} {self.ours / self.baseline:>8.3g} × ({target})  {figures}"


@dataclass
class Bench:
    folder: Path
    floor_enter_ms: list[float] = field(default_factory=list)

    def product(self) -> Server:
        return Server(self.folder)

    def floor(self) -> Server:
        """Return the bare app. It runs from the project's root, and so under the product's own Streamlit settings."""
        return Server(self.folder, command=streamlit_run(ROOT / "benchmarks" / "floor.py"))


def questions() -> list[tuple[str, str]]:
    """Return each different (game, question) of the test sets, shuffled so that twins are parted."""
    files = sorted((ROOT / "tests" / "questions").glob("*.jsonl"))
    lines = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    asked = list(dict.fromkeys((line["game"], line["q"]) for line in lines))
    random.Random(0).shuffle(asked)
    return asked


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def p95(values: Iterable[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]
