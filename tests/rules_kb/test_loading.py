import re
from pathlib import Path

import pytest
import yaml

from rules_kb.graph import interaction
from rules_kb.loading import KnowledgeBaseError, load_cached, load_library
from rules_kb.models import Kind
from rules_kb.search.engine import Search

GUIDE = Path(__file__).parents[2] / "docs" / "writing-entries.md"
ROBBING = {
    "id": "lanterns.robbing",
    "kind": "action",
    "title": "Robbing",
    "answer": "You may take one coin from a lit neighbour.",
    "text": "On your turn, take a coin from a neighbour whose lantern is lit.",
    "source": "Robbing",
    "asks": ["how do I steal a coin", "can I take money from someone"],
}


@pytest.fixture
def games(tmp_path, monkeypatch):
    """The guide's own examples, as a new game."""
    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path / "cache"))
    rule, dispute, game = re.findall(r"```yaml\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.S)
    folder = tmp_path / "games" / "lanterns"
    folder.mkdir(parents=True)
    for name, text in {"rules": rule + yaml.dump([ROBBING]), "disputes": dispute, "game": game}.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return folder.parent


def test_a_game_that_is_only_yaml_gets_search_disputes_and_the_graph(games):
    loaded = load_library(games)
    (found,) = Search(loaded).find("how long does my lamp stay dark", None)
    assert found.hits[0].answer == "A dark player loses no turn, and relights as it begins."
    assert [point.id for point in loaded.points_on("lanterns.dark", Kind.DISPUTE)] == ["lanterns.dispute.dark-trade"]
    assert [edge.type for edge in interaction(loaded, "lanterns.robbing", "lanterns.dark").chain] == ["blocks"]


def test_every_fault_is_reported_at_once_with_its_file_and_id(games):
    folder = games / "lanterns"
    faulty = [
        ROBBING | {"id": "lanterns.a", "kind": "spell", "colour": "red"},
        ROBBING | {"id": "lanterns.b", "links": [{"to": "lanterns.nowhere", "type": "blocks", "why": "x"}]},
        ROBBING | {"id": "lanterns.c", "links": [{"to": "lanterns.a", "type": "blocks", "why": "x"}]},
        ROBBING | {"id": "lanterns.dispute.d", "kind": "dispute"},
        ROBBING | {"id": "chess.e"},
        ROBBING,
        "just words",
    ]
    (folder / "more.yaml").write_text(yaml.dump(faulty))
    (folder / "broken.yaml").write_text("- id: [unclosed")
    (folder / "twice.yaml").write_text("- id: lanterns.f\n  title: One\n  title: Two\n")
    with pytest.raises(KnowledgeBaseError) as raised:
        load_library(games)
    faults = raised.value.faults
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


def test_the_cached_library_equals_the_yaml_and_follows_an_edit(games):
    assert load_cached(games).entries == load_cached(games).entries == load_library(games).entries
    rules = games / "lanterns" / "rules.yaml"
    rules.write_text(rules.read_text().replace("Going dark", "Going dim"))
    assert load_cached(games)["lanterns.dark"].title == "Going dim"


def test_the_shipped_games_survive_the_cache():
    direct, cached = load_library(), load_cached()
    assert (cached.games, list(cached.entries.items())) == (direct.games, list(direct.entries.items()))
