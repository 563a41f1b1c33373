import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from referee.shelf import adding, catalogue, changes, child_process, limits
from rules_kb.books.folder import Folder
from rules_kb.books.models import BookError
from tests import making_books
from tests.own_game import referee

pytestmark = pytest.mark.usefixtures("by_words")
OURS, THEIRS = "a1", "b2"
FAQ = "Questions\n\nA lantern that has gone out may be lit again at the tavern.\n"


def names(owner=None):
    return [game.name for game in catalogue.games(owner)]


def on_disk():
    return sorted(path for path in catalogue.root().glob("*/*") if path.is_dir())


def test_the_same_file_twice_changes_nothing(add):
    first = add("lantern_bay-rules.txt", making_books.plain())
    before = catalogue.files(), on_disk()
    again = add("copy.txt", making_books.plain(), name="Another name")
    assert (first.game.id, first.game.name, first.game.book) == ("lantern-bay", "Lantern Bay", True)
    assert (again.game, again.is_new) == (first.game, False)
    assert not add("copy.txt", making_books.plain(), game="Lantern Bay").is_new
    assert (catalogue.files(), on_disk()) == before


def test_a_new_game_never_takes_another_games_id_or_name(add):
    files = ["rally.txt", "rally.md", "all.txt", "Игра.txt", "---.txt"]
    games = [add(name, f"{making_books.plain()} Edition {number}.").game for number, name in enumerate(files)]
    assert [game.id for game in games[:3]] == ["rally-2", "rally-3", "all-2"]
    assert len({game.id for game in games}) == len({game.name for game in games}) == 5


def test_a_table_sees_everyones_books_and_its_own_and_changes_only_its_own(add):
    shared, ours = add("shared.txt", FAQ), add("ours.txt", making_books.plain(), OURS)
    extra = add("errata.txt", "Boats may pass each other.", OURS, game=shared.game.id)
    assert (names(), names(OURS), names(THEIRS)) == (["Shared"], ["Ours", "Shared"], ["Shared"])
    assert catalogue.files(THEIRS) == [shared.file]
    for attempt in (catalogue.file, changes.remove, lambda *to: changes.rename(*to, "Mine")):
        with pytest.raises(BookError, match="shelf"):
            attempt(THEIRS, ours.file.id)
    with pytest.raises(BookError, match="only the host"):
        changes.remove(OURS, shared.file.id)
    with pytest.raises(ValueError, match="no game called"):
        add("faq.txt", FAQ, THEIRS, game=ours.game.id)
    assert catalogue.files(OURS) == [shared.file, ours.file, extra.file]


def test_files_and_games_are_renamed_and_removed(add):
    book = add("bay.txt", making_books.plain())
    faq = add("faq.txt", FAQ, game="bay")
    changes.rename(None, "bay", " Lantern  Bay ")
    changes.rename(None, faq.file.id, "Errata")
    for name, cause in [("", "letter"), ("x" * 61, "limit is 60"), ("clockdown", "already")]:
        with pytest.raises(BookError, match=cause):
            changes.rename(None, "bay", name)
    changes.delete_public(book.file.id)
    assert (names(), [file.name for file in catalogue.files()]) == (["Lantern Bay"], ["Errata"])
    changes.delete_public("bay")
    assert (names(), on_disk()) == ([], [])


@pytest.mark.parametrize(
    ("limit", "value", "others_may"),
    [("TABLE_FILES", 1, True), ("TABLE_BYTES", 3500, True), ("SERVER_FILES", 1, False), ("SERVER_BYTES", 3500, False)],
)
def test_quotas(add, monkeypatch, limit, value, others_may):
    monkeypatch.setattr(limits, limit, value)
    add("one.txt", making_books.plain(), OURS)
    with pytest.raises(BookError, match="may keep"):
        add("two.md", making_books.markdown(), OURS)
    if others_may:
        add("two.md", making_books.markdown(), THEIRS)
    assert len(on_disk()) == 1 + others_may


def test_books_added_at_once_are_all_kept(tmp_path, monkeypatch):
    found = {"pages": None, "language": "en", "notes": [], "fingerprint": ""}
    monkeypatch.setattr(child_process, "run", lambda *_: found)
    monkeypatch.setattr(Folder, "pages", lambda _: [])
    paths = [tmp_path / f"game{number}.txt" for number in range(6)]
    for path in paths:
        path.write_text(path.name)
    with ThreadPoolExecutor(6) as pool:
        assert sum(added.is_new for added in pool.map(adding.add, paths * 2)) == 6
    assert len(names()) == len(on_disk()) == 6


def test_a_damaged_list_is_reported_and_left_as_it_is(add):
    add("bay.txt", making_books.plain(), OURS)
    (listed := catalogue.root() / OURS / "books.json").write_text("{")
    with pytest.raises(BookError, match="damaged"):
        add("faq.txt", FAQ, OURS)
    assert (listed.read_text(), len(on_disk()), names(OURS)) == ("{", 1, [])
    assert "damaged" in catalogue.trouble(OURS)


@pytest.mark.parametrize(
    ("script", "cause"),
    [("while True: pass", "too long"), ("import time; x = b'x' * 10**8; time.sleep(60)", "memory"), ("1/0", "damaged")],
)
def test_a_reader_that_hangs_swells_or_crashes_is_stopped(tmp_path, monkeypatch, script, cause):
    monkeypatch.setattr(child_process, "COMMAND", [sys.executable, "-c", script])
    monkeypatch.setattr(limits, "STEP_SECONDS", 0.2 if cause == "too long" else 30)
    monkeypatch.setattr(limits, "MEMORY_BYTES", 8e7)
    (path := tmp_path / "bay.txt").write_text(making_books.plain())
    with pytest.raises(BookError, match=cause):
        adding.add(path)
    assert (names(), on_disk()) == ([], [])
    assert not [each for each in psutil.Process().children() if script in each.cmdline()]


@pytest.mark.parametrize("step", ["child_process.run", "catalogue.write_whole"])
def test_a_kill_before_the_list_is_written_adds_nothing_and_leaves_nothing(add, tmp_path, step):
    (path := tmp_path / "bay.txt").write_text(making_books.plain(), encoding="utf-8")
    script = f"""import os, pathlib, sys; from referee.shelf import adding, catalogue, child_process
{step} = lambda *_: os._exit(9); adding.add(pathlib.Path(sys.argv[1]))"""
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert (names(), len(on_disk())) == ([], 1)
    added = add("faq.txt", FAQ)
    assert on_disk() == [catalogue.folder_of(added.file).path]


def test_the_reader_leaves_when_its_parent_has_gone_and_never_reads_its_input():
    """On Windows, a thread that waits for input would stop NumPy from loading."""
    script = """import sys, time; from rules_kb.books import child
child.work = lambda *_: (time.sleep(0.2), print(sys.stdin.read(), flush=True), time.sleep(600)); child.main()"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen([sys.executable, "-c", "import sys; sys.stdin.read()"], **pipes) as parent,
        subprocess.Popen([sys.executable, "-c", script, str(parent.pid), "add", "folder", "txt"], **pipes) as reader,
    ):
        try:
            reader.stdin.write(b"unread")
            reader.stdin.close()
            assert reader.stdout.readline().strip() == b"unread"
            assert reader.poll() is None
            parent.communicate()
            assert reader.wait(60) == 1
        finally:
            reader.kill()


def test_the_commands(tmp_path):
    (book := tmp_path / "lantern-bay.pdf").write_bytes(making_books.pdf())
    assert json.loads(referee("add", book, "--json").stdout) == {"game": "lantern-bay"}
    said = referee("ask", "what does the whirlpool do", "--game", "Lantern Bay").stdout
    assert "loses one crate" in said
    assert "(lantern-bay.pdf, Sailing, page 1)" in said
    assert referee("books", "rename", "lantern bay", "Harbour").returncode == 0
    assert referee("books").stdout.startswith("Harbour [lantern-bay]\n  lantern-bay.pdf (2 pages, ")
    assert referee("books", "remove", "lantern-bay.pdf").returncode == 0
    refused = referee("add", tmp_path / "missing.pdf", "--json")
    assert (refused.returncode, names()) == (1, [])
    assert "There is no file" in refused.stderr


def test_a_removed_file_or_game_comes_back_as_it_was(add):
    book = add("bay.txt", making_books.plain(), OURS)
    faq = add("faq.txt", FAQ, OURS, game=book.game.id)
    changes.remove(OURS, faq.file.id)
    changes.remove(OURS, book.game.id)
    assert (names(OURS), catalogue.files(OURS), catalogue.removed_game(OURS, book.game.id).name) == ([], [], "Bay")
    changes.bring_back(OURS, book.game.id)
    assert (names(OURS), catalogue.files(OURS)) == (["Bay"], [book.file])
    changes.remove(OURS, book.file.id)
    assert (names(OURS), catalogue.files(OURS)) == (["Bay"], [])
    changes.bring_back(OURS, faq.file.id)
    changes.delete_removed(OURS, book.file.id)
    assert (catalogue.files(OURS), on_disk()) == ([faq.file], [catalogue.folder_of(faq.file).path])


@pytest.mark.parametrize("what", ["file", "game"])
@pytest.mark.parametrize(
    ("file_name", "newer", "name", "called"),
    [("bay.txt", "", "Harbour", "Harbour"), ("copy.txt", "", None, "Bay"), ("bay-v2.txt", " Errata.", None, "Bay")],
)
def test_a_game_keeps_its_id_when_its_file_or_its_name_comes_back(add, what, file_name, newer, name, called):
    first = add("bay.txt", making_books.plain(), OURS)
    changes.remove(OURS, getattr(first, what).id)
    again = add(file_name, making_books.plain() + newer, OURS, name=name)
    assert (again.game.id, names(OURS)) == (first.game.id, [called])
    assert add("other.txt", FAQ, OURS).game.id != first.game.id


def test_a_removed_file_gives_way_only_when_its_room_is_needed(add, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_FILES", 2)
    files = []
    for number in range(3):
        files.append(add(f"game{number}.txt", f"{FAQ} Edition {number}.", OURS).file)
        changes.remove(OURS, files[-1].id)
    assert (catalogue.own_shelf(OURS).removed, len(on_disk())) == (files[1:], 2)


def test_the_first_releases_list_is_read_and_then_carried_on(add):
    book, copy = add("bay.txt", making_books.plain(), OURS), add("copy.txt", FAQ, OURS, game="rally")
    files = [book.file.model_dump() | {"game_name": "Bay"}, copy.file.model_dump() | {"game_name": None}]
    (catalogue.root() / OURS / "books.json").write_text(json.dumps({"version": 1, "files": files}))
    assert (names(OURS), catalogue.files(OURS)) == (["Bay"], [book.file, copy.file])
    changes.remove(OURS, book.game.id)
    assert add("bay.txt", making_books.plain(), OURS, name="Harbour").game.id == book.game.id
