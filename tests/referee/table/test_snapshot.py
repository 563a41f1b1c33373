"""Pages share one reading of a table, and never an old one."""

import os
import subprocess
import sys
import time

import pytest

from referee.table import hosts, rulings
from referee.table.database import Database, ShutOutError, StoreError
from referee.table.keys import hosted_key, new_key
from referee.table.snapshot import snapshot_of
from referee.table.store import Table

WRITER = """
import sys
from referee.table import rulings, store
store.Table(sys.argv[1]).add(rulings.house_rule("rally", "Who deals?", "The youngest."))
"""


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It stands at the start of a minute that is still to come, so that the store's file is never fresh."""
    now = [(time.time() // 60 + 2) * 60]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def texts(table):
    return [ruling.text for ruling in snapshot_of(table).rulings.values()]


def test_each_change_shows_at_once_whichever_process_made_it(table):
    assert texts(table) == []
    table.add(rulings.house_rule("rally", "Who pays?", "The loser."))
    assert texts(table) == ["The loser."]
    subprocess.run([sys.executable, "-c", WRITER, table.key], check=True)
    assert texts(table) == ["The loser.", "The youngest."]


def test_an_unchanged_store_is_not_opened(table, monkeypatch):
    table.touch()
    first = snapshot_of(table)
    monkeypatch.setattr(Database, "to_read", None)
    assert snapshot_of(Table(table.key)) is first


def test_what_is_kept_lasts_until_this_table_changes_or_the_minute_ends(table, clock):
    made = iter(range(9))

    def kept():
        return snapshot_of(table).once("screen", lambda: next(made))

    table.touch()
    assert (kept(), kept()) == (0, 0)
    Table(new_key()).touch()
    assert kept() == 0
    table.touch()
    assert kept() == 1
    clock[0] += 60
    assert kept() == 2


def test_a_file_that_was_just_written_is_soon_read_again(table, clock):
    """A disk with a coarse clock gives a second write the same time as the first."""
    table.touch()
    os.utime(table.path, (clock[0], clock[0]))
    database = Database(table.path)
    marks = []
    for step in (0, 0.5, 2, 0.5):
        clock[0] += step
        marks.append(database.mark())
    assert marks[0] != marks[1] != marks[2] == marks[3]


def test_a_replaced_link_and_a_damaged_store_are_noticed():
    (table := Table(hosted_key("secret"))).touch()
    snapshot_of(table)
    again = hosts.replace_link(table, "secret")
    with pytest.raises(ShutOutError):
        snapshot_of(table)
    snapshot_of(again)
    table.path.write_bytes(table.path.read_bytes()[:-100])
    with pytest.raises(StoreError, match="damaged"):
        snapshot_of(again)
