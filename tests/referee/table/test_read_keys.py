"""A read-only key reads its own table, and does nothing else."""

import io
import zipfile

import pytest
from typer.testing import CliRunner

from calculators.tonight.events import started
from referee.cli.main import app
from referee.shelf import backup
from referee.table import hosts, keys, read_keys, upkeep
from referee.table.database import StoreError
from referee.table.read_keys import ReadOnlyTable, UnknownKeyError
from referee.table.rulings import house_rule
from referee.table.store import Table
from tests.backups import restore

RULE = house_rule("rally", "Who pays?", "The loser.")


def test_it_reads_and_cannot_write(table):
    table.save(RULE)
    reader = ReadOnlyTable(read_keys.make(table))
    assert list(reader.rulings()) == [RULE.id]
    changes = [
        lambda: reader.remove(RULE.id),
        lambda: reader.games.append("g", started("g", "chess", ("Ann", "Bo"))),
        lambda: hosts.new_host_key(reader),
        lambda: read_keys.revoke(reader),
    ]
    for change in changes:
        with pytest.raises(StoreError, match="read-only key cannot"):
            change()


def test_it_is_no_join_key_and_no_join_key_is_one(table):
    table.save(RULE)
    key = read_keys.make(table)
    for attempt in (key, key.removeprefix(read_keys.PREFIX)):
        assert not keys.is_key(attempt)
        assert Table(attempt).rulings() == {}
    for attempt in (table.key, table.id, keys.hashed(key), key[:-1], "", "schlüssel\udc80"):
        with pytest.raises(UnknownKeyError):
            ReadOnlyTable(attempt).rulings()


def test_it_lasts_until_it_is_revoked_or_its_table_removed(table):
    reader = ReadOnlyTable(read_keys.make(table))
    with pytest.raises(StoreError, match="revoke that one first"):
        read_keys.make(table)
    assert reader.exists()
    assert (read_keys.revoke(table), read_keys.revoke(table)) == (True, False)
    second = ReadOnlyTable(read_keys.make(table))
    with pytest.raises(UnknownKeyError):
        reader.exists()
    assert second.exists()
    upkeep.remove(table.id)
    with pytest.raises(UnknownKeyError):
        second.exists()


def test_neither_the_store_nor_a_backup_has_it(table):
    table.save(RULE)
    key = read_keys.make(table)
    archive = zipfile.ZipFile(io.BytesIO(b"".join(backup.zipped(table))))
    saved = backup.table_file(table).encode() + b"".join(map(archive.read, archive.namelist()))
    assert key.removeprefix(read_keys.PREFIX).encode() not in saved + table.path.read_bytes()
    assert keys.hashed(key).encode() not in saved
    restore(copy := Table(keys.new_key()), backup.table_file(table).encode())
    assert (list(copy.rulings()), read_keys.has_one(copy)) == ([RULE.id], False)


def test_the_command_makes_and_revokes_it(table):
    table.save(RULE)
    key = CliRunner().invoke(app, ["tables", "key", table.key]).stdout.strip()
    assert ReadOnlyTable(key).id == table.id
    assert CliRunner().invoke(app, ["tables", "link", key]).exit_code == 1
    assert "revoked" in CliRunner().invoke(app, ["tables", "key", table.id[:12], "--revoke"]).stdout
    assert not read_keys.has_one(table)
