import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.table import limits, rulings, schema
from referee.table.database import StoreError
from referee.table.keys import is_key, new_key
from referee.table.records import RecordKind
from referee.table.store import Table
from rules_kb.loading import library

GAP = library()["clockdown.dispute.broken-gap"]


def house(number):
    return rulings.house_rule("rally", f"Question {number}", f"Answer {number}")


def test_a_table_is_made_by_its_first_save_and_no_other_table_sees_it(table, data_folder):
    assert (table.rulings(), table.exists(), data_folder.exists()) == ({}, False, False)
    table.save(rulings.adopted(GAP, "leave-gap"))
    other = Table(new_key())
    other.remove(GAP.id)
    with pytest.raises(StoreError):
        other.undo(GAP.id, table.rulings()[GAP.id].text)
    assert (other.rulings(), other.exists()) == ({}, False)
    assert rulings.readings_of(Table(table.key).rulings().values(), library()) == {GAP.id: "leave-gap"}


def test_the_file_has_a_version_and_no_key(table, data_folder):
    table.save(house(1))
    with closing(sqlite3.connect(data_folder / "tables.sqlite3")) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (schema.VERSION,)
    assert table.key[:32].encode() not in (data_folder / "tables.sqlite3").read_bytes()


def test_a_mistyped_key_is_not_a_key():
    key = "0123456789abcdef0123456789abcdef3eb1"
    slips = [key[:at] + ("1" if key[at] != "1" else "2") + key[at + 1 :] for at in range(len(key))]
    assert is_key(key)
    assert not any(map(is_key, [*slips, key[:-1], key + "0", ""]))


@settings(max_examples=40)
@given(st.lists(st.sampled_from(["close-up", "leave-gap", "own words", "remove", "undo"]), max_size=15))
def test_changes_and_undo_behave_like_a_stack(moves):
    table, stack = Table(new_key()), [None]
    for move in moves:
        if move == "undo":
            if len(stack) > 2:
                table.undo(GAP.id, stack[-1] and stack[-1].text)
                stack.pop()
            else:
                with pytest.raises(StoreError, match=r"nothing to undo|Nothing was undone"):
                    table.undo(GAP.id, stack[-1] and stack[-1].text)
        else:
            ruling = rulings.adopted(GAP, move) if GAP.reading(move) else rulings.written(GAP, move)
            table.remove(GAP.id) if move == "remove" else table.save(ruling)
            now = None if move == "remove" else ruling
            stack += [now] * (now != stack[-1])
        assert table.rulings().get(GAP.id) == stack[-1]


def test_an_undo_from_a_stale_screen_or_a_double_tap_loses_nothing(table):
    for text in ("First", "Second", "Third"):
        table.save(rulings.written(GAP, text))
    table.undo(GAP.id, "Third")
    for stale in ("Third", "First", None):
        with pytest.raises(StoreError, match="just been changed"):
            table.undo(GAP.id, stale)
    assert table.rulings()[GAP.id].text == "Second"


def test_a_removed_ruling_can_be_brought_back(table):
    table.save(house(1))
    table.remove(house(1).id)
    assert table.removed_rulings() == [house(1)]
    table.undo(house(1).id, None)
    assert (list(table.rulings().values()), table.removed_rulings()) == ([house(1)], [])


@pytest.mark.parametrize(("text", "message"), [(" ", "is empty"), ("x" * 2001, "2,001 characters.*limit is 2,000")])
def test_a_ruling_has_words_and_a_limit(text, message):
    with pytest.raises(ValueError, match=message):
        rulings.written(GAP, text)


def test_limits_refuse_the_save_and_keep_the_rest(table, monkeypatch):
    monkeypatch.setattr(limits, "RULINGS", 2)
    monkeypatch.setattr(limits, "TABLES", 1)
    table.save(house(1))
    table.save(house(2))
    with pytest.raises(StoreError, match="at most 2 rulings"):
        table.save(house(3))
    with pytest.raises(StoreError, match="limit of 1 tables"):
        Table(new_key()).save(house(1))
    with pytest.raises(StoreError, match="50 kB"):
        table.revise(RecordKind.SCORE_SHEET, "rally", lambda _: {"pad": "x" * 50_000})
    table.save(rulings.reworded(house(2), "Question 2", "Changed"))
    assert [ruling.text for ruling in table.rulings().values()] == ["Answer 1", "Changed"]


def test_a_full_history_refuses_a_save_until_a_removed_ruling_is_deleted(table, monkeypatch):
    table.save(house(1))
    monkeypatch.setattr(limits, "HISTORY_BYTES", 400)
    with pytest.raises(StoreError, match="delete some removed rulings"):
        table.save(house(2))
    with pytest.raises(StoreError, match="in force"):
        table.delete_for_good(house(1).id, seen=None)
    table.remove(house(1).id)
    table.delete_for_good(house(1).id, seen=None)
    table.save(house(2))
    assert (list(table.rulings().values()), table.removed_rulings()) == ([house(2)], [])


def test_a_notes_undo_is_bounded(table):
    for number in range(limits.UNDO_STEPS + 10):
        table.revise(RecordKind.COMPONENT_NOTE, "note", lambda _, number=number: {"number": number})
    with table.to_read() as held:
        assert len(held.history(RecordKind.COMPONENT_NOTE, "note")) == limits.UNDO_STEPS + 1
