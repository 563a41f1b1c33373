"""The duel solver, against icepool's general one and against the time that a bare page takes to answer."""

import json
import math
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median

import icepool

from benchmarks.bench import Bench, Ratio, milliseconds
from benchmarks.in_browser import floor_enter_ms
from calculators.claydonia.catalogue import DUEL
from calculators.claydonia.fight.sides import Blow, Side
from calculators.claydonia.fight.solver import solve
from calculators.core.dice import hit_chance

FIRST, SECOND = ((2, 8), (1, 7)), ((3, 9), (1, 7))  # Each attack's dice, and the number that it needs.
SWOOP: dict[str, object] = {
    "op": "claydonia.swoop",
    "attacks": [{"dice": 60, "to_hit": 7, "sharp": True}] * 5,
    "poison": True,
    "vampiric": True,
    "target_hp": 1000,
}
Attacks = tuple[tuple[int, int], ...]


def _by_icepool(hp: int) -> float:
    def damage(attacks: Attacks) -> icepool.Die:
        return sum((2 @ icepool.d6 >= to_hit).if_else(dice @ icepool.d6, 0) for dice, to_hit in attacks)

    def one_round(first: int, second: int, dealt: int, returned: int) -> tuple[int, int]:
        if not (first and second):
            return first, second
        return (1, 0) if dealt >= second else (0, 1) if returned >= first else (first - returned, second - dealt)

    ends = icepool.map(
        one_round, icepool.Die([(hp, hp)]), damage(FIRST), damage(SECOND), star=(True, False, False), repeat="inf"
    )
    return float(ends.probability((1, 0)))


def _by_us(hp: int) -> float:
    first, second = (
        Side(hp, tuple(Blow(float(hit_chance(to_hit)), dice) for dice, to_hit in attacks))
        for attacks in (FIRST, SECOND)
    )
    odds = solve(first, second)
    return odds.first_wins if odds else math.nan


def _duel(hp: int, first: str, second: str) -> dict[str, object]:
    attacks = [{"dice": 2, "to_hit": 8}] * 3 + [{"dice": 3, "to_hit": 9}] * 2
    sides = {
        name: {"hp": hp, "attacks": attacks, power: True} for name, power in (("first", first), ("second", second))
    }
    return {"op": DUEL.op, **sides}


def _with_every_reading(fields: dict[str, object]) -> float:
    """Return the milliseconds that the page would wait. Each try is a new process, so that nothing is remembered."""
    lines = f"{json.dumps({'op': DUEL.op, **DUEL.example})}\n", f"{json.dumps(fields)}\n"
    laps, command = [], [sys.executable, "-m", "referee", "batch"]
    for _ in range(3):
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as batch:
            assert batch.stdin and batch.stdout
            for line in lines:
                started = time.perf_counter()
                print(line, end="", file=batch.stdin, flush=True)
                if "alternatives" not in (reply := json.loads(batch.stdout.readline())):
                    raise RuntimeError(reply["error"])
            laps.append((time.perf_counter() - started) * 1000)
    return median(laps)


def duels(bench: Bench) -> Iterator[Ratio]:
    general: list[float] = []
    theirs = milliseconds(lambda: general.append(_by_icepool(10)))
    if not math.isclose(_by_us(10), general[0], abs_tol=1e-9):
        raise RuntimeError(f"the solvers disagree: {_by_us(10)} against {general[0]}")
    ours = median(milliseconds(lambda: _by_us(10)) for _ in range(21))
    yield Ratio("A 10 HP duel, against icepool's general solver", ours, theirs, "ms", 0.01)
    pairs = [("regenerate", "regenerate"), ("regenerate", "vampiric"), ("vampiric", "vampiric")]
    floor = floor_enter_ms(bench)
    for hp, target in ((50, 2.5), (150, 30)):
        slowest = max(_with_every_reading(_duel(hp, *pair)) for pair in pairs)
        yield Ratio(f"A {hp} HP duel with healing, under every reading", slowest, floor, "ms", target)
    yield Ratio("The largest swoop, under every reading, against 3 s", _with_every_reading(SWOOP), 3000, "ms", 1)
