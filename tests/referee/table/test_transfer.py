import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.replay import replay
from calculators.tonight.events import Finished, Renamed, started
from referee.table import drafts, importing, limits, rulings
from referee.table.database import StoreError
from referee.table.keys import new_key
from referee.table.records import RecordKind
from referee.table.store import Table
from referee.table.transfer import TableFileError
from rules_kb.loading import library
from tests.backups import FORMATS, exported, holds, restore
from tests.strategies import mutated

TEXT = (FORMATS / "table-file-1.json").read_text(encoding="utf-8")
FILE = json.loads(TEXT)
FILE_2 = json.loads((FORMATS / "table-file-2.json").read_text(encoding="utf-8"))


def changed(**changes):
    return json.dumps(FILE | changes).encode()


def second_ruling(**changes):
    return changed(rulings=[FILE["rulings"][0], FILE["rulings"][1] | changes])


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_file_comes_back_as_it_went_in_however_an_editor_saved_it(table, encoding, newline):
    assert restore(table, TEXT.replace("\n", newline).encode(encoding)) == "Imported 2 rulings."
    assert holds(exported(table), FILE)


def test_what_is_not_known_is_kept_through_edits(table):
    unknown = {"id": "chess.dispute.x", "game": "chess", "question": "?", "text": "!", "dispute": "chess.dispute.x"}
    known = FILE["rulings"][1] | {"agreed_by": ["all"], "model_config": None}
    file = FILE | {"rulings": [unknown, known], "club": {"night": 2}, "score_sheets": {"chess": {"wins": [1]}}}
    assert "1 ruling for a game or a rule not known here" in restore(table, file)
    assert holds(exported(table), file)
    table.save(rulings.reworded(table.rulings()[known["id"]], "New", "Words"))
    assert exported(table)["rulings"][1]["agreed_by"] == ["all"]


def test_an_import_adds_and_leaves_the_tables_own_ruling(table):
    table.save(mine := rulings.written(library()["clockdown.dispute.broken-gap"], "Mine"))
    assert "1 differed from the table's own" in restore(table, FILE)
    assert (len(table.rulings()), table.rulings()[mine.id]) == (2, mine)
    table.remove(mine.id)
    restore(table, FILE)
    assert table.rulings()[mine.id].text == FILE["rulings"][0]["text"]


def test_a_file_changes_a_ruling_only_if_it_has_gone_on_from_the_tables(table):
    table.save(rule := rulings.house_rule("rally", "Who pays?", "The loser."))
    older, edited = exported(table), exported(table)
    edited["rulings"][0]["text"] = "The winner."
    assert "1 of the table's own gained" in restore(table, edited)
    for change in (lambda: None, lambda: table.remove(rule.id)):
        change()
        before = table.rulings()
        assert "nothing to add" in restore(table, older)
        assert table.rulings() == before
    assert table.removed_rulings()[0].text == "The winner."


def test_an_import_adds_its_monsters_to_the_tables(table):
    def kept(**hit_points):
        return {
            "monsters": [{"name": name, "hp": hp, "attacks": [{"size": "small"}]} for name, hp in hit_points.items()]
        }

    table.revise(RecordKind.COMPONENT_NOTE, "claydonia-monsters", lambda _: kept(Fang=50, Gob=44))
    restore(table, FILE | {"component_notes": {"claydonia-monsters": kept(gob=30, Tank=46)}})
    assert table.document(RecordKind.COMPONENT_NOTE, "claydonia-monsters") == kept(Fang=50, Gob=44, Tank=46)


def test_a_files_ruling_for_one_game_decides_no_other(table):
    gap = library()["clockdown.dispute.broken-gap"]
    table.games.append("g", started("g", "clockdown", "ABCDEF"))
    table.save(rulings.adopted(gap, "leave-gap").lasting(this_game_only=True))
    file = exported(table)
    table.games.append("g", Finished(id="end").stored())
    (playing := Table(new_key())).games.append("h", started("h", "clockdown", "ABCDEF"))
    moved = Table(new_key())
    for each in (table, playing, moved):
        restore(each, file)
    assert [len(each.rulings()) for each in (table, playing, moved)] == [0, 0, 1]


def test_a_version_2_file_comes_back_as_it_went_in(table):
    restore(table, FILE_2)
    _sheet, *games = exported(table)["games"]
    assert holds(exported(table) | {"games": games}, FILE_2)
    assert exported(table)["ruling_history"].items() >= FILE_2["ruling_history"].items()


def test_a_version_1_key_whose_name_is_now_taken_is_set_aside(table):
    restore(table, changed(games="Fridays"))
    assert holds(exported(table), FILE | {"games": [], "version_1_games": "Fridays"})


def test_undo_takes_back_a_whole_import_but_not_what_was_changed_since(table):
    def state():
        return {key: value for key, value in exported(table).items() if not key.endswith("_history")}

    table.revise(RecordKind.COMPONENT_NOTE, "clockdown.roles", lambda _: {"shelf": "top"})
    table.games.append("g", FILE_2["games"][0]["events"][0])
    before = state()
    assert "1 of the table's own gained" in restore(table, FILE_2)
    assert table.games.get("g").ended
    seen = importing.last_import(table).version
    assert importing.undo(table, seen) == 0
    assert (state(), importing.last_import(table)) == (before, None)

    restore(table, FILE_2)
    with pytest.raises(StoreError, match="undone already"):
        importing.undo(table, seen)
    drafts.revise(table, "rally", lambda draft: draft.model_copy(update={"seed": 9}))
    assert importing.undo(table, importing.last_import(table).version) == 1
    assert drafts.of(table, "rally").draft.seed == 9


def test_an_import_neither_rewrites_a_game_nor_takes_the_place_of_tonights(table):
    own = [FILE_2["games"][0]["events"][0], Renamed(id="r", names={"0": "Al"}).stored(), Finished(id="f").stored()]
    table.games.append("g", *own)
    restore(table, FILE_2)
    assert table.games.get("g").events == own
    (other := Table(new_key())).games.append("tonight", started("tonight", "singularity", "AB"))
    restore(other, FILE_2)
    assert other.games.current("singularity").id == "tonight"


BAD_FILES = {
    "The file is empty": b"",
    "damaged or cut short.* line 16": TEXT.encode()[:400],
    "not a table file": b"[1, 2]",
    "This is not a table file": b"%PDF-1.4\n%\xe2\xe3",
    "version 4": changed(version=4),
    "The version must be a whole number": changed(version=True),
    "The text of ruling 2 is empty": second_ruling(text=" "),
    "The game of ruling 2 must be text": second_ruling(game=7),
    "Ruling 2: a reading needs its dispute": second_ruling(reading="x"),
    "two have the id": second_ruling(**FILE["rulings"][0]),
    "score sheets: rally: The rounds must be a list": changed(score_sheets={"rally": {"rounds": "lots"}}),
    "clockdown.roles: The red must be a list of roles": changed(component_notes={"clockdown.roles": {"red": 7}}),
    "claydonia-monsters": changed(component_notes={"claydonia-monsters": {"monsters": "many"}}),
    "setups: rally: ": changed(version=2, setups={"rally": {"players": "lots", "seed": 1}}),
    "Game 1: A game must begin": changed(version=2, games=[{"started": "2026-01-01T00:00:00Z", "events": []}]),
    "must be a time such as": changed(version=2, games=[{"started": "Friday", "events": [started("g", "go", "AB")]}]),
    "0 to 1000 items": changed(rulings=[{}] * 1001),
    "'version' is there twice": TEXT.replace('"version": 1', '"version": 1, "version": 1').encode(),
    "nested more than 20": TEXT.replace("{}", "[" * 200_000).encode(),
    "not a finite number": TEXT.replace("{}", '{"a": {"b": NaN}}').encode(),
    "lone surrogate": second_ruling(text="\ud800"),
    "letters are garbled": TEXT.replace("👻", "").encode("cp1252"),
    "The zip is damaged": b"PK\x03\x04 cut short",
    "The sha256 of book 1": changed(version=3, books=[{"game": "a", "name": "b", "kind": "pdf", "sha256": "../x"}]),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_is_named_and_nothing_is_imported(table, message):
    with pytest.raises(TableFileError, match=message):
        restore(table, BAD_FILES[message])
    assert not table.exists()


def test_an_import_that_passes_a_limit_half_way_leaves_nothing(table):
    with pytest.raises(StoreError, match="over the limit"):
        restore(table, changed(score_sheets={"big": {"pad": "x" * limits.RECORD_BYTES}}))
    assert not table.exists()


def test_a_full_table_exports_a_file_that_imports(table):
    many = [FILE["rulings"][1] | {"id": f"n{number}", "text": "é" * 900} for number in range(limits.RULINGS)]
    restore(table, changed(rulings=many))
    restore(other := Table(new_key()), exported(table))
    assert len(other.rulings()) == limits.RULINGS


@settings(max_examples=200)
@given((mutated(FILE) | mutated(FILE_2)).map(lambda file: json.dumps(file).encode()) | st.binary(max_size=40))
def test_any_file_is_imported_whole_or_refused(data):
    table = Table(new_key())
    try:
        restore(table, data)
    except (TableFileError, StoreError) as error:
        assert str(error).startswith("Nothing was")
        assert not table.exists()
    else:
        assert len(table.rulings()) == len(json.loads(data).get("rulings", []))
        restore(other := Table(new_key()), exported(table))
        assert exported(other) == exported(table)


def test_a_file_over_the_limit_is_refused(table, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    with pytest.raises(TableFileError, match="over the limit"):
        restore(table, FILE)


def test_no_table_can_hold_more_than_a_file_may():
    assert limits.HISTORY_BYTES + limits.TABLE_BYTES + limits.GAMES_BYTES + limits.BYTES_TO_FINISH_GAMES < (
        limits.FILE_BYTES * 0.8
    )


def test_a_restored_table_has_its_removed_rulings_and_every_change(table):
    for number in range(30):
        table.save(rule := rulings.house_rule("rally", f"Question {number}", "Answer"))
        table.remove(rule.id)
        table.save(rulings.written(library()["clockdown.dispute.broken-gap"], f"Version {number}"))
    for seed in (1, 2):
        drafts.revise(table, "rally", lambda _, seed=seed: drafts.Draft(players=4, seed=seed))
    restore(other := Table(new_key()), exported(table))
    assert [each.question for each in other.removed_rulings()] == [f"Question {n}" for n in reversed(range(30))]
    (trail,) = (ruling.trail for ruling in other.rulings(trails=True).values())
    assert [change.ruling.text for change in trail.changes] == [f"Version {n}" for n in reversed(range(30))]
    assert (drafts.of(other, "rally").before.seed, exported(other)) == (1, exported(table))
    importing.undo(other, importing.last_import(other).version)
    assert (other.rulings(), other.removed_rulings()) == ({}, [])


def test_a_files_removal_takes_nothing_from_the_table(table):
    table.save(rule := rulings.house_rule("rally", "Who pays?", "The loser."))
    restore(other := Table(new_key()), exported(table))
    other.remove(rule.id)
    restore(table, exported(other))
    assert list(table.rulings()) == [rule.id]


@pytest.mark.parametrize("ours", ["claydonia", "singularity"])
@pytest.mark.parametrize("ended", [None, "2999-01-01T00:00:00Z"])
def test_another_tables_later_game_goes_under_past_games(table, ours, ended):
    file = json.loads((FORMATS / "other-table-later-game.json").read_bytes())
    file["games"][0] |= {"started": "2998-01-01T00:00:00Z", "ended": ended}
    table.games.append("ours", started("ours", ours, "AB"))
    table.save(rulings.house_rule(ours, "Tonight?", "Yes.").lasting(this_game_only=True))
    assert "1 game went under Past games" in restore(table, file)
    for each in (table, restored := Table(new_key())):
        restore(restored, exported(table))
        assert (each.games.current().id, each.games.running(), len(each.games.listed())) == ("ours", [ours], 2)
        assert len(each.rulings()) == 1
    table.games.append("ours", Finished(id="end").stored())
    assert table.games.played_here() == [("ours", ours)]


def test_a_hundred_games_and_one_more_are_a_hundred_and_one(table):
    restore(table, (FORMATS / "hundred-games.json").read_bytes())
    table.games.append("next", started("next", "claydonia", "AB"))
    assert (len(table.games.listed()), table.games.running()) == (101, ["singularity", "claydonia"])


def test_an_old_score_sheet_becomes_one_game(table):
    sheet = {"wanderers": ["yellow"], "names": {"red": "Zoë"}, "rounds": [{"points": {"red": 8, "blue": 3}}] * 2}
    for _ in range(2):
        restore(table, FILE | {"score_sheets": {"rally": sheet}})
    match = replay(table.games.current("rally").events)
    assert (len(table.games.listed()), match.names[0], len(match.state.rounds)) == (1, "Zoë", 2)
    table.remove_games([match.id])
    restore(other := Table(new_key()), exported(table))
    assert (other.games.listed(), exported(other)["score_sheets"]) == ([], {"rally": sheet})
