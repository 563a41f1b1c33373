"""While the model reads one table's new house rules, other tables get their answers."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.asking.table_state import TableState
from referee.table.rulings import house_rule
from rules_kb.search.model import Encoder

PATIENCE_SECONDS = 30


class SlowModel:
    """It does not finish reading a text about pizza until it is let go."""

    def __init__(self, monkeypatch):
        self.began, self.let_go, self.readings = threading.Event(), threading.Event(), 0
        encode = Encoder.encode

        def slowly(encoder, texts):
            if "pizza" in texts[0]:
                self.readings += 1
                self.began.set()
                self.let_go.wait()
            return encode(encoder, texts)

        monkeypatch.setattr(Encoder, "encode", slowly)


@pytest.fixture
def ask(with_meaning):
    return lambda question, game, rulings: with_meaning.ask(question, game, TableState(rulings=rulings)).first


@pytest.mark.parametrize(
    ("question", "game"),
    [("who buys pizza", "rally"), ("who buys pizza", None), ("in 24/7 Rally who buys pizza", "redoubt")],
    ids=["its game", "every game", "named from another game"],
)
def test_another_table_is_answered_meanwhile_and_each_rule_is_read_once(ask, monkeypatch, question, game):
    pizza = house_rule("rally", "Who buys the pizza?", f"The loser, from a game of {game}.")
    sofa = house_rule("rally", "What if a card is under the sofa?", f"Fetch it, from a game of {game}.")
    model = SlowModel(monkeypatch)
    with ThreadPoolExecutor(3) as pool:
        try:
            two_phones = [pool.submit(ask, question, game, [pizza]) for _ in range(2)]
            assert model.began.wait(PATIENCE_SECONDS)
            other_table = pool.submit(ask, "a card is under the sofa", "rally", [sofa])
            assert other_table.result(PATIENCE_SECONDS).rulings == [sofa]
            assert not any(phone.done() for phone in two_phones)
        finally:
            model.let_go.set()
    assert [phone.result().rulings for phone in two_phones] == [[pizza], [pizza]]
    assert model.readings == 1
