"""Stores that versions 1 and 2 wrote, and stores on an older SQLite."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from referee.table import rulings, schema
from referee.table.database import Database, StoreError
from referee.table.keys import hashed
from referee.table.snapshot import snapshot_of
from referee.table.store import Table
from tests.backups import FORMATS, exported, holds

KEY = "0" * 32 + "84e0"
GAP = "clockdown.dispute.broken-gap"
RULE = rulings.house_rule("rally", "New", "After the upgrade")
KILLED_WHILE_MIGRATING = """
import os, sys
from referee.table.store import Table

with Table(sys.argv[1]).to_write() as held:
    held.run("INSERT INTO records (table_id, kind, name, body) VALUES (?, 'pad', 'pad', hex(zeroblob(2000000)))")
    os._exit(9)
"""


def ask(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def old(data_folder):
    data_folder.mkdir()
    with closing(sqlite3.connect(path := data_folder / "tables.sqlite3")) as connection:
        connection.executescript((FORMATS / "store-1.sql").read_text(encoding="utf-8"))
    return path


def test_reading_an_old_store_changes_nothing_and_works_read_only(old):
    old.chmod(0o444)
    before, table = old.read_bytes(), Table(KEY)
    assert table.rulings(trails=True)[GAP].trail.replaced.reading == "close-up"
    assert (table.id, snapshot_of(table).number) == (hashed(KEY), 0)
    assert [ruling.question for ruling in table.removed_rulings()] == ["Removed"]
    with pytest.raises(StoreError, match="read-only"):
        table.save(RULE)
    assert old.read_bytes() == before


def test_the_first_save_migrates_and_keeps_everything_with_its_undo(old):
    before = exported(table := Table(KEY))
    table.save(RULE)
    assert ask(old, "PRAGMA user_version") == [(3,)]
    assert holds(exported(table), before | {"rulings": [*before["rulings"], RULE.model_dump(exclude_defaults=True)]})
    table.undo(GAP, table.rulings()[GAP].text)
    table.undo(removed := table.removed_rulings()[0].id, None)
    assert table.rulings()[GAP].reading == "close-up" and removed in table.rulings()


def test_a_kill_during_the_migration_leaves_the_old_store(old):
    before = exported(Table(KEY))
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_MIGRATING, KEY], check=False).returncode == 9
    assert old.with_name("tables.sqlite3-journal").exists()
    assert (exported(Table(KEY)), ask(old, "PRAGMA user_version")) == (before, [(1,)])
    Table(KEY).save(RULE)
    assert RULE.id in Table(KEY).rulings()


def test_an_old_sqlite_that_cannot_parse_a_version_1_store_says_so(old, monkeypatch):
    def as_sqlite_3_31_does(*_):
        raise sqlite3.DatabaseError('malformed database schema (tables) - near "STRICT": syntax error')

    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(Database, "_version", as_sqlite_3_31_does)
    with pytest.raises(StoreError, match=r"needs SQLite 3\.37 or later.*is sound"):
        Table(KEY).rulings()
    assert "STRICT" not in str(schema.MIGRATIONS)


def test_a_save_asks_for_a_full_flush(table):
    with Database(table._database.path).to_write() as connection:
        assert [connection.execute(f"PRAGMA {name}").fetchone() for name in ("fullfsync", "synchronous")] == [
            (1,),
            (3,),
        ]


def test_a_version_2_store_opens_whole_before_and_after_its_migration_with_its_sheet_as_a_game(data_folder):
    data_folder.mkdir()
    with closing(sqlite3.connect(path := data_folder / "tables.sqlite3")) as connection:
        connection.executescript((FORMATS / "store-2.sql").read_text(encoding="utf-8"))
    as_version_2_exported = json.loads((FORMATS / "store-2.json").read_bytes())
    for version in (2, 3):
        now = exported(table := Table(KEY))
        sheet, *games = now["games"]
        assert holds(now | {"games": games}, as_version_2_exported)
        assert [event["kind"] for event in sheet["events"]] == ["started", "scored", "scored"]
        assert ask(path, "PRAGMA user_version") == [(version,)]
        table.touch()
