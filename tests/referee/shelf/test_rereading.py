import json
import subprocess
import sys

import pytest
from filelock import FileLock

import referee
from referee.shelf import adding, catalogue, changes, child_process, incoming, rereading
from referee.shelf.child_process import InterruptedJobError
from rules_kb.books.models import BookError
from tests import making_books

pytestmark = pytest.mark.usefixtures("by_words")
OURS = "a1"
MISREAD, TRUE = "costs 32 coins", "costs three coins"


@pytest.fixture
def old(add, monkeypatch):
    """Shelve a book as the first release left it, with a misreading in its text."""
    monkeypatch.setattr(rereading, "_AFTER_START_SECONDS", 0)
    monkeypatch.setattr(rereading, "_LAST_REQUEST_SECONDS", 0)
    monkeypatch.setattr(rereading, "_tried", set())
    catalogue.sentences_of.cache_clear()

    def old(owner=None):
        with monkeypatch.context() as patch:
            patch.setattr(incoming, "TEXT_VERSION", 0)
            file = add("bay.txt", making_books.plain(), owner).file
        stored = catalogue.folder_of(file).path / "text.json"
        stored.write_text(stored.read_text(encoding="utf-8").replace(TRUE, MISREAD), encoding="utf-8")
        return file

    return old


def words(file):
    return " ".join(sentence.text for sentence in catalogue.folder_of(file).text().sentences)


def folders(owner):
    return [path for path in catalogue.home_of(owner).iterdir() if path.is_dir()]


def reader_that(monkeypatch, act):
    """Have `act` called before each reading, and return the list of those that began."""
    begun, run = [], child_process.run
    monkeypatch.setattr(child_process, "run", lambda *job: (begun.append(job), act(), run(*job))[-1])
    return begun


def raising(error):
    def act():
        raise error

    return act


def test_every_book_is_read_again_once_and_keeps_its_ids(old, monkeypatch):
    before = [old(OURS), old("b2"), old()]
    changes.remove("b2", before[1].id)
    begun = reader_that(monkeypatch, lambda: None)
    for _ in range(2):
        rereading.every_shelf()
        rereading._tried.clear()
    after = [catalogue.own_shelf(OURS).files[0], catalogue.own_shelf("b2").removed[0], catalogue.files()[0]]
    assert len(begun) == 3
    assert [(file.id, file.game, file.name) for file in after] == [(file.id, file.game, file.name) for file in before]
    assert all(TRUE in words(file) and folders(file.owner) == [catalogue.folder_of(file).path] for file in after)


def test_a_command_answers_from_the_new_text_unless_another_process_is_at_the_work(old):
    game = old().game
    with FileLock(catalogue.root() / "rereading.lock"):
        assert MISREAD in json.dumps(referee.ask("what does a lantern cost", game=game))
    assert TRUE in json.dumps(referee.ask("what does a lantern cost", game=game))


def test_a_book_that_is_now_refused_keeps_its_text_and_is_tried_by_the_next_version_only(old, monkeypatch):
    old(OURS)
    with monkeypatch.context() as patch:
        begun = reader_that(patch, raising(BookError("The text is garbled.")))
        for _ in range(2):
            rereading.every_shelf()
            rereading._tried.clear()
    (file,) = catalogue.files(OURS)
    assert (len(begun), MISREAD in words(file)) == (1, True)
    assert "The text is garbled." in adding.remarks(file)[0]
    monkeypatch.setattr(rereading, "TEXT_VERSION", rereading.TEXT_VERSION + 1)
    rereading.every_shelf()
    assert adding.remarks(catalogue.files(OURS)[0]) == []


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_text("Half of it")])
def test_a_book_whose_original_is_harmed_keeps_its_text(old, harm):
    harm(catalogue.folder_of(old()).original)
    rereading.every_shelf()
    assert MISREAD in words(catalogue.files()[0])
    assert "Its original" in adding.remarks(catalogue.files()[0])[0]


def test_an_interrupted_reading_is_left_to_the_next_process(old, monkeypatch):
    file = old()
    begun = reader_that(monkeypatch, raising(InterruptedJobError("The disk is full.")))
    rereading.public_books(None)
    rereading.public_books(None)
    assert (len(begun), catalogue.files()) == (1, [file])


def test_what_a_table_does_to_a_book_while_it_is_read_again_holds(old, monkeypatch):
    file = old(OURS)
    reader_that(monkeypatch, lambda: (changes.rename(OURS, file.id, "Base"), changes.remove(OURS, file.id)))
    rereading.every_shelf()
    (removed,) = catalogue.own_shelf(OURS).removed
    assert (catalogue.files(OURS), removed.name, TRUE in words(removed)) == ([], "Base", True)


def test_a_table_that_is_removed_meanwhile_gets_no_shelf_back(old, monkeypatch):
    old(OURS)
    reader_that(monkeypatch, lambda: changes.delete_shelf(OURS))
    rereading.every_shelf()
    assert not catalogue.home_of(OURS).exists()


def test_a_kill_before_the_list_is_written_loses_nothing(old):
    file = old()
    script = """import os; from referee.shelf import catalogue, rereading
catalogue.write_whole = lambda *_: os._exit(9); rereading.public_books(None)"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert (catalogue.files(), MISREAD in words(file)) == ([file], True)
    rereading.public_books(None)
    assert (TRUE in words(catalogue.files()[0]), len(folders(None))) == (True, 1)
