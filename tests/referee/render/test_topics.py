from itertools import combinations

import pytest

from referee.render import topics
from referee.render.environment import render
from rules_kb.loading import library


@pytest.mark.parametrize("game", library().games.values(), ids=lambda game: game.id)
def test_the_map_holds_every_entry_once_and_counts_the_links_between_topics(game):
    entries = library().of_game(game.id)
    edges = {edge for entry in entries for edge in library().edges(entry.id)}
    found = topics.topics_of(library(), game, entries)
    assert sorted(entry.id for topic in found for entry in topic.entries) == sorted(entry.id for entry in entries)
    assert len({topic.id for topic in found}) == len({topic.at for topic in found}) == len(found)
    counted = {(bond.first.id, bond.second.id): bond.links for bond in topics.bonds(found, edges)}
    for one, other in combinations(found, 2):
        pairs = {frozenset((a.id, b.id)) for a in one.entries for b in other.entries}
        assert counted.get((one.id, other.id), 0) == sum(frozenset(edge[:2]) in pairs for edge in edges)


def test_a_game_with_no_topics_is_mapped_by_kind():
    game = library().games["rally"].model_copy(update={"topics": ()})
    found = topics.topics_of(library(), game, library().reference("rally"))
    assert all(entry.kind.label == topic.title for topic in found for entry in topic.entries)


def test_the_attack_table_is_drawn_once():
    page = render("entry_page.html", entry=library()["claydonia.attack-sizes"], rulings={})
    card = page[page.index("<article") : page.index("</article>")]
    assert (card.count("Giant appendage"), card.count("<table")) == (1, 1)
