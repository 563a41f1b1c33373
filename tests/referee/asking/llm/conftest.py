import pytest

from referee.asking.llm.client import client_for
from referee.asking.table_state import NO_TABLE
from tests.stand_in import StandIn


@pytest.fixture
def llm(monkeypatch):
    client_for.cache_clear()
    with StandIn() as stand_in:
        for name, value in stand_in.settings.items():
            monkeypatch.setenv(name, value)
        yield stand_in


@pytest.fixture
def ask(words_alone, llm):
    def ask(question, game="claydonia", table=NO_TABLE, *, after=None, wait=True):
        return words_alone.with_the_llm(words_alone.ask(question, game, table, after=after), table, wait=wait)

    return ask
