import re

import pytest
import yaml

from rules_kb.graph import interaction
from rules_kb.loading import KnowledgeBaseError, load_cached, load_library
from rules_kb.models import Kind
from rules_kb.search.engine import Search
from tests.own_game import write_lanterns


@pytest.fixture
def games(tmp_path, monkeypatch):
    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path / "cache"))
    return write_lanterns(tmp_path / "games").parent


def test_a_game_that_is_only_yaml_gets_search_disputes_and_the_graph(games):
    loaded = load_library(games)
    found = Search(loaded).index("lanterns").find("how long does my lamp stay dark")
    assert found.hits[0].answer == "A dark player loses no turn, and relights as it begins."
    assert [point.id for point in loaded.points_on("lanterns.dark", Kind.DISPUTE)] == ["lanterns.dispute.dark-trade"]
    assert [edge.type for edge in interaction(loaded, "lanterns.robbing", "lanterns.dark").chain] == ["blocks"]


def test_every_fault_is_reported_at_once_with_its_file_and_id(games):
    folder = games / "lanterns"
    robbing = yaml.safe_load((folder / "rules.yaml").read_bytes())[1]
    faulty = [
        robbing | {"id": "lanterns.a", "kind": "spell", "colour": "red"},
        robbing | {"id": "lanterns.b", "links": [{"to": "lanterns.nowhere", "type": "blocks", "why": "x"}]},
        robbing | {"id": "lanterns.c", "links": [{"to": "lanterns.a", "type": "blocks", "why": "x"}]},
        robbing | {"id": "lanterns.dispute.d", "kind": "dispute"},
        robbing | {"id": "chess.e"},
        robbing,
        "just words",
    ]
    (folder / "more.yaml").write_text(yaml.dump(faulty))
    (folder / "broken.yaml").write_text("- id: [unclosed")
    (folder / "twice.yaml").write_text("- id: lanterns.f\n  title: One\n  title: Two\n")
    with pytest.raises(KnowledgeBaseError) as raised:
        load_library(games)
    faults = [re.sub(r":\d+:", ":", fault, count=1) for fault in raised.value.faults]
    expected = [
        "lanterns/more.yaml: lanterns.a: kind:",
        "lanterns/more.yaml: lanterns.a: colour:",
        "lanterns/more.yaml: lanterns.b: links: there is no entry lanterns.nowhere",
        "lanterns/more.yaml: lanterns.dispute.d: disputes, settled points and terms name the `rules`",
        "lanterns/more.yaml: chess.e: the id must start with 'lanterns.'",
        "lanterns/more.yaml: lanterns.robbing: the id is already used in lanterns/rules.yaml",
        "lanterns/more.yaml: entry 7:",
        "lanterns/broken.yaml: while parsing",
        "lanterns/twice.yaml: the key 'title' is repeated",
    ]
    assert [start for start in expected if not any(fault.startswith(start) for fault in faults)] == []
    assert len(faults) == len(expected)


@pytest.mark.parametrize(
    ("file", "right", "wrong", "cause"),
    [
        ("rules", "kind: rule", "kind: spell", "lanterns.dark: kind:"),
        ("rules", "type: blocks", "type: bothers", "links.0.type:"),
        ("rules", "title: Going dark", "title: No", "put it in quotes"),
        ("rules", "  source: Darkness", "\tsource: Darkness", "tab"),
        ("rules", "  source: Darkness", "  title: Again", "'title' is repeated"),
        ("disputes", "rules: [lanterns.dark]", "rules: [lanterns.dim]", "there is no entry lanterns.dim"),
        ("game", "entry: lanterns.dark", "entry: lanterns.dim", "there is no entry lanterns.dim"),
        ("game", "id: lanterns", "id: lamps", "must be the folder's name"),
    ],
)
def test_a_fault_names_its_line(games, file, right, wrong, cause):
    path = games / "lanterns" / f"{file}.yaml"
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(right, wrong, 1), encoding="utf-8")
    with pytest.raises(KnowledgeBaseError) as raised:
        load_library(games)
    line = text[: text.index(right)].count("\n") + 1
    assert raised.value.faults[0].startswith(f"lanterns/{file}.yaml:{line}: ")
    assert cause in raised.value.faults[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_and_macos_leave_them_give_the_same_game(games, encoding):
    clean = load_library(games)
    for path in list((games / "lanterns").iterdir()):
        path.with_suffix(".yml").write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
        path.unlink()
    (games / "lanterns" / "._rules.yaml").write_bytes(b"\0\5\26\7")
    (games / "lanterns" / "settled.yaml").write_text("# None yet.\n")
    assert (load_library(games).entries, load_library(games).games) == (clean.entries, clean.games)


def test_a_file_in_a_windows_code_page_is_refused_with_its_line(games):
    (games / "lanterns" / "more.yaml").write_bytes("# More\n- title: Déjà vu\n".encode("cp1252"))
    with pytest.raises(KnowledgeBaseError, match=r"more.yaml:2: .*save it as UTF-8"):
        load_library(games)


def test_the_cached_library_equals_the_yaml_and_follows_an_edit(games):
    assert load_cached(games).entries == load_cached(games).entries == load_library(games).entries
    rules = games / "lanterns" / "rules.yaml"
    rules.write_text(rules.read_text(encoding="utf-8").replace("Going dark", "Going dim"), encoding="utf-8")
    assert load_cached(games)["lanterns.dark"].title == "Going dim"


def test_the_shipped_games_survive_the_cache():
    direct, cached = load_library(), load_cached()
    assert (cached.games, list(cached.entries.items())) == (direct.games, list(direct.entries.items()))
