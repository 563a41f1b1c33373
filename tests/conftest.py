import os

import pytest
from hypothesis import HealthCheck, settings

from referee import heap
from referee.asking import Referee
from referee.table.keys import new_key
from referee.table.store import Table
from rules_kb.loading import library
from rules_kb.search.engine import Search

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every server and command would compile the project afresh.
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
    heap.settle()  # Or each full collection would scan every test and entry.


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test sees or changes the user's saved tables."""
    monkeypatch.setenv("REFEREE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(scope="session")
def with_meaning():
    """A referee whose model is loaded. It is downloaded if need be."""
    referee = Referee(Search(library()))
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("REFEREE_SEARCH", raising=False)
        referee.load(library().games)
    if not referee.search.has_meaning("rally"):
        reason = f"search by meaning is not available: {referee.search.words_only_because}"
        pytest.fail(reason) if os.environ.get("REFEREE_NO_SKIPS") else pytest.skip(reason)
    return referee


@pytest.fixture(scope="session")
def words_alone():
    return Referee(Search(library()))


@pytest.fixture(params=["with_meaning", "words_alone"])
def referee(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def table(data_folder):
    return Table(new_key())
