"""A table's books in its backup, and the host's `referee tables`."""

import io
import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from referee.cli import tables
from referee.shelf import backup, catalogue, changes
from referee.table import hosts, importing, limits, rulings
from referee.table.database import ShutOutError, StoreError
from referee.table.keys import hosted_key, new_key
from referee.table.store import Table
from tests import making_books
from tests.backups import FORMATS, exported, restore
from tests.own_game import referee

pytestmark = pytest.mark.usefixtures("by_words")

ON_A_FULL_DISK = """
import os, pathlib, shutil, subprocess, sys
from referee.cli import tables
from referee.table import rulings
from referee.table.store import Table

source, small, leaving, staying = sys.argv[1:]
subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", small], check=True)
shutil.copytree(source, small, dirs_exist_ok=True)
os.environ["REFEREE_DATA"] = small
subprocess.run(["dd", "if=/dev/zero", f"of={small}/filler", "bs=1k"], capture_output=True)
assert shutil.disk_usage(small).free == 0
tables.remove(tables.find(leaving))
Table(staying).save(rulings.house_rule("rally", "Room again?", "Yes."))
print([table.rulings for table in tables.tables()])
"""


@pytest.fixture
def game(add, table):
    """A table's own game, with a house rule and two files."""
    game = add("bay.md", making_books.markdown(), table.id).game
    add("faq.pdf", making_books.pdf(), table.id, game=game.id, name="Errata")
    table.save(rulings.house_rule(game.id, "Who pays?", "The loser."))
    return game


def shelved(table):
    return [(file.game, file.name, file.kind, file.sha256) for file in catalogue.files(table.id)]


def repacked(zipped, change):
    with zipfile.ZipFile(io.BytesIO(zipped)) as old, zipfile.ZipFile(packed := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(*change(name, old.read(name)))
    return packed.getvalue()


def test_a_zip_restores_the_books_under_their_games_and_undo_takes_them_back(table, game):
    zipped = repacked(b"".join(backup.zipped(table)), lambda name, content: (f"our-table/{name}", content))
    other = Table(new_key())
    assert restore(other, zipped) == "Imported 1 ruling and 2 books."
    game = game.model_copy(update={"cover": catalogue.files(other.id)[1].id})  # A file's id is its table's own.
    assert (shelved(other), catalogue.games(other.id), exported(other)) == (shelved(table), (game,), exported(table))
    assert "nothing to add" in restore(other, zipped)
    backup.undo_restore(other, importing.last_import(other).version)
    assert (shelved(other), catalogue.games(other.id), other.rulings()) == ([], (), {})
    restore(other, zipped)
    assert (shelved(other), catalogue.games(other.id)) == (shelved(table), (game,))


def test_without_its_books_a_moved_table_keeps_the_game_for_them(add, table, game):
    other = Table(new_key())
    assert "add bay.md and Errata again" in restore(other, exported(table))
    assert add("rules.md", making_books.markdown(), other.id, name="Harbour").game.id == game.id


def test_a_book_that_cannot_be_read_is_named_and_the_rest_is_restored(table, game):
    zipped = b"".join(backup.zipped(table))
    spoilt = repacked(zipped, lambda name, content: (name, b"junk" if name.endswith(".pdf") else content))
    other = Table(new_key())
    assert "Errata was not added. The file is named .pdf" in restore(other, spoilt)
    assert (shelved(other), other.rulings()) == (shelved(table)[:1], table.rulings())


def test_the_host_lists_exports_imports_links_and_removes(table, game, tmp_path):
    (listed,) = json.loads(referee("tables", "--json").stdout)["tables"]
    assert (listed["id"], listed["rulings"], listed["books"]) == (table.id, 1, 2)
    assert listed["bytes"] > sum(file.size for file in catalogue.files(table.id))
    short_id = tables.listing().splitlines()[1].split()[0]
    referee("tables", "export", f"http://club.example/join/{table.key}?game=rally", "--output", tmp_path / "t.zip")
    copy = Table(json.loads(referee("tables", "import", tmp_path / "t.zip", "--json").stdout)["key"])
    assert exported(copy) == exported(table)
    assert Table(tables.host_link(short_id).rpartition("/")[2]).id == table.id

    assert referee("tables", "remove", short_id, stdin="n\n").returncode == 1
    assert table.exists()
    assert referee("tables", "remove", short_id, stdin="y\n").returncode == 0
    assert (catalogue.home_of(listed["id"]).exists(), len(shelved(copy))) == (False, 2)
    with pytest.raises(ShutOutError, match="removed"):
        table.touch()
    with pytest.raises(ValueError, match="no such table"):
        tables.find(table.key)


def test_an_export_asks_before_it_replaces_a_file(table, tmp_path):
    table.touch()
    (file := tmp_path / "backup.json").write_text("last year's")
    export = ("tables", "export", table.key, "--output", file)
    assert (referee(*export).returncode, file.read_text()) == (1, "last year's")
    assert referee(*export, "--yes").returncode == 0
    assert json.loads(file.read_text())["rulings"] == []


def test_a_host_who_was_locked_out_finds_the_table_by_the_old_link():
    (table := Table(hosted_key("secret"))).touch()
    replaced = hosts.replace_link(table, "secret")
    assert tables.find(table.key).id == replaced.id


def test_removing_a_table_makes_room_on_a_full_server(table, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 1)
    table.touch()
    with pytest.raises(StoreError, match="referee tables"):
        Table(new_key()).touch()
    tables.remove(tables.find(table.key))
    Table(new_key()).touch()
    assert len(tables.tables()) == 1


def test_removing_a_table_works_on_a_full_disk_and_gives_room_back(table, data_folder, tmp_path):
    (small := tmp_path / "small").mkdir()
    private = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*private, "mount", "-t", "tmpfs", "none", small]).returncode:
        pytest.skip("this computer cannot mount a small disk for the test")
    restore(table, (FORMATS / "hundred-games.json").read_bytes())
    (staying := Table(new_key())).save(rulings.house_rule("rally", "Kept?", "Kept."))
    command = [*private, sys.executable, "-c", ON_A_FULL_DISK, data_folder, small, table.key, staying.key]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stdout.strip() == "[2]", done.stderr


def test_a_removed_file_and_a_removed_game_can_be_brought_back_after_a_move(table, game):
    changes.remove(table.id, catalogue.files(table.id)[1].id)
    changes.remove(table.id, game.id)
    other = Table(new_key())
    for _ in range(2):
        restore(other, b"".join(backup.zipped(table)))
    assert (shelved(other), catalogue.games(other.id)) == ([], ())
    changes.bring_back(other.id, game.id)
    assert [file.name for file in catalogue.files(other.id)] == ["bay.md"]
    assert [file.name for file in catalogue.own_shelf(other.id).removed] == ["Errata"]
