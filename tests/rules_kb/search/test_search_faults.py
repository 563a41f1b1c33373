"""A missing or damaged model or cache is rebuilt or done without."""

import shutil
import threading

import pytest

from referee.asking.referee import Referee
from referee.games.questions import QUESTIONS
from rules_kb.disk_cache import cache_folder, remembered
from rules_kb.library import Library
from rules_kb.loading import library
from rules_kb.search import download, model
from rules_kb.search.engine import LOADING, Search

QUESTION, GAME, ENTRY = "what roll gets me off a magnetar", "singularity", "singularity.magnetar"
OTHER_SPACES = ("singularity.pulsar", "singularity.accretion-disk")


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache, with few questions from outside the rules to index. Returns it and the real one."""
    real = cache_folder()
    monkeypatch.setattr("rules_kb.search.corpus.outside_asks", lambda _: ["who buys the pizza", "is it raining"])
    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("REFEREE_SEARCH", raising=False)
    monkeypatch.delenv("REFEREE_MODEL", raising=False)
    return tmp_path / "cache", real


def no_network(*_):
    raise ConnectionError


def spaces_alone():
    """Each test builds its index from nothing, so it is a small one."""
    return Library([library().games[GAME]], [library()[each] for each in (ENTRY, *OTHER_SPACES)])


def ask_afresh():
    referee = Referee(Search(spaces_alone()), QUESTIONS)
    referee.loader.load([GAME])
    answer = referee.ask(QUESTION, GAME)
    assert ENTRY in answer.first.hits[0].entry.rests_on
    return answer


def halve(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def test_with_no_network_words_answer_and_say_why(cache, monkeypatch):
    monkeypatch.setattr(download, "_download", no_network)
    assert "could not be downloaded" in ask_afresh().search_note


def test_word_search_can_be_forced_and_then_fetches_nothing(cache, monkeypatch):
    monkeypatch.setenv("REFEREE_SEARCH", "words")
    monkeypatch.setattr(model, "fetch", lambda *_: pytest.fail("asked for the model"))
    assert "REFEREE_SEARCH" in ask_afresh().search_note


def test_a_half_downloaded_model_is_done_without_then_fetched_again(with_meaning, cache, monkeypatch):
    ours, real = cache
    shutil.copytree(real / "model", ours / "model")
    halve(ours / "model" / model.WEIGHTS)
    monkeypatch.setattr(download, "_download", no_network)
    assert ask_afresh().search_note
    fetched = []
    monkeypatch.setattr(
        download,
        "_download",
        lambda _, __, name, folder: fetched.append(shutil.copy(real / "model" / name, folder / name)),
    )
    assert ask_afresh().search_note is None
    assert fetched == [ours / "model" / model.WEIGHTS]


def test_a_named_folder_is_used_and_never_changed(with_meaning, cache, tmp_path, monkeypatch):
    folder = shutil.copytree(cache[1] / "model", tmp_path / "mine")
    monkeypatch.setenv("REFEREE_MODEL", str(folder))
    monkeypatch.setattr(download, "_download", no_network)
    assert ask_afresh().search_note is None
    halve(folder / model.WEIGHTS)
    size = (folder / model.WEIGHTS).stat().st_size
    assert "could not be loaded" in ask_afresh().search_note
    assert (folder / model.WEIGHTS).stat().st_size == size
    (folder / model.TOKENIZER).unlink()
    assert "must hold" in ask_afresh().search_note


@pytest.mark.parametrize("damage", [halve, lambda path: path.write_bytes(path.read_bytes()[:-64] + b"\x7f" * 64)])
def test_damaged_vectors_are_rebuilt(with_meaning, cache, monkeypatch, damage):
    monkeypatch.setenv("REFEREE_MODEL", str(cache[1] / "model"))
    before = ask_afresh().first.hits
    built = {path: path.stat().st_size for path in (cache[0] / "built").iterdir()}
    assert len(built) >= 2
    for path in built:
        damage(path)
    assert [hit.entry.id for hit in ask_afresh().first.hits] == [hit.entry.id for hit in before]
    assert all(path.stat().st_size == size and path.read_bytes()[-64:] != b"\x7f" * 64 for path, size in built.items())


def test_work_is_remembered_by_its_inputs_and_an_unwritable_cache_is_done_without(cache):
    assert [remembered("x", [key], made.encode) for key, made in ["a1", "a2", "b3"]] == [b"1", b"1", b"3"]
    shutil.rmtree(cache[0])
    cache[0].write_text("a file where the folder should be")
    assert remembered("x", ["a"], lambda: b"4") == b"4"


def test_a_download_that_hangs_does_not_hold_up_an_answer(cache, monkeypatch):
    release = threading.Event()

    def hang():
        release.wait()
        raise download.ModelUnavailableError("released")

    referee = Referee(Search(spaces_alone(), hang), QUESTIONS)
    referee.loader.start(GAME)
    answer = referee.ask(QUESTION, GAME)
    release.set()
    referee.loader.join()
    assert LOADING in answer.search_note
    assert ENTRY in answer.first.hits[0].entry.rests_on
