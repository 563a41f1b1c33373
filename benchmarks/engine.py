"""One question in the engine, and what ten times as many games cost."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import psutil

from benchmarks.bench import Bench, Ratio, milliseconds, questions
from referee.api.shared_referee import shared_referee
from referee.table.limits import QUESTION_LENGTH
from rules_kb.disk_cache import cache_folder
from rules_kb.loading import GAMES_FOLDER, library, load_cached
from rules_kb.search.engine import Search
from rules_kb.search.model import load_encoder

TIMES, SHORT = 10, 100


def warm_caches() -> None:
    shared_referee().loader.load(library().games)
    if not all(map(shared_referee().search.has_meaning, library().games)):
        raise SystemExit(f"The benchmarks need the model: {shared_referee().search.words_only_because}.")


def _stories() -> Iterator[tuple[str, str]]:
    """Yield the test sets' stories, run together to the limit. Only the last of each keeps its question marks."""
    for game in library().games:
        told = [asked for each, asked in questions() if each == game and len(asked) > 2 * SHORT]
        for at, last in enumerate(told[:20]):
            before = " ".join(told[at + 1 :] + told * 10).replace("?", ".")
            yield game, f"{before[: QUESTION_LENGTH - len(last) - 2]}. {last}"


def question(_: Bench) -> Iterator[Ratio]:
    encoder = load_encoder()
    pairs = [
        (milliseconds(partial(shared_referee().ask, asked, game)), milliseconds(partial(encoder.encode, [asked])))
        for game, asked in questions()
        if len(asked) <= SHORT
    ]
    ours, alone = zip(*pairs, strict=True)
    yield Ratio("A short question, against embedding it alone", median(ours), median(alone), "ms", 3)
    stories = median(milliseconds(partial(shared_referee().ask, story, game)) for game, story in _stories())
    yield Ratio(f"A story of {QUESTION_LENGTH:,} characters, against a short question", stories, median(ours), "ms", 10)


def _copy_games(folder: Path, times: int) -> None:
    """Copy each game under new ids. Its vectors and weights depend on its words alone, so they are copied too."""
    shutil.copytree(cache_folder(), folder / "cache")
    built = list((folder / "cache" / "built").iterdir())
    for game in library().games:
        for name in [game, *(f"{game}{copy}" for copy in range(1, times))]:
            (folder / "games" / name).mkdir(parents=True)
            for file in (GAMES_FOLDER / game).glob("*.yaml"):
                text = re.sub(rf"\b{game}(?=\.[a-z])|(?<=^id: ){game}$", name, file.read_text("utf-8"), flags=re.M)
                (folder / "games" / name / file.name).write_text(text, encoding="utf-8")
            for path in built:
                if name != game and path.name.startswith(f"{game}-"):
                    shutil.copy(path, path.with_name(name + path.name.removeprefix(game)))


def _measure(folder: Path) -> dict[str, float]:
    """Load and ask these games. Memory is counted from after the model, whose fixed cost would hide the growth."""
    started, process = time.perf_counter(), psutil.Process()
    encoder = load_encoder()
    before = process.memory_info().rss
    search = Search(loaded := load_cached(folder), lambda: encoder)
    for game in loaded.games:
        search.load_meaning(game)
    seconds, megabytes = time.perf_counter() - started, (process.memory_info().rss - before) / 2**20
    asking = median(milliseconds(partial(search.index(game).find, asked)) for game, asked in questions()[::2])
    return {"load time": seconds, "memory": megabytes, "a question in one game": asking}


def _in_a_process(folder: Path) -> dict[str, float]:
    command = [sys.executable, "-m", "benchmarks.engine", str(folder / "games")]
    env = os.environ | {"REFEREE_CACHE": str(folder / "cache")}
    return dict(json.loads(subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE).stdout))


def more_games(bench: Bench) -> Iterator[Ratio]:
    few, many = bench.folder / "few", bench.folder / "many"
    _copy_games(few, 1)
    _copy_games(many, TIMES)
    runs = [(_in_a_process(many), _in_a_process(few)) for _ in range(2)]  # The first also warms the caches.
    for what, unit, target in (("load time", "s", 12), ("memory", "MB", 12), ("a question in one game", "ms", 1.5)):
        ours, baseline = (min(run[side][what] for run in runs) for side in (0, 1))
        yield Ratio(f"Ten times as many games: {what}", ours, baseline, unit, target)


if __name__ == "__main__":
    print(json.dumps(_measure(Path(sys.argv[1]))))
