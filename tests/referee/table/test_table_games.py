"""A table's games and setups under retries, racing phones, racing processes and kills."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from calculators.claydonia.tonight.state import Damage
from calculators.replay import replay
from calculators.tonight.events import Finished, Renamed, Undone, started
from referee.table import drafts, limits, people
from referee.table.database import StaleError, StoreError
from referee.table.drafts import Draft
from referee.table.keys import new_key
from referee.table.snapshot import snapshot_of
from referee.table.store import Table

APPENDER = """
import sys
from calculators.tonight.events import Renamed
from referee.table.store import Table

key, seat, count = sys.argv[1:4]
for number in range(int(count)):
    pair = (Renamed(id=f"{seat}-{number}-{half}", names={seat: f"{seat}-{number}-{half}"}).stored() for half in "ab")
    Table(key).games.append("g", *pair)
    print(number, flush=True)
"""


def appender(table, seat, count):
    command = [sys.executable, "-c", APPENDER, table.key, str(seat), str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def start(table, key="g", game="chess", seats=("Ann", "Bo", "Cy")):
    return table.games.append(key, started(key, game, seats))


def ids(table):
    return [event["id"] for event in table.games.get("g").events[1:]]


def test_a_retry_counts_once_and_wakes_nobody(table):
    start(table, game="claydonia")
    hit = Damage(id="hit", fighter=0, amount=3).stored()
    table.games.append("g", hit)
    number = snapshot_of(table).number
    table.games.append("g", hit)
    start(table, game="claydonia")
    assert (ids(table), snapshot_of(table).number) == (["hit"], number)
    assert Table(new_key()).games.get("g") is None


def test_a_refused_event_takes_those_beside_it_along(table):
    start(table)
    with pytest.raises(ValueError, match="not in this game"):
        table.games.append("g", Renamed(id="a", names={"0": "Al"}).stored(), Finished(id="b", winners=(9,)).stored())
    assert ids(table) == []


def test_seventeen_phones_that_each_send_twice_count_once_each(table):
    start(table, game="claydonia")
    together = threading.Barrier(17)

    def phone(number):
        together.wait()
        for _ in range(2):
            Table(table.key).games.append(
                "g", Damage(id=f"e{number}", fighter=number % 3, amount=1).stored(), check=lambda *_: True
            )

    with ThreadPoolExecutor(17) as pool:
        list(pool.map(phone, range(17)))
    assert sorted(ids(table)) == sorted(f"e{number}" for number in range(17))


def test_writers_that_are_killed_lose_nothing_confirmed_and_leave_nothing_half_done(table):
    start(table)
    writers = [appender(table, seat, 400) for seat in range(3)]
    confirmed = {}
    for seat, writer in enumerate(writers):
        confirmed[seat] = [writer.stdout.readline() for _ in range(3 + seat)]
        writer.kill()
        confirmed[seat] += writer.communicate()[0].split()
    held = ids(table)
    assert [each[:-1] for each in held[::2]] == [each[:-1] for each in held[1::2]]
    assert {f"{seat}-{int(number)}-b" for seat, numbers in confirmed.items() for number in numbers} <= set(held)
    assert replay(table.games.append("g", Finished(id="end", winners=(0,)).stored()).events).finished


def test_a_game_runs_until_it_is_finished_or_the_next_of_its_kind_starts(table):
    start(table)
    start(table, "other", "go")
    table.games.append("g", Finished(id="end").stored())
    assert table.games.running() == ["go"]
    table.games.append("g", Undone(id="undo", target="end").stored())
    start(table, "next", "go")
    assert (table.games.running(), table.games.current("go").id) == (["chess", "go"], "next")


def test_at_the_limit_a_new_game_is_refused_until_one_is_removed(table, monkeypatch):
    monkeypatch.setattr(limits, "GAMES", 2)
    for key in "ab":
        start(table, key)
    with pytest.raises(StoreError, match="remove some under Past games"):
        start(table, "c")
    with pytest.raises(StaleError, match="in progress"):
        table.remove_games("ab")
    assert (table.games.listed(), table.games.running()) == ([("a", "chess"), ("b", "chess")], ["chess"])
    table.remove_games("a")
    start(table, "c")
    assert table.games.listed() == [("b", "chess"), ("c", "chess")]


def test_a_game_that_is_going_can_be_finished_when_no_other_can_start(table, monkeypatch):
    start(table)
    monkeypatch.setattr(limits, "GAMES_BYTES", 1)
    with pytest.raises(StoreError, match="at most"):
        start(table, "next")
    assert table.games.append("g", Finished(id="end").stored()).ended


def test_an_abandoned_game_does_not_come_back_when_it_is_corrected_or_a_later_one_is_removed(table):
    start(table, "abandoned")
    start(table)
    table.games.append("g", Finished(id="end").stored())
    table.games.append("abandoned", Renamed(id="r", names={"0": "Al"}).stored())
    assert table.games.running() == []
    table.remove_games("g")
    assert (table.games.current(), len(table.games.listed())) == (None, 1)


def test_ticks_are_no_steps_to_undo_and_a_draw_is_one(table):
    first = Draft(players=4, seed=1, done=tuple(map(str, range(30))))
    for ticks in range(31):
        drafts.revise(table, "rally", lambda _, ticks=ticks: first.model_copy(update={"done": first.done[:ticks]}))
    assert drafts.of(table, "rally")[:2] == (first, None)
    for seed in (2, 3):
        drafts.revise(table, "rally", lambda _, seed=seed: Draft(players=4, seed=seed), once="one tap")
    assert drafts.of(table, "rally")[:2] == (Draft(players=4, seed=2), first)
    with pytest.raises(StaleError):
        drafts.undo(table, "rally", lambda now: now.seed == 7)
    drafts.undo(table, "rally", lambda now: now.seed == 2)
    assert drafts.of(table, "rally")[:2] == (first, None)


def test_two_starts_make_one_game_whose_people_are_offered_next(table):
    drafts.revise(table, "singularity", lambda _: Draft(players=2, seed=1, names="Ann, Bo"))
    assert (drafts.waiting(table), sorted(people.seated(table, "singularity"))) == (["singularity"], ["Ann", "Bo"])
    with pytest.raises(StaleError):
        drafts.start(table, "singularity", lambda _: False, started("stale", "singularity", ["Ann", "Bo"]))
    for key in ("g", "second phone"):
        drafts.start(table, "singularity", lambda _: True, started(key, "singularity", ["Ann", "Bo"]))
    table.games.append("g", Renamed(id="r", names={"1": "Bob"}).stored())
    assert (table.games.listed(), drafts.waiting(table)) == ([("g", "singularity")], [])
    assert people.latest(table) == ("Ann", "Bob")
