"""Racing writers, full disks and damaged files: no save is lost, and a bad file is never overwritten."""

import os
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from referee.table import rulings
from referee.table.database import Database, StoreError
from referee.table.records import RecordKind
from referee.table.store import Table

SAVER = """
import sys
from referee.table.rulings import house_rule
from referee.table.store import Table

key, name, count = sys.argv[1:4]
for number in range(int(count)):
    Table(key).save(house_rule("rally", f"{name}-{number}", f"{name}-{number} " * 50))
"""


def saver(table, *arguments):
    command = [sys.executable, "-c", SAVER, table.key, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def whole_rulings(table):
    saved = table.rulings().values()
    assert all(ruling.text == f"{ruling.question} " * 50 for ruling in saved)
    return {ruling.question for ruling in saved}


def test_seventeen_threads_changing_one_record_lose_nothing(table):
    together = threading.Barrier(17)

    def phone(number):
        together.wait()
        for turn in range(5):
            Table(table.key).save(rulings.house_rule("rally", f"{number}-{turn}", f"{number}-{turn} " * 50))
            Table(table.key).revise(RecordKind.SCORE_SHEET, "n", lambda old: {"n": (old or {"n": 0})["n"] + 1})
            assert f"{number}-{turn}" in whole_rulings(Table(table.key))

    with ThreadPoolExecutor(17) as pool:
        list(pool.map(phone, range(17)))
    assert len(whole_rulings(table)) == 85
    assert table.document(RecordKind.SCORE_SHEET, "n") == {"n": 85}


def test_several_processes_share_a_new_store(table):
    processes = [saver(table, name, 15) for name in "abcd"]
    assert [process.communicate()[1] for process in processes] == [""] * 4
    assert len(whole_rulings(table)) == 60


def test_a_full_disk_gives_a_message_and_the_save_works_once_there_is_room(table, monkeypatch):
    table.save(rulings.house_rule("rally", "first", "first " * 50))
    connect, long = Database._connect, rulings.house_rule("rally", "long", "é" * 2000)

    def with_no_room(database):
        connection = connect(database)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(Database, "_connect", with_no_room)
        with pytest.raises(StoreError, match=r"disk is full\. Free some space"):
            table.save(long)
    assert whole_rulings(table) == {"first"}
    table.save(long)
    assert long.id in table.rulings()


def run_sql(sql):
    def change(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(sql)

    return change


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("my shopping list"), "damaged"),
        (lambda path: path.write_bytes(b"x"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-100]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-1]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (run_sql("PRAGMA application_id = 0; PRAGMA user_version = 0"), "damaged"),
        (run_sql("PRAGMA user_version = 4"), "newer Table Referee"),
        (lambda path: path.chmod(0o444), "read-only"),
    ],
    ids=["text", "one-byte", "cut-short", "last-100-bytes", "last-byte", "bad-page", "foreign", "newer", "read-only"],
)
def test_a_store_that_cannot_be_trusted_is_never_written(table, data_folder, spoil, message):
    table.save(rulings.house_rule("rally", "first", "first " * 50))
    spoil(path := data_folder / "tables.sqlite3")
    before = path.read_bytes()
    with pytest.raises(StoreError, match=message):
        table.save(rulings.house_rule("rally", "second", "second"))
    assert path.read_bytes() == before
    if message == "read-only":
        assert whole_rulings(table) == {"first"}


def test_a_folders_read_only_flag_stops_a_save_except_on_windows(table, data_folder, monkeypatch):
    """There the flag shows in the folder's mode, and the system ignores it."""
    data_folder.mkdir()
    real_stat, rule = Path.stat, rulings.house_rule("rally", "first", "first " * 50)

    def flagged(path, **options):
        status = real_stat(path, **options)
        return os.stat_result((status.st_mode & ~0o222, *status[1:])) if path == data_folder else status

    monkeypatch.setattr(Path, "stat", flagged)
    monkeypatch.setattr("referee.table.database.sys", SimpleNamespace(platform="linux"))
    with pytest.raises(StoreError, match="read-only"):
        table.save(rule)
    monkeypatch.setattr("referee.table.database.sys", SimpleNamespace(platform="win32"))
    table.save(rule)
    assert whole_rulings(table) == {"first"}


def test_a_garbled_ruling_is_reported_as_damage(table, data_folder):
    table.save(rulings.house_rule("rally", "first", "first"))
    run_sql("UPDATE records SET body = '{\"id\": 3'")(data_folder / "tables.sqlite3")
    with pytest.raises(StoreError, match="damaged"):
        table.rulings()
    with pytest.raises(StoreError, match="damaged"):
        table.revise(RecordKind.SCORE_SHEET, "n", lambda _: {"n": 1})


def test_a_data_folder_that_is_a_file_gives_a_message(table, data_folder):
    data_folder.write_text("not a folder")
    with pytest.raises(StoreError, match="data folder cannot be used"):
        table.save(rulings.house_rule("rally", "first", "first"))
