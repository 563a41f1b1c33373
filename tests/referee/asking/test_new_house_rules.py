"""While the model reads one table's new house rules, other tables get their answers."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import streamlit as st

from referee.asking.conversation import Conversation
from referee.table.rulings import house_rule
from referee.views import answer as page
from rules_kb.loading import library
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
def on_the_page(with_meaning, monkeypatch):
    """Asks as the Ask page does, for a phone with these rulings, and gives the answer that is drawn."""
    phone = threading.local()
    monkeypatch.setattr(st, "session_state", {"conversation": Conversation()})
    monkeypatch.setattr(with_meaning, "load_in_background", lambda _: None)
    monkeypatch.setattr(page, "referee", lambda: with_meaning)
    monkeypatch.setattr(page.phone, "rulings", lambda: {ruling.id: ruling for ruling in phone.rulings})
    monkeypatch.setattr(page.tonight, "names", tuple)
    monkeypatch.setattr(page.tonight, "answerer", lambda: None)
    monkeypatch.setattr(page.surface, "show", lambda *_, answer, **__: setattr(phone, "drawn", answer))

    def ask(question, game, rulings):
        phone.rulings = rulings
        page.show(question, game and library().games[game])
        return phone.drawn

    return ask


@pytest.mark.parametrize(
    ("question", "game"),
    [("who buys pizza", "rally"), ("who buys pizza", None), ("in 24/7 Rally who buys pizza", "redoubt")],
    ids=["its game", "every game", "named from another game"],
)
def test_another_table_is_answered_meanwhile_and_each_rule_is_read_once(on_the_page, monkeypatch, question, game):
    pizza = house_rule("rally", "Who buys the pizza?", f"The loser, from a game of {game}.")
    sofa = house_rule("rally", "What if a card is under the sofa?", f"Fetch it, from a game of {game}.")
    model = SlowModel(monkeypatch)
    with ThreadPoolExecutor(3) as pool:
        try:
            two_phones = [pool.submit(on_the_page, question, game, [pizza]) for _ in range(2)]
            assert model.began.wait(PATIENCE_SECONDS)
            other_table = pool.submit(on_the_page, "a card is under the sofa", "rally", [sofa])
            assert other_table.result(PATIENCE_SECONDS).rulings == [sofa]
            assert not any(phone.done() for phone in two_phones)
        finally:
            model.let_go.set()
    assert [phone.result().rulings for phone in two_phones] == [[pizza], [pizza]]
    assert model.readings == 1
