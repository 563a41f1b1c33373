import contextlib
import gc
import io
import json
import os

import pytest
from hypothesis import HealthCheck, settings

from referee.asking.referee import Referee
from referee.games.questions import QUESTIONS
from referee.shelf import adding, child_process
from referee.table.keys import new_key
from referee.table.store import Table
from rules_kb.books import child
from rules_kb.books.models import BookError
from rules_kb.loading import library
from rules_kb.search.engine import Search

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every server and command would compile the project afresh.
for name in ("URL", "MODEL", "KEY", "SECONDS"):  # No test asks the developer's own language model.
    os.environ.pop(f"REFEREE_LLM_{name}", None)
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """With empty caches, one worker indexes the games while another is among the calculators, which need no index.

    The browser's tests go together, so that it starts once.
    """
    order = {"referee": -1, "calculators": 1, "browser": 2}
    items.sort(key=lambda item: order.get(item.nodeid.removeprefix("tests/").partition("/")[0], 0))


def pytest_collection_finish():
    gc.freeze()  # Or each full collection would scan every test and entry.


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test sees or changes the user's saved tables."""
    monkeypatch.setenv("REFEREE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(scope="session")
def with_meaning():
    """A referee whose model is loaded. It is downloaded if need be."""
    referee = Referee(Search(library()), QUESTIONS)
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("REFEREE_SEARCH", raising=False)
        referee.loader.load(library().games)
    if not referee.search.has_meaning("rally"):
        reason = f"search by meaning is not available: {referee.search.words_only_because}"
        pytest.fail(reason) if os.environ.get("REFEREE_NO_SKIPS") else pytest.skip(reason)
    return referee


@pytest.fixture(scope="session")
def words_alone():
    return Referee(Search(library()), QUESTIONS)


@pytest.fixture(params=["with_meaning", "words_alone"])
def referee(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def table(data_folder):
    return Table(new_key())


@pytest.fixture
def in_process(monkeypatch):
    """The child's jobs run in this process, which saves starting one for each."""

    def run(job, folder, detail="", progress=None):
        with contextlib.redirect_stdout(output := io.StringIO()):
            child.work(job, str(folder.path), detail)
        last = json.loads(output.getvalue().splitlines()[-1])
        if "refusal" in last:
            raise BookError(last["refusal"])
        return last["result"]

    monkeypatch.setattr(child_process, "run", run)


@pytest.fixture
def by_words(monkeypatch):
    monkeypatch.setenv("REFEREE_SEARCH", "words")


@pytest.fixture
def add(tmp_path, in_process):
    def add(file_name, content, owner=None, **options):
        (path := tmp_path / file_name).write_bytes(content.encode() if isinstance(content, str) else content)
        return adding.add(path, owner, **options)

    return add
