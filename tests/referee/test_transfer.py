import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.tonight.events import Finished, Renamed, started
from referee.table import drafts, importing, limits, rulings
from referee.table.database import StoreError
from referee.table.keys import new_key
from referee.table.records import RecordKind
from referee.table.store import Table
from referee.table.transfer import TableFileError, export_table, import_table
from rules_kb.loading import library
from tests.strategies import mutated

TEXT = (Path(__file__).parents[1] / "formats" / "table-file-1.json").read_text(encoding="utf-8")
FILE = json.loads(TEXT)
FILE_2 = json.loads((Path(__file__).parents[1] / "formats" / "table-file-2.json").read_text(encoding="utf-8"))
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


def test_a_version_2_file_comes_back_as_it_went_in(table):
    import_table(table, json.dumps(FILE_2).encode(), library())
    assert json.loads(export_table(table)) == FILE_2


def test_a_version_1_key_whose_name_is_now_taken_is_set_aside(table):
    import_table(table, changed(games="Fridays"), library())
    assert json.loads(export_table(table)) == FILE | NEW_IN_2 | {"version_1_games": "Fridays"}


def test_undo_takes_back_a_whole_import_but_not_what_was_changed_since(table):
    def state():
        return {key: value for key, value in json.loads(export_table(table)).items() if key != "ruling_history"}

    table.revise(RecordKind.SCORE_SHEET, "rally", lambda _: {"rounds": []})
    table.revise(RecordKind.COMPONENT_NOTE, "clockdown.roles", lambda _: {"red": ["tele-scope"]})
    table.save(rulings.written(library()["clockdown.dispute.broken-gap"], "Mine"))
    table.games.append("g", FILE_2["games"][0]["events"][0])
    before = state()
    assert import_table(table, json.dumps(FILE_2).encode(), library()).replaced == 3
    assert table.games.get("g").ended
    seen = importing.last_import(table).version
    assert importing.undo(table, seen) == 0
    assert (state(), importing.last_import(table)) == (before, None)

    import_table(table, json.dumps(FILE_2).encode(), library())
    with pytest.raises(StoreError, match="undone already"):
        importing.undo(table, seen)
    drafts.revise(table, "rally", lambda draft: draft.model_copy(update={"seed": 9}))
    assert importing.undo(table, importing.last_import(table).version) == 1
    assert drafts.of(table, "rally").draft.seed == 9


def test_an_import_neither_rewrites_a_game_nor_takes_the_place_of_tonights(table):
    own = [FILE_2["games"][0]["events"][0], Renamed(id="r", names={"0": "Al"}).stored(), Finished(id="f").stored()]
    table.games.append("g", *own)
    import_table(table, json.dumps(FILE_2).encode(), library())
    assert table.games.get("g").events == own
    (other := Table(new_key())).games.append("tonight", started("tonight", "singularity", "AB"))
    import_table(other, json.dumps(FILE_2).encode(), library())
    assert other.games.current("singularity").id == "tonight"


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
    "score_sheets: rally: rounds: must be a list": changed(score_sheets={"rally": {"rounds": "lots"}}),
    "clockdown.roles: red: must be a list of roles": changed(component_notes={"clockdown.roles": {"red": 7}}),
    "claydonia-monsters": changed(component_notes={"claydonia-monsters": {"monsters": "many"}}),
    "setups: rally: ": changed(version=2, setups={"rally": {"players": "lots", "seed": 1}}),
    "games.0: A game must begin": changed(version=2, games=[{"started": "2026-01-01T00:00:00Z", "events": []}]),
    "must be a time such as": changed(version=2, games=[{"started": "Friday", "events": [started("g", "go", "AB")]}]),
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


@settings(max_examples=200)
@given((mutated(FILE) | mutated(FILE_2)).map(lambda file: json.dumps(file).encode()) | st.binary(max_size=40))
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
