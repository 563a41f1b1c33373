"""With a table's read-only key the ops follow that table, and no other. Without one they see none."""

import json
import re

import pytest

from calculators.core.refusals import RefusedError
from calculators.tonight.events import Finished
from referee.api import batch, ops, working
from referee.api.caller import Caller
from referee.table import preferences, read_keys, rulings
from referee.table.keys import new_key
from referee.table.store import Table
from rules_kb.loading import library
from tests.browser.serving import ROOT

REPEAT = "clockdown.dispute.repeat-failure"
CAPTURE = {"captor": "red", "target": "other", "earlier_failure": "captor"}
REQUESTS = [
    {"op": "games"},
    {"op": "entries"},
    {"op": "entry", "id": REPEAT},
    {"op": "ask", "q": "who buys the pizza", "game": "rally"},
    {"op": "ask", "q": "what does the whirlpool do", "game": "Lantern Bay"},
    {"op": "ask", "q": "who is winning"},
    {"op": "lesson", "game": "Lantern Bay"},
    {"op": "setup", "game": "Lantern Bay", "players": 3},
    {"op": "clockdown.capture", **CAPTURE},
]


def run(key, op, **fields):
    return ops.run(op, fields, Caller.with_key(key))


def replies(key):
    return [working.reply(key, dict(request)) for request in REQUESTS]


def test_a_table_shows_only_to_its_own_key(club, monkeypatch):
    monkeypatch.setenv("REFEREE_TABLE_KEY", club)
    other = read_keys.make(Table(new_key()))
    own, strangers, nobodys = replies(club), replies(other), replies(None)
    assert [status for status, _ in own] == [200] * len(REQUESTS)
    assert all(mine != theirs for mine, theirs in zip(own, strangers, strict=True))
    for secret in ("Whoever brought no snacks", "Annika", "crate", "bay.txt", "lantern-bay"):
        assert secret in json.dumps(own)
        assert secret not in json.dumps([strangers, nobodys])
    assert [body for _, body in nobodys] == [batch.reply(json.dumps(request).encode()) for request in REQUESTS]


def test_no_op_writes_or_tells_a_key(club, table):
    before = table.path.read_bytes()
    told = json.dumps(replies(club))
    assert table.path.read_bytes() == before
    assert [each for each in (club, table.key, table.id) if each in told] == []


def test_a_calculator_follows_the_ruling_unless_it_is_given_a_reading(club):
    ruled = run(club, "clockdown.capture", **CAPTURE)
    assert (ruled["winner"], ruled["rulings"][0]["reading"]) == ("blue", "anyone")
    assert run(club, "clockdown.capture", **CAPTURE, readings={REPEAT: "teammate-only"})["winner"] is None
    assert run(None, "clockdown.capture", **CAPTURE)["winner"] is None
    with pytest.raises(RefusedError, match="Readings"):
        run(club, "clockdown.capture", **CAPTURE, readings="anyone")


def test_entries_carry_the_tables_rulings(club):
    assert run(club, "entry", id=REPEAT)["ruling"]["reading"] == "anyone"
    assert [each["id"] for each in run(club, "entries", game="clockdown")["entries"] if each["ruling"]] == [REPEAT]
    assert run(club, "entries", game="clockdown")["house_rules"] == []
    assert [each["text"] for each in run(club, "entries", game="rally")["house_rules"]] == [
        "Whoever brought no snacks."
    ]


def test_tonights_game_is_asked_first_until_it_is_over(club, table):
    assert run(club, "games")["tonight"]["players"] == ["Annika", "Bo", "Cy"]
    assert "47 HP" in run(club, "ask", q="how many hit points does Annika have")["text"]
    assert {each["game"] for each in run(club, "ask", q="who goes first")["results"]} == {"claydonia"}
    assert run(club, "ask", q="wormhole")["results"][0]["game"] == "singularity"
    table.games.append("g", Finished(id="end", winners=(1,)).stored())
    assert run(club, "games")["tonight"] is None
    assert len({each["game"] for each in run(club, "ask", q="who goes first")["results"]}) > 1


@pytest.mark.parametrize("question", ["what does the whirlpool do", "in Lantern Bay, what does the whirlpool do"])
def test_a_tables_book_is_found_with_no_game_given_and_only_with_its_key(club, table, question):
    table.games.append("g", Finished(id="end", winners=(1,)).stored())
    text = run(club, "ask", q=question)["text"]
    assert "loses one crate" in text and "(Lantern Bay, " in text and "The rulebook says" not in text
    assert "crate" not in json.dumps(run(read_keys.make(Table(new_key())), "ask", q=question))
    assert "crate" not in json.dumps(run(None, "ask", q=question))


def test_a_question_that_names_a_book_is_not_taken_for_tonights_game(club):
    assert run(club, "ask", q="who goes first in Lantern Bay")["results"][0]["standing"] == "passage"


def test_a_books_setup_takes_the_range_that_the_table_gave_it(club, table):
    book = Caller.with_key(club).game("Lantern Bay").id
    preferences.revise(table, book, lambda _: {"players": (2, 3)})
    with pytest.raises(RefusedError, match="2 to 3 players"):
        run(club, "setup", game=book, players=4)


def test_a_revoked_key_is_refused_and_a_damaged_store_is_no_reason_to_ignore_the_table(club, table):
    read_keys.revoke(table)
    assert {status for status, _ in replies(club)} == {401}
    key = read_keys.make(table)
    table.path.write_bytes(b"not a store" * 100)
    status, body = working.reply(key, {"op": "games"})
    assert (status, "damaged" in body["error"]) == (503, True)
    assert working.reply(None, {"op": "games"})[0] == 200


def test_the_manuals_reply_is_the_real_one(table, by_words):
    section = (ROOT / "docs" / "api.md").read_text(encoding="utf-8").partition("## A chat bot")[2]
    asked = json.loads(re.search(r"-d '(.*)'", section)[1])
    shown = json.loads(re.search(r"```json\n(.*?)```", section, re.S)[1])
    table.save(rulings.adopted(library()[shown["rulings"][0]["dispute"]], shown["rulings"][0]["reading"]))
    real = run(read_keys.make(table), "ask", **asked)
    first = {key: real["results"][0][key] for key in shown["results"][0]}
    assert shown == {key: real[key] for key in shown} | {"results": [first]}
    assert run(None, "ask", **asked)["text"] == re.search(r"```text\n(.*?)\n```", section, re.S)[1]
