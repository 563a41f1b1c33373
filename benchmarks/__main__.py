"""Run the named benchmarks, or all of them, and exit 1 if a target is missed."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As in the server. It must be set before NumPy is imported.

import sys
import tempfile
import time
from pathlib import Path

from benchmarks import books, crowd, duels, engine, in_browser, modest_phone
from benchmarks.bench import Bench

BENCHMARKS = {
    "start": in_browser.start_up,
    "first": in_browser.first_start,
    "open": modest_phone.first_page,
    "enter": in_browser.enter,
    "taps": in_browser.taps,
    "question": engine.question,
    "crowd": crowd.crowd,
    "duels": duels.duels,
    "games": engine.more_games,
    "books": books.books,
}


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in BENCHMARKS]:
        sys.exit(f"There is no benchmark called {unknown[0]!r}. They are {', '.join(BENCHMARKS)}.")
    started, missed = time.monotonic(), 0
    engine.warm_caches()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for name in names or BENCHMARKS:
            bench.folder = Path(tempfile.mkdtemp(prefix=name, dir=folder))
            for ratio in BENCHMARKS[name](bench):
                print(ratio, flush=True)
                missed += not ratio.met
    print(f"{missed} targets missed, in {(time.monotonic() - started) / 60:.1f} minutes on {os.cpu_count()} cores")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
