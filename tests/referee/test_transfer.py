import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.table import limits, rulings
from referee.table.database import StoreError
from referee.table.keys import new_key
from referee.table.store import Table
from referee.table.transfer import TableFileError, export_table, import_table
from rules_kb.loading import library
from tests.strategies import mutated

TEXT = (Path(__file__).parents[1] / "formats" / "table-file-1.json").read_text(encoding="utf-8")
FILE = json.loads(TEXT)
NEW_IN_2 = {"version": 2, "setups": {}, "games": [], "ruling_history": {}}


def changed(**changes):
    return json.dumps(FILE | changes).encode()


def second_ruling(**changes):
    return changed(rulings=[FILE["rulings"][0], FILE["rulings"][1] | changes])


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_file_comes_back_as_it_went_in_however_an_editor_saved_it(table, encoding, newline):
    assert import_table(table, TEXT.replace("\n", newline).encode(encoding), library()) == (2, 0, 0, 0)
    assert json.loads(export_table(table)) == FILE | NEW_IN_2


def test_what_is_not_known_is_kept_through_edits(table):
    unknown = {"id": "chess.dispute.x", "game": "chess", "question": "?", "text": "!", "dispute": "chess.dispute.x"}
    known = FILE["rulings"][1] | {"agreed_by": ["all"], "model_config": None}
    file = FILE | {"rulings": [unknown, known], "club": {"night": 2}, "score_sheets": {"chess": {"wins": [1]}}}
    assert import_table(table, json.dumps(file).encode(), library()).not_known == 1
    assert json.loads(export_table(table)) == file | NEW_IN_2
    table.save(rulings.reworded(table.rulings()[known["id"]], "New", "Words"))
    assert json.loads(export_table(table))["rulings"][1]["agreed_by"] == ["all"]


def test_an_import_adds_and_what_it_replaces_can_be_undone(table):
    mine = rulings.written(library()["clockdown.dispute.broken-gap"], "Mine")
    table.save(mine)
    table.save(rulings.house_rule("rally", "Kept?", "Kept."))
    assert import_table(table, TEXT.encode(), library()).replaced == 1
    assert import_table(table, TEXT.encode(), library()).replaced == 0
    table.undo(mine.id, FILE["rulings"][0]["text"])
    assert (len(table.rulings()), table.rulings()[mine.id]) == (3, mine)


BAD_FILES = {
    "the file is empty": b"",
    "not valid JSON at line 16": TEXT.encode()[:400],
    "not a table file": b"[1, 2]",
    "version 3": changed(version=3),
    "version: must be a whole number": changed(version=True),
    "rulings.1.text: is empty": second_ruling(text=" "),
    "rulings.1.game: must be text": second_ruling(game=7),
    "rulings.1: a reading needs its dispute": second_ruling(reading="x"),
    "two have the id": second_ruling(**FILE["rulings"][0]),
    "0 to 1000 items": changed(rulings=[{}] * 1001),
    "'version' is there twice": TEXT.replace('"version": 1', '"version": 1, "version": 1').encode(),
    "nested more than 20": b"[" * 200_000,
    "not a finite number": TEXT.replace("{}", '{"a": {"b": NaN}}').encode(),
    "lone surrogate": second_ruling(text="\ud800"),
    "save the file as UTF-8": TEXT.replace("👻", "").encode("cp1252"),
    "the limit is 10,000,000": b" " * (limits.FILE_BYTES + 1),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_is_named_and_nothing_is_imported(table, message):
    with pytest.raises(TableFileError, match=message):
        import_table(table, BAD_FILES[message], library())
    assert not table.exists()


def test_an_import_that_passes_a_limit_half_way_leaves_nothing(table):
    with pytest.raises(StoreError, match="over the limit"):
        import_table(table, changed(score_sheets={"big": {"pad": "x" * limits.RECORD_BYTES}}), library())
    assert not table.exists()


def test_a_full_table_exports_a_file_that_imports(table):
    many = [FILE["rulings"][1] | {"id": f"n{number}", "text": "é" * 900} for number in range(limits.RULINGS)]
    import_table(table, changed(rulings=many), library())
    import_table(other := Table(new_key()), export_table(table).encode(), library())
    assert len(other.rulings()) == limits.RULINGS


@settings(max_examples=300)
@given(mutated(FILE).map(lambda file: json.dumps(file).encode()) | st.binary(max_size=40))
def test_any_file_is_imported_whole_or_refused(data):
    table = Table(new_key())
    try:
        done = import_table(table, data, library())
    except (TableFileError, StoreError) as error:
        assert str(error).startswith("Nothing was")
        assert not table.exists()
    else:
        assert len(table.rulings()) == done.rulings
        import_table(other := Table(new_key()), export_table(table).encode(), library())
        assert export_table(other) == export_table(table)
